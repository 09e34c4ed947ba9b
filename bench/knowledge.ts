// Indexes 50,000 passages from each kind of file, and searches them. Run: npx tsx bench/knowledge.ts [passages]
import { readLibrary } from "../src/integrations/knowledge/library.ts";
import { findItem, priceListOf } from "../src/integrations/payments/price-list.ts";
import { workbook } from "../test/support/workbook.ts";

const PASSAGES = Number(process.argv[2] ?? 50_000);
const QUERIES = 500;
const ROOTS = 20_000;
const SYLLABLES = "ба ве ги до жу за ки ло ме ну па ро си ту фа хо це ча шо ря".split(" ");
const ENDINGS = ["ка", "ки", "ку", "кой", "ный", "ного", "ные", "лять", "ляет"];

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Words follow Zipf's law, as in real text, so queries meet words that most passages have. */
function word(): string {
  const digits = [...(Math.floor(ROOTS ** random()) + 400).toString(20)].reverse();
  const root = digits.map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join("");
  return root + ENDINGS[Math.floor(random() * ENDINGS.length)];
}

const phrase = (length: number) => Array.from({ length }, word).join(" ");
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** The work's CPU time, and the longest wait of a timer meanwhile, which a busy machine lengthens. */
async function measure<T>(work: () => Promise<T>) {
  const began = cpuMs();
  let last = performance.now();
  let stall = 0;
  const tick = () => {
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  const result = await work();
  tick();
  clearInterval(timer);
  return { result, "read, ms": Math.round(cpuMs() - began), "longest stall, ms": Math.round(stall) };
}

function timeSearches(search: () => unknown) {
  const times = Array.from({ length: QUERIES }, () => {
    const began = cpuMs();
    search();
    return cpuMs() - began;
  }).sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.floor(QUERIES * share)]?.toFixed(2));
  return { "search p50, ms": at(0.5), "search p99, ms": at(0.99) };
}

const rows = Array.from({ length: PASSAGES }, (_, index) => [phrase(4), 100 + (index % 9000), phrase(10)]);
const table = [["Наименование", "Цена", "Описание"], ...rows];
const contents: Record<string, Buffer> = {
  "text.md": Buffer.from(Array.from({ length: PASSAGES }, () => `${phrase(30)}.`).join("\n\n")),
  "prices.csv": Buffer.from(table.map((row) => row.join(";")).join("\n")),
  "prices.xlsx": workbook({ Прайс: table }),
};
const files = { list: async (path: string) => [path], read: async (path: string) => contents[path] as Buffer };

const report: Record<string, object> = {};
for (const path of Object.keys(contents)) {
  const { result, ...reading } = await measure(() => readLibrary(files, [path]));
  if (result.index.passages.length !== PASSAGES) throw new Error(`${path} was misread: ${result.problems}`);
  report[path] = { ...reading, ...timeSearches(() => result.index.search(`сколько стоит ${phrase(6)}`, 5)) };
}
const { result: items, ...reading } = await measure(priceListOf(files, { path: "prices.csv", currency: "RUB" }));
const named = () => items[Math.floor(random() * items.length)]?.name ?? "";
report["prices.csv for payments"] = { ...reading, ...timeSearches(() => tryFind(named())) };
console.table(report);

function tryFind(name: string): unknown {
  try {
    return findItem(items, name);
  } catch (choices) {
    return choices;
  }
}
