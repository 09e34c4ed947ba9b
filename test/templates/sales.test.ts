import { fileURLToPath } from "node:url";
import { call, scriptedModel, testBot } from "sdelano/testing";
import { expect, test } from "vitest";
import { closedAfterTest } from "../support/bots.ts";
import { runCli } from "../support/process.ts";

const SALES = fileURLToPath(new URL("../../templates/sales", import.meta.url));

test("in `sdelano chat`, with no key, it quotes a price with its source and takes a lead", async () => {
  const lines = [
    "Сколько стоит угловая кухня?",
    "Хочу оставить заявку",
    "Анна",
    "8 900 123 45 67",
    "кухня 3 метра",
    "1",
  ];
  const more = ["Добавьте комментарий к заявке", "звонить после 18", "1"];
  const { stdout } = await runCli(["chat", SALES], { input: [...lines, ...more].join("\n") });

  expect(stdout).toMatch(/bot: .*Кухня угловая.*32 000.*\n.*Источник: knowledge\/prices.csv:3/);
  expect(stdout).toContain("Заявка №1 принята. Менеджер свяжется с вами по номеру +79001234567.");
  expect(stdout).toContain("Комментарий добавлен к заявке №1.");
});

test("a model answers from the passages in its own words, and cannot make a phone up", async () => {
  const lead = { name: "Анна", phone: "+79001234567", request: "кухня" };
  const model = scriptedModel(
    call("search_kb", { query: "гарантия" }),
    "Два года.",
    call("create_lead", lead),
    "Ваш телефон?",
  );
  const client = closedAfterTest(await testBot(SALES, { model })).client();

  expect((await client.say("Гарантия")).text).toBe("Два года.");
  expect((await client.say("Я Анна, нужна кухня")).calls).toMatchObject([{ error: "guard_mentioned" }]);
});
