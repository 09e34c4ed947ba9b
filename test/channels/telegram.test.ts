import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { FakeTelegram, scriptedModel } from "sdelano/testing";
import { expect, onTestFinished, test } from "vitest";
import { createChannel } from "../../src/channels/create-channel.ts";
import { openNetwork } from "../../src/net/network.ts";
import { listLinkedStaff } from "../../src/runtime/people/api.ts";
import { BOSS, CLIENT, MINUTE, openOffice, startMessenger } from "../support/people.ts";
import { obedientModel, STANDARD } from "../support/people-model.ts";

const { refusal } = FakeTelegram;
const open = (definition = {}, options = {}) =>
  openOffice("telegram", { models: [obedientModel()], functions: STANDARD, ...definition }, options);
const callsOf = (fake, method) => fake.requests.filter(({ path }) => path.endsWith(`/${method}`));
const adapterFor = (fake) => createChannel("telegram", fake.settings, openNetwork);

test("a stray _ or < in a reply does not lose it", async () => {
  const { say, texts } = await open({ models: [scriptedModel("**Цена** < 5 & код a_b <script>")] });
  await say(CLIENT, "Цена?");
  expect(texts(CLIENT)).toEqual(["<b>Цена</b> &lt; 5 &amp; код a_b &lt;script&gt;"]);
});

test("markup that Telegram refuses is sent again as plain text, with its links", async () => {
  const { say, texts, fake } = await open({ models: [scriptedModel("**1 < 2**, [сайт](https://a.example/?a=1&b=2)")] });
  fake.fault = ({ body }) => body.parse_mode && refusal(400, "Bad Request: can't parse entities");
  await say(CLIENT, "Привет");
  expect(texts(CLIENT)).toEqual(["1 < 2, сайт (https://a.example/?a=1&b=2)"]);
});

test("waits as long as a 429 asks", async () => {
  const { say, texts, fake } = await open();
  fake.fault = () =>
    callsOf(fake, "sendMessage").length === 1 ? refusal(429, "retry after 2", { retry_after: 2 }) : undefined;
  await say(CLIENT, "Привет");
  const [refused, sent] = callsOf(fake, "sendMessage");
  expect(sent.at - refused.at).toBeGreaterThanOrEqual(1990);
  expect(texts(CLIENT)).toEqual(["Эхо: Привет"]);
});

test("an edit that changes nothing is a success, and a press too old to answer still loses its buttons", async () => {
  const fake = await startMessenger("telegram");
  const channel = adapterFor(fake);
  const [to, part] = [{ user: "501" }, { text: "Да?", html: false, buttons: [{ label: "Да", payload: "y" }] }];
  const messageId = await channel.send(to, part);
  await channel.edit(to, messageId, part);
  fake.fault = ({ body }) => body.callback_query_id && refusal(400, "Bad Request: query is too old");
  await channel.acknowledge(to, { id: "1", payload: "y", messageId }, { replaceWith: "Да" });
  expect(fake.shown.at(-1)).toMatchObject({ text: "Да", buttons: [] });
});

test("a group that has become a supergroup gets its notices, and replies there reach the client", async () => {
  const definition = { operators: { group: "telegram:-77" } };
  const { say, reply, last, texts, fake, stop, data } = await open(definition);
  const upgraded = refusal(400, "Bad Request: group chat was upgraded to a supergroup chat", {
    migrate_to_chat_id: -10077,
  });
  fake.fault = ({ body }) => (body.chat_id === "-77" ? upgraded : undefined);
  await say(CLIENT, "!call_operator");
  await reply(BOSS, last(-10077), "Слушаю");
  expect(texts(CLIENT).at(-1)).toBe("Слушаю");

  await say(BOSS, undefined, { chat: -77, fields: { migrate_to_chat_id: -10077 } });
  await stop();
  const restarted = await open(definition, { fake, data });
  await restarted.say(502, '!notify_managers {"text":"Перезвоните"}');
  expect(texts(-10077).at(-1)).toContain("Перезвоните");
  expect(fake.requests.filter(({ body }) => body.chat_id === "-77")).toHaveLength(1);
  expect((await listLinkedStaff(restarted.bot)).groups).toMatchObject([{ chat: "-10077" }]);
});

test("a 409 does not end polling, and the owner is told when it lasts and when it ends", async () => {
  const fake = await startMessenger("telegram");
  const conflict = refusal(409, "Conflict: terminated by other getUpdates request");
  fake.fault = ({ path }) => (path.endsWith("/getUpdates") ? conflict : undefined);
  const { alerts, clock, texts, runtime } = await open({ channel: { mode: "polling" }, staff: [] }, { fake });
  await expect.poll(() => runtime.links.get("shop").get("telegram").health.failingSince).toBeDefined();
  expect(await alerts()).toEqual([]);
  clock.advance(3 * MINUTE);
  await expect.poll(alerts).toMatchObject([{ kind: "channel_unreachable", text: expect.stringContaining("409") }]);

  fake.fault = () => undefined;
  await fake.deliver(fake.messageUpdate("Привет"));
  await expect.poll(() => texts(CLIENT)).toEqual(["Эхо: Привет"]);
  await expect.poll(() => alerts("channel_recovered")).toHaveLength(1);
});

test("updates are still taken when their numbering starts anew", async () => {
  const { fake, texts } = await open({ channel: { mode: "polling" } });
  await fake.deliver(fake.messageUpdate("раз"));
  await expect
    .poll(() =>
      callsOf(fake, "getUpdates")
        .map(({ body }) => body.offset)
        .join(),
    )
    .toContain("1001,0");
  fake.nextUpdateId = 5;
  await fake.deliver(fake.messageUpdate("два"));
  await expect.poll(() => texts(CLIENT)).toEqual(["Эхо: раз", "Эхо: два"]);
});

test("a webhook that Telegram cannot reach is not taken for a healthy one", async () => {
  const fake = await startMessenger("telegram");
  const { intake } = adapterFor(fake);
  const url = "https://bots.example/hook";
  await intake.subscribe(url, "secret");
  const result = {
    url,
    pending_update_count: 3,
    last_error_date: Date.now() / 1000,
    last_error_message: "Connection timed out",
  };
  fake.fault = () => ({ body: { ok: true, result } });
  await expect(intake.subscriptions()).rejects.toThrow("Connection timed out");
});

test("goes through the channel's proxy", async () => {
  const fake = await startMessenger("telegram");
  const { host, port } = new URL(fake.settings.baseUrl);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const upstream = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, upstream]) end.on("error", () => {});
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const { say, texts } = await open({ channel: { proxy: `http://127.0.0.1:${proxy.address().port}` } }, { fake });
  await say(CLIENT, "Привет");
  expect(texts(CLIENT)).toEqual(["Эхо: Привет"]);
  expect(new Set(tunnels)).toEqual(new Set([host]));
});

test("a photo comes with its caption, and Telegram's own remarks are not a client's messages", async () => {
  const { say, journal } = await open();
  await say(CLIENT, undefined, { fields: { photo: [{ file_id: "a" }], caption: "Чек" } });
  await say(CLIENT, undefined, { fields: { pinned_message: {} } });
  const { turns } = await journal();
  expect(turns).toHaveLength(2);
  expect(turns[1].events[1]).toMatchObject({ text: "Чек", attachments: [{ type: "image" }] });
});

test("a token that was pasted with other text is refused at load", async () => {
  await expect(open({ channel: { token: "token: 900:abc" } })).rejects.toThrow("@BotFather");
});
