import { unclearWhen } from "../../functions/formats.ts";
import type { CallContext } from "../../functions/function.ts";
import { matchNames } from "../../language/names.ts";
import { daysBetween, minutesOf, showTime, todayIn } from "../../language/when/calendar.ts";
import { type ResolvedWhen, resolveWhen } from "../../language/when/index.ts";
import {
  allStarts,
  type Desk,
  daysFrom,
  freeLanes,
  laterOpenings,
  type Opening,
  offers,
  openingsIn,
  personOf,
  type Wish,
} from "./availability.ts";
import { workingLanes } from "./hours.ts";
import type { Booking, Lane, Visit } from "./port.ts";
import { chooseOne, refuse } from "./refusals.ts";
import { namesOf } from "./settings.ts";
import { hasRoom, spanOf } from "./spans.ts";
import { showMoment } from "./wording.ts";

const MAX_CHOICES = 6;
/** They settle «в 3» for a schedule whose own hours are not known until it is read. */
const USUAL_HOURS = { from: "08:00", to: "22:00" };

/** A request in the client's words. */
export interface Said {
  when: string;
  service?: string;
  with?: string;
  guests?: number;
}

const distinct = (texts: (string | undefined)[]) => [...new Set(texts.flatMap((text) => text || []))];

/** `sameDay` is the day that a bare time belongs to. */
function readWhen({ settings, schedule }: Desk, said: string, context: CallContext, sameDay?: string): ResolvedWhen {
  const { now, timezone, caller } = context;
  function isOpen(date: string, time: string): boolean {
    if (schedule.describesItself) return time >= USUAL_HOURS.from && time < USUAL_HOURS.to;
    const minute = spanOf({ time, minutes: 1 });
    return workingLanes(settings, [date]).some((lane) => hasRoom(lane, minute));
  }

  let when = resolveWhen(said, { now, timezone, isOpen });
  if (sameDay && when.date === undefined && when.problem === "no_day") {
    const onSameDay = resolveWhen(`${sameDay} ${said}`, { now, timezone, isOpen });
    if (onSameDay.time) when = onSameDay;
  }
  if (when.date === undefined) throw unclearWhen("when", when);
  if (daysBetween(todayIn(context), when.date) > settings.aheadDays) {
    throw refuse("tooFar", caller.language, "when");
  }
  return when;
}

function readService({ settings }: Desk, said: string | undefined, lanes: Lane[], isNeeded: boolean) {
  const inSchedule = distinct(lanes.map(({ service }) => service)).map((name) => ({
    name,
    aliases: [],
    minutes: settings.visitMinutes,
    price: undefined,
  }));
  const all = settings.services.length > 0 ? settings.services : inSchedule;
  // With no list to check it against, the service is a note for the owner.
  if (all.length === 0) return { service: said, minutes: settings.visitMinutes };
  if (said === undefined && !isNeeded) return { minutes: Math.min(...all.map(({ minutes }) => minutes)) };
  const found = said === undefined ? all : matchNames(said, all, namesOf);
  const { name, minutes, price } = chooseOne("service", said, found, all, (service) => service.name);
  return { service: name, minutes, price };
}

/** «К любому мастеру», «неважно», "anyone". */
const ANYBODY =
  /^(к )?(любо[йм]у?|кому угодно|не ?важно|без разницы|вс[её] равно|кез келген|any(one|body)?)( \p{L}+)?$/iu;

async function readPerson(desk: Desk, said: string | undefined, lanes: Lane[], date: string) {
  if (said === undefined || ANYBODY.test(said)) return undefined;
  const spellings = (name: string) => [name, ...(personOf(desk.settings, name)?.aliases ?? [])];
  let names = distinct(lanes.map(({ name }) => name));
  // A sheet may leave out of a day somebody who works on the others.
  if (desk.schedule.describesItself && matchNames(said, names, spellings).length === 0) {
    names = distinct([...names, ...(await desk.schedule.lanes(daysFrom(date, 7))).map(({ name }) => name)]);
  }
  if (names.length === 0) return undefined;
  const found = names.includes(said) ? [said] : matchNames(said, names, spellings);
  return chooseOne("with", said, found, names, String);
}

interface Reading {
  /** A booking is about to be made, so the service must be known. */
  toBook: boolean;
  /** The booking that is being moved. It gives whatever is not said anew. */
  replacing?: Booking;
}

/** Turns a client's words into a day, a service and a person, with what is open for them on that day. */
export async function understand(desk: Desk, said: Said, context: CallContext, { toBook, replacing }: Reading) {
  const { settings } = desk;
  const { language } = context.caller;
  const when = readWhen(desk, said.when, context, replacing?.date);
  const lanes = await freeLanes(desk, [when.date], context, replacing);
  const { service, minutes, price } = replacing ?? readService(desk, said.service, lanes, toBook);
  const guests = said.guests ?? replacing?.guests;
  if (guests && settings.tables.every(({ seats }) => seats < guests)) throw refuse("noTable", language);

  const kept = settings.tables.length > 0 ? undefined : replacing?.with;
  const person = await readPerson(desk, said.with ?? kept, lanes, when.date);
  const able = distinct(lanes.filter((lane) => offers(settings, lane, service)).map(({ name }) => name));
  if (person && lanes.some(({ name }) => name === person) && !able.includes(person)) {
    throw refuse("notOffered", language, "with", able);
  }
  const wish: Wish & Pick<Visit, "price"> = { date: when.date, minutes, service, price, guests, with: person };
  return { when, wish, openings: openingsIn(settings, lanes, wish) };
}

/** The openings within the part of the day that was named. */
export function within(openings: Opening[], { between }: ResolvedWhen): Opening[] {
  const fits = (start: number) => !between || (start >= minutesOf(between.from) && start < minutesOf(between.to));
  return openings
    .map(({ lane, starts }) => ({ lane, starts: starts.filter(fits) }))
    .filter(({ starts }) => starts.length > 0);
}

/** A few starts: those nearest to the time that was wanted, or spread over the day. */
export function someStarts(openings: Opening[], near?: string): string[] {
  const starts = allStarts(openings);
  const gap = (start: number) => Math.abs(start - minutesOf(near ?? ""));
  const every = Math.ceil(starts.length / MAX_CHOICES);
  const picked = near
    ? starts.toSorted((a, b) => gap(a) - gap(b)).slice(0, MAX_CHOICES)
    : starts.filter((_, index) => index % every === 0);
  return picked.sort((a, b) => a - b).map(showTime);
}

/** The visit to confirm, or a refusal with other times to offer. */
export async function planVisit(desk: Desk, said: Said, context: CallContext, replacing?: Booking): Promise<Visit> {
  const { language } = context.caller;
  const { when, wish, openings } = await understand(desk, said, context, { toBook: true, replacing });
  const { time } = when;
  const opening = openings.find(({ starts }) => time && starts.includes(minutesOf(time)));
  // The client agrees to a person by name, while any table that fits will do.
  const chosen = desk.settings.tables.length > 0 ? wish.with : opening?.lane.name || undefined;
  if (time && opening) return { ...wish, time, with: chosen };

  if (openings.length > 0) {
    const wanted = within(openings, when);
    const choices = someStarts(wanted.length > 0 ? wanted : openings, time);
    throw refuse(time ? "taken" : "whatTime", language, "when", choices);
  }
  const later = await laterOpenings(desk, wish, context, replacing);
  const choices = someStarts(later, time).map((start) =>
    showMoment({ date: later[0]?.lane.date ?? "", time: start }, language),
  );
  throw refuse("dayFull", language, "when", choices);
}
