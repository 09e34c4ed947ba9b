import { describe, expect, test } from "vitest";
import { createLinkCode, listLinkedStaff, unlinkStaff } from "../../../src/runtime/people/api.ts";
import { BOSS, CLIENT, GROUP, HOUR, MESSENGER_NAMES, MESSENGERS, openOffice } from "../../support/people.ts";
import { obedientModel, STANDARD } from "../../support/people-model.ts";

const NOTE = '!notify_managers {"text":"Перезвоните"}';

describe.each(MESSENGER_NAMES)("link codes on %s", (name) => {
  const open = (options = {}) =>
    openOffice(name, { models: [obedientModel()], functions: STANDARD, staff: [] }, options);

  test("a code links one person, for good, until they are unlinked", async () => {
    const first = await open();
    const { fake, data, texts } = first;
    const { command } = await createLinkCode(first.runtime, first.bot, { role: "manager", alerts: true });
    await Promise.all([first.say(BOSS, command), first.say(43, command)]);
    const { staff } = await listLinkedStaff(first.bot);
    expect(staff).toMatchObject([{ role: "manager", alerts: true, name: "Client" }]);
    const [winner, loser] = staff[0].user.endsWith(":42") ? [BOSS, 43] : [43, BOSS];
    expect([texts(winner)[0], texts(loser)[0]]).toEqual([
      expect.stringContaining("привязан"),
      expect.stringContaining("не подошёл"),
    ]);
    await first.stop();

    const { say, reply, last, journal, runtime, bot } = await open({ fake, data });
    await say(winner, "Привет");
    expect((await journal(winner)).turn.started.role).toBe("manager");
    await say(CLIENT, "!call_operator");
    expect(await unlinkStaff(runtime, bot, `${name}:${winner}`)).toBe(true);
    await reply(winner, last(winner), "Слушаю");
    expect(texts(CLIENT)).toHaveLength(1);
    expect(await unlinkStaff(runtime, bot, `${name}:${winner}`)).toBe(false);
  });

  test("a code works as people type it, but not after an hour, and a look-alike is the client's own text", async () => {
    const { runtime, bot, say, wait, texts } = await open();
    const codes = await Promise.all([1, 2, 3].map(() => createLinkCode(runtime, bot)));
    await say(1, ` ${codes[0].code.toLowerCase()} `);
    await say(2, `/start ${codes[1].code}`);
    await wait(HOUR + 1000);
    await say(3, codes[2].command);
    await say(4, "/link AAAA-BBBB-CCCC");
    await say(5, "SALE-2027-GIFT");
    expect((await listLinkedStaff(bot)).staff.map(({ user }) => user)).toEqual([`${name}:1`, `${name}:2`]);
    expect([...texts(3), ...texts(4)].join()).toMatch(/не подошёл.*не подошёл/);
    expect(texts(5)).toEqual(["Эхо: SALE-2027-GIFT"]);
  });

  test("somebody who keeps guessing is ignored, and an unlinking that this process missed still counts", async () => {
    const { runtime, bot, say, reply, last, texts, fake } = await open();
    const { command } = await createLinkCode(runtime, bot);
    for (let guess = 0; guess < 70; guess++) await fake.deliver(fake.messageUpdate(`/link ${guess}`, { user: 7 }));
    await say(7, command);
    expect((await listLinkedStaff(bot)).staff).toEqual([]);

    await say(BOSS, command);
    await say(CLIENT, "!call_operator");
    await bot.records.apply([{ collection: "_staff", key: `${name}:${BOSS}` }]);
    await reply(BOSS, last(BOSS), "Слушаю");
    expect(texts(CLIENT)).toHaveLength(1);
  });

  test("a note that does not arrive marks its dialog", async () => {
    const { runtime, bot, say, fake, journal, alerts } = await open();
    await say(BOSS, (await createLinkCode(runtime, bot)).command);
    fake.fault = ({ text }) => (text.includes("для менеджеров") ? MESSENGERS[name].refusal(403, "blocked") : undefined);
    await say(CLIENT, NOTE);
    await expect.poll(async () => (await journal()).needsHuman).toBeDefined();
    await expect.poll(alerts).toMatchObject([{ kind: "channel_undelivered" }]);
  });

  test("only a group's code names the managers' group", async () => {
    const { runtime, bot, say, texts } = await open();
    await say(BOSS, (await createLinkCode(runtime, bot)).command, { chat: -5 });
    const { code } = await createLinkCode(runtime, bot, { group: true });
    await say(BOSS, code);
    await say(BOSS, `/link@test_bot ${code}`, { chat: GROUP });
    await say(CLIENT, NOTE);
    await say(BOSS, "/waiting", { chat: -5 });
    expect(texts(GROUP)).toEqual([expect.stringContaining("Группа привязана"), expect.stringContaining("Перезвоните")]);
    expect([texts(-5).length, texts(BOSS)]).toEqual([1, [expect.stringContaining("код для группы")]]);
  });

  test.each(["announced", "found by a send"])(
    "a removal from the group that is %s is told once, and honestly",
    async (how) => {
      const { runtime, bot, say, deliver, fake, texts, alerts } = await open();
      const { membership, refusal } = MESSENGERS[name];
      await say(BOSS, (await createLinkCode(runtime, bot, { group: true })).command, { chat: GROUP });
      fake.fault = ({ body, query }) =>
        String(body?.chat_id ?? query.get("chat_id")) === String(GROUP) ? refusal(403, "bot was kicked") : undefined;
      await (how === "announced" ? deliver(membership(fake, GROUP, false)) : say(502, NOTE));
      await expect.poll(async () => (await listLinkedStaff(bot)).groups).toMatchObject([{ removed: true }]);
      await say(CLIENT, NOTE);
      expect(texts(CLIENT)).toEqual(["Не получилось."]);
      expect(await alerts()).toMatchObject([{ kind: "group_lost" }]);

      fake.fault = () => undefined;
      await deliver(membership(fake, GROUP, true));
      await say(CLIENT, NOTE);
      expect(texts(GROUP).at(-1)).toContain("Перезвоните");
    },
  );
});

test("waiting clients are not listed in a group that is not the managers', even in reply to the bot", async () => {
  const { say, reply, last, texts } = await openOffice("telegram", { models: [obedientModel()], functions: STANDARD });
  await say(CLIENT, "!call_operator");
  await say(777, "/link NOT-A-CODE", { chat: GROUP });
  await reply(BOSS, last(GROUP), "/waiting");
  expect(texts(GROUP)).toEqual([expect.stringContaining("Код не подошёл")]);
});
