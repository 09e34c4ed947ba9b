import { defineFunction, z } from "sdelano";
import type { Operation } from "./operations.ts";

const DAY_MS = 86_400_000;
const REPORT_LINES = 20;

export const report = defineFunction({
  name: "report",
  description: "Показывает отчёт о выкладках и выданных доступах за последние дни. Вызывай, когда просят отчёт.",
  parameters: z.object({ days: z.int().min(1).max(365).default(7).describe("Дней") }),
  effect: "read",
  local: true,
  async handler({ days }, { records, now, timezone }) {
    const recent = (await records.list<Operation>("operations"))
      .map(({ value }) => value)
      .filter(({ at }) => Date.parse(at) > now.getTime() - days * DAY_MS)
      .sort((a, b) => b.at.localeCompare(a.at));
    const clock = new Intl.DateTimeFormat("ru", { timeZone: timezone, dateStyle: "short", timeStyle: "short" });
    const show = ({ what, by, at }: Operation) => `${clock.format(new Date(at))} ${what} (${by})`;
    return { total: recent.length, latest: recent.slice(0, REPORT_LINES).map(show) };
  },
  reply({ days }, { total, latest }, language) {
    const heading = {
      ru: `Операций за ${days} дн.`,
      kk: `${days} күндегі операциялар`,
      en: `Operations in ${days} days`,
    };
    return [`${heading[language]}: ${total}`, ...latest].join("\n");
  },
});
