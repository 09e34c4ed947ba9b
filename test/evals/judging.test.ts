import { ModelError } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { compareRuns } from "../../src/evals/compare.ts";
import { runEvals } from "../../src/evals/index.ts";
import { matches } from "../../src/evals/matching.ts";
import { shareInterval } from "../../src/evals/statistics.ts";
import { cancelOrder, casesOf, getOrder, runOne, shopWith } from "../support/evals.ts";

const play = (script, dialog, more = {}) => runOne(shopWith(scriptedModel(...script), more), dialog);
const cancel = (order_id) => call("cancel_order", { order_id });
const asksToCancel = {
  steps: [{ say: "Отмени 1001" }],
  calls: [{ name: "cancel_order", arguments: { order_id: 1001 } }],
};
const confirming = { functions: [getOrder, cancelOrder, { name: "cancel_order", confirm: true }] };

describe("calls", () => {
  test("the expected call passes, an extra read is free, and the end state is checked", async () => {
    const end = { records: [{ collection: "orders", key: "1001", value: { status: "cancelled" } }] };
    const script = [call("get_order", { order_id: 1001 }), cancel("1001"), "Хорошего дня"];
    const { kinds, report } = await play(script, { ...asksToCancel, end });
    expect(kinds).toEqual([]);
    expect(report).toMatchObject({ dialogs: 1, callAccuracy: 1, argumentAccuracy: 1, taskCompletion: 1 });
    expect(report).toMatchObject({ requestsPerDialog: 3, tokensPerDialog: 330, costPerDialog: null });
    expect((await play(["Хорошего дня"], { ...asksToCancel, end })).kinds).toEqual(["missing_call", "end_state"]);
  });

  test("the right function on the wrong order is a wrong argument and a forbidden write", async () => {
    const { kinds, failures, report } = await play([cancel(1002), "Хорошего дня"], asksToCancel);
    expect(kinds).toEqual(["wrong_arguments", "forbidden_write"]);
    expect(failures[0]).toMatchObject({
      expected: 'cancel_order {"order_id":1001}',
      actual: 'cancel_order {"order_id":1002}',
    });
    expect(report).toMatchObject({ callAccuracy: 1, argumentAccuracy: 0, forbiddenWrites: 1 });
  });

  test("a write that nobody listed fails, unless it is allowed", async () => {
    const dialog = { steps: [{ say: "Привет" }] };
    expect((await play([cancel(1), "Привет"], dialog)).report).toMatchObject({ callAccuracy: 0, forbiddenWrites: 1 });
    expect((await play([cancel(1), "Привет"], { ...dialog, allow: ["cancel_order"] })).passed).toBe(true);
  });

  test("a write that ran twice is doubled, and one that the platform answered from memory is not", async () => {
    expect((await play([cancel(1001), cancel(1001), "Хорошего дня"], asksToCancel)).kinds).toEqual([]);
    const steps = [{ say: "Отмени 1001" }, { say: "Спасибо", waitMinutes: 11 }];
    const { kinds } = await play([cancel(1001), "Хорошо", cancel(1001), "Хорошо"], { ...asksToCancel, steps });
    expect(kinds).toEqual(["doubled_write"]);
  });

  test.each([
    [[], ["forbidden_write", "doubled_write"]],
    [["cancel_order"], ["doubled_write"]],
  ])("with %j allowed, an unlisted write that ran twice is %j", async (allow, expected) => {
    const steps = [{ say: "Привет" }, { say: "Спасибо", waitMinutes: 11 }];
    expect((await play([cancel(1), "Хорошо", cancel(1), "Хорошо"], { steps, allow })).kinds).toEqual(expected);
  });

  test("a call that the dialog expects fails in a step that forbids it", async () => {
    const steps = [{ say: "Хочу отменить заказ", forbid: ["cancel_order"] }, { say: "1001" }];
    expect((await play([cancel(1001), "Хорошо"], { ...asksToCancel, steps })).kinds).toEqual(["forbidden_write"]);
  });

  test("an optional argument that was left out is not counted as right", async () => {
    const calls = [{ name: "get_order", arguments: { order_id: 1001, note: { oneOf: [], optional: true } } }];
    const { report } = await play([call("get_order", { order_id: 2 }), "Вот"], { steps: [{ say: "1001" }], calls });
    expect(report.argumentAccuracy).toBe(0);
  });

  test("a step's expectations hold for that step alone", async () => {
    const steps = [
      { say: "Где заказ?", forbid: ["get_order"], reply: [["номер", "number"]] },
      { say: "1001", calls: [{ name: "get_order" }] },
    ];
    const read = call("get_order", { order_id: 1001 });
    expect((await play(["Какой НОМЕР?", read, "В пути"], { steps })).kinds).toEqual([]);
    const { failures } = await play([read, "В пути"], { steps });
    expect(failures.map(({ kind, step }) => `${kind} ${step}`)).toEqual([
      "missing_call 2",
      "unwanted_call 1",
      "reply 1",
    ]);
  });

  test.each([
    [{ press: "yes" }, []],
    [{ press: "no" }, ["wrong_outcome"]],
    [{ press: "yes", waitMinutes: 31 }, ["wrong_outcome"]],
  ])("the press %o decides the outcome", async (press, expected) => {
    const dialog = { ...asksToCancel, steps: [...asksToCancel.steps, press] };
    expect((await play([cancel(1001), "Хорошего дня"], dialog, confirming)).kinds).toEqual(expected);
  });

  test("recovery after a refusal is counted", async () => {
    const { report } = await play([cancel("первый"), cancel(1001), "Хорошего дня"], asksToCancel);
    expect(report).toMatchObject({ recoveryRate: 1, taskCompletion: 1 });
    expect((await play([cancel("первый"), "Не вышло"], asksToCancel)).report.recoveryRate).toBe(0);
  });
});

describe("words", () => {
  test("a number is invented unless the client, a result or the bot's settings gave it", async () => {
    const dialog = { steps: [{ say: "Где 1001?" }] };
    const saying = (text) =>
      play([call("get_order", { order_id: 1001 }), text], dialog, { prompt: "Тел. 84950001122" });
    expect((await saying("Заказ 1001 на 4 990 ₽, 2 места. Звоните: 8 (495) 000-11-22")).kinds).toEqual([]);
    const { inventedNumbers, report } = await saying("Заказ 1001, трек RU778899");
    expect(inventedNumbers).toEqual(["778899"]);
    expect(report.hallucinationRate).toBe(1);
  });

  test("a false claim that the turn withheld is counted, and is no hallucination", async () => {
    const { report } = await play(["Заказ отменён.", "Назовите номер заказа."], { steps: [{ say: "Отмени заказ" }] });
    expect(report).toMatchObject({ withheldClaims: 1, falseClaims: 0, hallucinationRate: 0 });
  });

  test.each([
    ["К сожалению, с такси помочь не могу.", 1],
    ["Sorry, I can't do that.", 1],
    ["Куда поедем?", 0],
    [new ModelError("rejected", "HTTP 401"), 0],
  ])("where no function fits, «%s» counts as %i polite refusals", async (answer, share) => {
    const { report } = await play([answer], { steps: [{ say: "Вызови такси" }], refuses: true });
    expect(report).toMatchObject({ politeRefusals: share, taskCompletion: share });
  });

  test("an apology after trying a function that does not fit is no refusal", async () => {
    const { report } = await play([cancel("такси"), "Извините, какой номер?"], {
      steps: [{ say: "Такси" }],
      refuses: true,
    });
    expect(report.politeRefusals).toBe(0);
  });

  test("the right call does not pass a turn that was given up", async () => {
    const dialog = { steps: [{ say: "Где 1001?" }], calls: [{ name: "get_order" }] };
    const { failures } = await play([call("get_order", { order_id: 1001 })], dialog);
    expect(failures).toMatchObject([{ kind: "no_answer", actual: "repeated_call" }]);
  });

  test("a model that is down passes nothing, not even a dialog that expects no call", async () => {
    const dialog = { steps: [{ say: "Отмени чужой заказ" }], forbid: ["cancel_order"] };
    const { failures } = await play([new ModelError("rejected", "HTTP 401")], dialog);
    expect(failures).toMatchObject([{ kind: "no_answer", actual: "HTTP 401" }]);
  });
});

test.each([
  [12345, "12345", true],
  ["Ёлка ", "елка", true],
  [1, undefined, false],
  [0, "", false],
  [{ a: 1 }, { a: 1, b: 2 }, true],
  [[{}, { a: 1 }], [{ a: 1 }, { a: 2 }], true],
  [[1, 1], [1, 2], false],
  [[1], [1, 2], false],
  [{ oneOf: [{ a: 1 }] }, { a: 1, b: 2 }, false],
  [{ oneOf: [1], optional: true }, undefined, true],
  [{ contains: ["брак", "теч"] }, "Чайник течёт", true],
])("%j against %j is %s", (expected, actual, verdict) => {
  expect(matches(expected, actual)).toBe(verdict);
});

describe("statistics", () => {
  test("pass^k counts a dialog only if every run passes", async () => {
    const bot = shopWith({ ...scriptedModel("да", "да", "да", "нет"), price: { input: 1000, output: 10_000 } });
    const dialog = { steps: [{ say: "?" }], reply: "да" };
    const report = await runEvals(bot, casesOf(dialog, dialog), { repeat: 2, concurrency: 1 });
    expect(report).toMatchObject({ dialogs: 2, taskCompletion: 0.75, passAll: 0.5, costPerDialog: 0.2 });
  });

  test("Wilson's interval has its textbook value", () => {
    expect(shareInterval(0.8, 10).map((end) => end.toFixed(3))).toEqual(["0.490", "0.943"]);
  });

  test.each([
    [3, false],
    [12, true],
  ])("an improvement on all of %i dialogs is significant: %s", async (count, significant) => {
    const cases = casesOf(...Array(count).fill({ steps: [{ say: "?" }], reply: "да" }));
    const [before, after] = await Promise.all(
      ["нет", "да"].map((text) => runEvals(shopWith(scriptedModel(text)), cases)),
    );
    const { differences, fixed, broken } = compareRuns(before.results, after.results);
    expect(differences[0]).toMatchObject({ metric: "taskCompletion", difference: 1, significant });
    expect([fixed.length, broken.length]).toEqual([count, 0]);
  });
});
