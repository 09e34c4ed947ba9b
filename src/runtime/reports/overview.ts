import { DAY_MS } from "../../durations.ts";
import { localTime } from "../../language/clock.ts";
import { readTotals } from "../../store/console/indexes.ts";
import type { Runtime } from "../runtime.ts";
import { msOfBucket } from "./tally.ts";

type Sums = Map<string, number>;

/** The sums whose metric is "<prefix>/<name>", by name. */
const under = (sums: Sums, prefix: string) =>
  [...sums].flatMap(([metric, value]) =>
    metric.startsWith(`${prefix}/`) ? [[metric.slice(prefix.length + 1), value] as const] : [],
  );

function p95Of(sums: Sums): number | undefined {
  let left = 0.95 * (sums.get("turns") ?? 0);
  for (const [bucket, count] of under(sums, "ms").sort(([a], [b]) => Number(a) - Number(b))) {
    left -= count;
    if (left <= 0) return msOfBucket(Number(bucket));
  }
  return undefined;
}

function countsOf(read: (metric: string) => number | undefined) {
  const sum = (metric: string) => read(metric) ?? 0;
  return {
    dialogs: sum("dialogs"),
    turns: sum("turns"),
    actions: sum("actions"),
    failures: sum("failures"),
    claimsCaught: sum("claimsCaught"),
    tokens: sum("tokens"),
    cost: sum("cost"),
  };
}

const figuresOf = (sums: Sums) => ({ ...countsOf((metric) => sums.get(metric)), p95Ms: p95Of(sums) });

/** A bot's figures for each of the last days, today included. */
export async function readOverview({ db, now }: Runtime, botId: string, timezone: string, length: number) {
  const today = Date.parse(localTime(now(), timezone).date);
  const days = Array.from({ length }, (_, i) => new Date(today - (length - 1 - i) * DAY_MS).toISOString().slice(0, 10));
  const byDay = new Map(days.map((day): [string, Sums] => [day, new Map()]));
  const total: Sums = new Map();
  for (const { day, metric, value } of await readTotals(db, botId, `${days[0]}`)) {
    byDay.get(day)?.set(metric, value);
    total.set(metric, value + (total.get(metric) ?? 0));
  }
  return {
    days: [...byDay].map(([day, sums]) => ({ day, ...figuresOf(sums) })),
    total: figuresOf(total),
    functions: under(total, "calls")
      .map(([name, calls]) => ({ name, calls, failures: total.get(`failures/${name}`) ?? 0 }))
      .sort((a, b) => b.calls - a.calls),
    arms: under(total, "arm/turns")
      .map(([arm]) => arm)
      .sort()
      .map((arm) => ({
        arm,
        ...countsOf((metric) => total.get(`arm/${metric}/${arm}`)),
        handOvers: total.get(`arm/handOvers/${arm}`) ?? 0,
      })),
  };
}
