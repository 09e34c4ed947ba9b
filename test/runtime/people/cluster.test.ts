import { defineFunction } from "sdelano";
import { expect, test } from "vitest";
import { createLinkCode } from "../../../src/runtime/people/api.ts";
import { useDatabases } from "../../support/databases.ts";
import { BOSS, CLIENT, HOUR, MINUTE, NOON, openOffice, startMailbox } from "../../support/people.ts";
import { obedientModel, STANDARD } from "../../support/people-model.ts";

const { newStore } = useDatabases();

test("two servers on PostgreSQL share their staff, and send each notice, alert and reminder once", async (context) => {
  const { database } = await newStore("postgres", context);
  const mailbox = await startMailbox();
  const stock = defineFunction({
    name: "stock",
    description: "Stock.",
    effect: "read",
    handler: () => Promise.reject(new Error("down")),
  });
  const reserve = defineFunction({
    name: "reserve",
    description: "Books.",
    handler: (_request, { emit }) =>
      emit({ type: "fact", name: "appointment", data: { id: "b1", startsAt: NOON + 6 * HOUR, text: "стрижка" } }),
  });
  const definition = {
    models: [obedientModel()],
    functions: [stock, reserve, ...STANDARD],
    staff: [],
    alerts: { email: mailbox.settings },
  };
  const first = await openOffice("telegram", definition, { database });
  const { fake, clock } = first;
  const second = await openOffice("telegram", definition, { database, fake, clock });
  const { say, reply, last, texts, alerts } = second;
  const having = (user, words) => texts(user).filter((text) => text.includes(words));

  await say(BOSS, (await createLinkCode(first.runtime, first.bot, { alerts: true })).command);
  await expect.poll(() => first.bot.linkedStaff).toHaveLength(1);
  await say(CLIENT, "!reserve");
  await say(CLIENT, "!call_operator");
  await expect.poll(() => having(BOSS, "просит сотрудника")).toHaveLength(1);
  await second.settle();
  await reply(BOSS, last(BOSS), "Слушаю");

  await Promise.all([1, 2, 3, 4, 5, 6].map((user) => say(user, "!stock")));
  await expect.poll(() => alerts("function_failing")).toHaveLength(1);
  await say(7, "!call_operator");
  await second.wait(MINUTE);
  await second.wait(4 * HOUR);
  await expect.poll(() => [having(CLIENT, "Напоминаем").length, mailbox.letters.length]).toEqual([1, 2]);
  await Promise.all([first.settle(), second.settle()]);
  expect((await alerts()).map(({ kind }) => kind)).toEqual(["function_failing", "needs_human"]);
  expect(
    [having(CLIENT, "Слушаю"), having(CLIENT, "Напоминаем"), having(BOSS, "перестала")].map(({ length }) => length),
  ).toEqual([1, 1, 1]);
});
