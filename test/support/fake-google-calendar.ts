import { googleError } from "./fake-google-sheets.ts";

const PAGE_SIZE = 2;
const hasOffset = (time) => /(Z|[+-]\d\d:\d\d)$/.test(time ?? "");
const instant = ({ date, dateTime }) => Date.parse(dateTime ?? date);

/** The first page is empty, as Google's may be. */
function list(events, query) {
  const [from, to] = [query.get("timeMin"), query.get("timeMax")];
  if (!hasOffset(from) || !hasOffset(to)) return googleError(400, "Bad Request");
  const shown = events.filter(
    ({ status, start, end }) =>
      status !== "cancelled" && instant(end) > Date.parse(from) && instant(start) < Date.parse(to),
  );
  const page = Number(query.get("pageToken") ?? 0);
  const items = page ? shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) : [];
  return { body: { items, nextPageToken: page * PAGE_SIZE < shown.length ? String(page + 1) : undefined } };
}

/** Overlaps are accepted, and a deleted event keeps its id. */
function insert(events, event) {
  if (!/^[a-v\d]{5,1024}$/.test(event.id)) return googleError(400, "Invalid resource id value.");
  if (event.attendees) return googleError(403, "Service accounts cannot invite attendees");
  if (![event.start, event.end].every(({ dateTime, timeZone }) => hasOffset(dateTime) || timeZone)) {
    return googleError(400, "Missing time zone definition");
  }
  if (events.some(({ id }) => id === event.id)) return googleError(409, "The requested identifier already exists.");
  events.push({ ...event, status: "confirmed" });
  return { body: events.at(-1) };
}

export function answerCalendar({ calendars }, { method, path, query, body }) {
  const [, calendar, id] = /^\/calendar\/v3\/calendars\/([^/]+)\/events(?:\/(.+))?$/.exec(path);
  const events = calendars[decodeURIComponent(calendar)];
  const event = events?.find((each) => id && each.id === id);
  if (!events || (id && !event)) return googleError(404, "Not Found");
  if (!id) return method === "GET" ? list(events, query) : insert(events, body);
  if (method === "GET") return { body: event };
  if (event.status === "cancelled") return googleError(410, "Resource has been deleted");
  event.status = "cancelled";
  return { status: 204, body: "" };
}
