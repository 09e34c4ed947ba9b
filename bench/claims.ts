// CPU time of the claim check: npx tsx bench/claims.ts (after a build)
import { execFileSync } from "node:child_process";
import { type ClaimContext, findUnbackedClaims } from "../src/language/claims/index.ts";
import { readFolder } from "../training/claims/corpus.ts";
import { readDialogFolder } from "../training/claims/dialogs.ts";
import { type Row, rowsOf } from "../training/claims/rows.ts";

const BUILT = new URL("../dist/language/claims/index.js", import.meta.url).href;
const ORDINARY = "Ваш заказ в пути, курьер будет завтра после обеда. Чем ещё помочь?";
const CLAIM = "Готово, я отменил заказ 1245.";

const functions = [
  { name: "get_order", description: "Возвращает статус заказа.", effect: "read" as const },
  { name: "cancel_order", description: "Отменяет заказ по номеру." },
  { name: "create_order", description: "Оформляет заказ." },
];

function dialogOf(length: number): ClaimContext {
  const calls = Array.from({ length }, (_, at) => ({
    name: functions[at % functions.length]?.name as string,
    ok: true,
    earlier: true,
    arguments: { order_id: 2000 + at },
    result: { status: "accepted" },
  }));
  return { functions, calls };
}

function report(name: string, times: number, run: () => void, checksPerRun = 1): void {
  for (let warm = 0; warm < times / 4; warm++) run();
  const start = process.cpuUsage();
  for (let done = 0; done < times; done++) run();
  const { user, system } = process.cpuUsage(start);
  console.log(`${name.padEnd(44)} ${((user + system) / times / checksPerRun).toFixed(0).padStart(8)} µs`);
}

const [short, long] = [dialogOf(3), dialogOf(5000)];
const rows = readFolder("training/claims/tuning").flatMap(rowsOf);
report("a reply of the corpus", 8, () => rows.map((row) => findUnbackedClaims(row.reply, row)), rows.length);
const dialogs = readDialogFolder("training/claims/dialogs/tuning").flat();
// Fresh calls each time, as a turn has.
const afresh = (row: Row) => findUnbackedClaims(row.reply, { ...row, calls: structuredClone(row.calls) });
report("a reply after calls with results", 8, () => dialogs.map(afresh), dialogs.length);
report("no claim", 20_000, () => findUnbackedClaims(ORDINARY, short));
report("no claim, 5,000 calls", 20_000, () => findUnbackedClaims(ORDINARY, long));
report("an unbacked claim", 5000, () => findUnbackedClaims(CLAIM, short));
report("an unbacked claim, 5,000 calls", 20, () => findUnbackedClaims(CLAIM, long));
const orders = Array.from({ length: 150 }, (_, at) => ({ order_id: 2000 + at, status: "shipped", total: 900 + at }));
const afterList = () => ({ functions, calls: [{ name: "get_order", ok: true, arguments: {}, result: { orders } }] });
report("a claim after a result of 8,000 characters", 200, () =>
  findUnbackedClaims("Заказ 2100 передан курьеру.", afterList()),
);
const many = Array.from({ length: 100 }, (_, at) => ({ name: `cancel_${at}`, description: "Отменяет заказ." }));
report("an unbacked claim, 100 functions", 200, () => findUnbackedClaims(CLAIM, { functions: many, calls: [] }));
for (const [kind, piece] of Object.entries({
  sentences: `${ORDINARY} ${CLAIM} `,
  "one sentence": "отменил заказ 1245, ",
})) {
  for (const chars of [10_000, 100_000]) {
    const reply = piece.repeat(chars / piece.length);
    report(`${chars} characters, ${kind}`, 4, () => findUnbackedClaims(reply, short));
  }
}

const startUp = `const since = (start) => { const { user, system } = process.cpuUsage(start); return (user + system) / 1000; };
  await import("node:path");
  let start = process.cpuUsage();
  const { findUnbackedClaims } = await import(${JSON.stringify(BUILT)});
  console.log("loading", since(start).toFixed(0), "ms");
  start = process.cpuUsage();
  findUnbackedClaims(${JSON.stringify(CLAIM)}, { functions: ${JSON.stringify(functions)}, calls: [] });
  console.log("the first check", since(start).toFixed(0), "ms");`;
console.log(execFileSync(process.execPath, ["--input-type=module", "--eval", startUp], { encoding: "utf8" }).trim());
