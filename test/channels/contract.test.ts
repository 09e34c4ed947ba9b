import { createHmac } from "node:crypto";
import { defineFunction } from "sdelano";
import { scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { createChannel } from "../../src/channels/create-channel.ts";
import { openNetwork } from "../../src/net/network.ts";
import { CLIENT, GROUP, MESSENGER_NAMES, MESSENGERS, openOffice, startMessenger } from "../support/people.ts";
import { obedientModel } from "../support/people-model.ts";

const CONTACTS = {
  max(fake, owner) {
    const vcf_info = "BEGIN:VCARD\r\nTEL;TYPE=cell:79001234567\r\nEND:VCARD\r\n";
    const hash = createHmac("sha256", fake.token).update(vcf_info).digest("hex");
    return fake.messageUpdate("", {
      attachments: [{ type: "contact", payload: { vcf_info, hash, max_info: { user_id: owner } } }],
    });
  },
  telegram: (fake, owner) =>
    fake.messageUpdate(undefined, { fields: { contact: { phone_number: "79001234567", user_id: owner } } }),
};

describe.each(MESSENGER_NAMES)("the channel contract on %s", (name) => {
  const { refusal, isSend, blocked } = MESSENGERS[name];
  const open = (definition = {}, options = {}) =>
    openOffice(name, { models: [obedientModel()], ...definition }, options);
  const adapterFor = (fake, more = {}) => createChannel(name, { ...fake.settings, ...more }, openNetwork);
  const to = { user: String(CLIENT) };

  test("sends, edits and removes a message, and an empty list of buttons takes them off", async () => {
    const fake = await startMessenger(name);
    const channel = adapterFor(fake);
    expect(await channel.identify()).toBe("test_bot");
    const id = await channel.send(to, { text: "раз", html: false, buttons: [{ label: "Да", payload: "yes" }] });
    await channel.edit(to, id, { text: "<b>два</b>", html: true, buttons: [] });
    expect(fake.shown.map(({ text, buttons }) => [text, buttons.length])).toEqual([
      ["раз", 1],
      ["<b>два</b>", 0],
    ]);
    await channel.remove(to, id);
    expect(fake.messages.size).toBe(0);
  });

  test.each([
    [refusal(429, "slow down"), "temporary"],
    [refusal(500, "oops"), "temporary"],
    [{ status: 403, body: "<html>Blocked by your provider</html>" }, "temporary"],
    ["drop", "temporary"],
    [refusal(401, "bad token"), "unauthorized"],
    [refusal(403, "bot was blocked by the user"), "unreachable"],
    [refusal(400, "bad request"), "rejected"],
  ])("takes %j as %s, and never quotes the token", async (answer, kind) => {
    const fake = await startMessenger(name);
    fake.fault = () => answer;
    const error = await adapterFor(fake)
      .send(to, { text: "a", html: false })
      .catch((failure) => failure);
    expect(error.kind).toBe(kind);
    expect(error.message).not.toContain(fake.token);
  });

  test.each(["baseUrl", "proxy"])("refuses a %s with no scheme when the bot is loaded", async (field) => {
    await expect(open({ channel: { [field]: "host.example:3128" } })).rejects.toThrow(
      `channels.${name}.${field}: must be`,
    );
  });

  test("answers a webhook before the model does, and a redelivery not at all", async () => {
    let release;
    const model = scriptedModel(() => new Promise((resolve) => (release = resolve)));
    const { fake, texts, settle } = await open({ models: [model] });
    const update = fake.messageUpdate("Привет");
    expect([await fake.deliver(update), await fake.deliver(update)]).toEqual([200, 200]);
    await expect.poll(() => release).toBeDefined();
    release("Здравствуйте");
    await settle();
    await fake.deliver(update).then(settle);
    expect(texts(CLIENT)).toEqual(["Здравствуйте"]);
  });

  test("refuses a webhook with the wrong secret, and acknowledges an update that it does not know", async () => {
    const { fake, texts, settle } = await open();
    expect(await fake.deliver({ update_id: 1, update_type: "novelty", novelty: {} })).toBe(200);
    fake.subscriptions[0].secret = "wrong";
    expect(await fake.deliver(fake.messageUpdate("Привет"))).toBe(403);
    await settle();
    expect(texts(CLIENT)).toEqual([]);
  });

  test("polls, and after a restart takes what came meanwhile, once and in order", async () => {
    const first = await open({ channel: { mode: "polling" } });
    const { fake, data, texts } = first;
    await fake.deliver(fake.messageUpdate("раз"));
    await expect.poll(() => texts(CLIENT)).toEqual(["Эхо: раз"]);
    await first.settle().then(first.stop);

    await fake.deliver(fake.messageUpdate("два"));
    await fake.deliver(fake.messageUpdate("три", { user: 502 }));
    await open({ channel: { mode: "polling" } }, { fake, data });
    await expect.poll(() => [texts(CLIENT), texts(502)]).toEqual([["Эхо: раз", "Эхо: два"], ["Эхо: три"]]);
  });

  test("splits a long formatted reply into whole parts", async () => {
    const { say, texts } = await open({ models: [scriptedModel(`**${"a < b 🙂 ".repeat(900).trim()}**`)] });
    await say(CLIENT, "Привет");
    expect(texts(CLIENT).length).toBeGreaterThan(2);
    expect(texts(CLIENT).every((text) => /^<b>.*<\/b>$/s.test(text))).toBe(true);
    expect(
      texts(CLIENT)
        .join("")
        .match(/&lt;|🙂/gu),
    ).toHaveLength(1800);
  });

  test("confirms by a button once, whatever the taps, and takes the buttons off", async () => {
    let runs = 0;
    const pay = defineFunction({ name: "pay", description: "Pays.", confirm: "Платим?", handler: () => ++runs });
    const { say, press, last, fake } = await open({ functions: [pay] });
    await say(CLIENT, "!pay");
    const question = last(CLIENT);
    await press(502, question, 0);
    expect(runs).toBe(0);
    await press(CLIENT, question, 0);
    await press(CLIENT, question, 0);
    expect(runs).toBe(1);
    expect([...fake.messages.values()][0]).toMatchObject({ text: "Платим?\n→ Да", buttons: [] });
  });

  test("asks for the phone by a button, and trusts only the sender's own card", async () => {
    const guards = [{ phone: "verified" }];
    const bonus = defineFunction({ name: "bonus", description: "Bonus.", guards, handler: () => 1 });
    const { say, deliver, last, fake, journal } = await open({ functions: [bonus] });
    await say(CLIENT, "!bonus");
    expect(JSON.stringify(last(CLIENT).buttons)).toContain("request_contact");
    await deliver(CONTACTS[name](fake, 777));
    expect((await journal()).verifiedPhone).toBeUndefined();
    await deliver(CONTACTS[name](fake, CLIENT));
    expect((await journal()).verifiedPhone).toBe("+79001234567");
  });

  test("keeps out of a group's talk, and answers a mention only when allowed", async () => {
    const silent = await open();
    await silent.say(CLIENT, "@test_bot привет", { chat: GROUP });
    expect(silent.texts(GROUP)).toEqual([]);

    const { say, texts } = await open({ channel: { answerMentions: true } });
    await say(CLIENT, "всем привет", { chat: GROUP });
    await say(CLIENT, "@test_bot привет", { chat: GROUP });
    expect(texts(GROUP)).toEqual(["Эхо: @test_bot привет"]);
  });

  test("notes a client who has blocked the bot, and a reply that could not reach them", async () => {
    const { say, deliver, fake, journal } = await open();
    fake.fault = (request) => (isSend(request) ? refusal(403, "bot was blocked by the user") : undefined);
    await say(CLIENT, "Привет");
    await deliver(blocked(fake, CLIENT));
    expect((await journal()).turn.events.slice(-2)).toMatchObject([
      { type: "delivery_failed" },
      { name: "blocked_bot" },
    ]);
  });

  test("goes on while the other messenger hangs", async () => {
    const otherName = MESSENGER_NAMES.find((other) => other !== name);
    const other = await startMessenger(otherName);
    const { say, texts, server } = await open({ channels: { [otherName]: other.settings } });
    await expect.poll(() => other.subscriptions).toHaveLength(1);
    other.webhookOrigin = server.url;
    let release;
    const hanging = new Promise((resolve) => (release = resolve));
    other.fault = () => hanging;
    await other.deliver(other.messageUpdate("там"));
    await expect.poll(() => other.requests.some(MESSENGERS[otherName].isSend)).toBe(true);

    await say(CLIENT, "здесь");
    expect([texts(CLIENT), other.shown]).toEqual([["Эхо: здесь"], []]);
    release();
    await expect.poll(() => other.shown).toMatchObject([{ text: "Эхо: там" }]);
  });
});
