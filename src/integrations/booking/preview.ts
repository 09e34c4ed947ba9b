import { UserError } from "../../bot/problems.ts";
import { localTime } from "../../language/clock.ts";
import { showTime } from "../../language/when/calendar.ts";
import type { IntegrationHost } from "../port.ts";
import { type Desk, daysFrom, freeLanes } from "./availability.ts";
import type { Lane } from "./port.ts";
import { showDay } from "./wording.ts";

const DAYS_SHOWN = 14;

async function look(desk: Desk, { records, now, document: { timezone } }: IntegrationHost) {
  const dates = daysFrom(localTime(now(), timezone).date, DAYS_SHOWN);
  const lanes = await freeLanes(desk, dates, { records, timezone, now: new Date(now()) });
  return {
    lanes: lanes.sort((a, b) => a.date.localeCompare(b.date)),
    remarks: (await desk.schedule.remarks?.(dates)) ?? [],
  };
}

const showFree = ({ free }: Lane) =>
  free.map(({ from, to }) => `${showTime(from)}–${showTime(to)}`).join(", ") || "нет";

/** The coming days as the bot understands them. */
export async function previewSchedule(desk: Desk, host: IntegrationHost) {
  const { lanes, remarks } = await look(desk, host);
  const rows = lanes.map((lane) => [
    showDay(lane.date, "ru"),
    lane.name,
    lane.service ?? "",
    showFree(lane),
    lane.source ?? "",
  ]);
  return {
    columns: ["День", "К кому", "Услуга", "Свободно", "Откуда"],
    rows: [...remarks.map((remark) => ["", "", "", "", remark]), ...rows],
  };
}

export async function testSchedule(desk: Desk, host: IntegrationHost): Promise<string> {
  const { lanes, remarks } = await look(desk, host);
  if (lanes.length === 0)
    throw new UserError([`Нет расписания на ближайшие ${DAYS_SHOWN} дней.`, ...remarks].join(" "));
  const openDays = new Set(lanes.filter(({ free }) => free.length > 0).map(({ date }) => date));
  const names = [...new Set(lanes.flatMap(({ name }) => name || []))];
  const people = names.length > 0 ? [`Запись идёт к: ${names.join(", ")}.`] : [];
  return [`Дней со свободным временем: ${openDays.size} из ближайших ${DAYS_SHOWN}.`, ...people, ...remarks].join(" ");
}
