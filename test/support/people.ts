import { once } from "node:events";
import { text as readText } from "node:stream/consumers";
import { defineBot, serve } from "sdelano";
import { FakeMax, FakeTelegram } from "sdelano/testing";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { listAlerts } from "../../src/runtime/people/api.ts";
import { dialogsWithPendingItems } from "../../src/store/inbox.ts";
import { readJournal } from "../../src/store/journals.ts";
import { waitingQueues } from "../../src/store/outbox.ts";
import { closedAfterTest, movableClock, tempFolder, until } from "./bots.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const NOON = Date.parse("2027-03-10T12:00:00+03:00");
export const [CLIENT, BOSS, GROUP] = [501, 42, -1001234567890];

const maxEvent = (update_type, chat_id, user_id) => ({
  update_type,
  timestamp: Date.now(),
  chat_id,
  user: { user_id },
});

/** What differs between the messengers, for tests that run on each. */
export const MESSENGERS = {
  max: {
    Fake: FakeMax,
    idOf: (message) => message.mid,
    isSend: ({ method, path }) => method === "POST" && path === "/messages",
    refusal: (status, message) => ({ status, body: { code: "error", message } }),
    blocked: (_fake, user) => maxEvent("bot_stopped", FakeMax.chatOf(user), user),
    membership: (_fake, chat, isIn) => maxEvent(isIn ? "bot_added" : "bot_removed", chat, BOSS),
  },
  telegram: {
    Fake: FakeTelegram,
    idOf: (message) => message.id,
    isSend: ({ path }) => path.endsWith("/sendMessage"),
    refusal: FakeTelegram.refusal,
    blocked: (fake, user) => fake.membershipUpdate("kicked", { user }),
    membership: (fake, chat, isIn) => fake.membershipUpdate(isIn ? "member" : "kicked", { user: BOSS, chat }),
  },
};
export const MESSENGER_NAMES = Object.keys(MESSENGERS);

export async function startMessenger(name) {
  const fake = closedAfterTest(await MESSENGERS[name].Fake.start());
  fake.perChatPerSecond = 1000;
  return fake;
}

/**
 * A real server on a fake messenger, at noon in Moscow on a clock that the test moves. BOSS is on the staff and gets
 * alerts. Each action resolves when all that follows from it is done.
 */
export async function openOffice(name, { channel, channels, ...definition } = {}, options = {}) {
  const {
    fake = await startMessenger(name),
    clock = movableClock(NOON),
    data = tempFolder(),
    network,
    database,
  } = options;
  const settings = { ...fake.settings, rate: { perSecond: 1000, perChatPerSecond: 200 }, ...channel };
  const staff = [{ user: `${name}:${BOSS}`, name: "Начальник", alerts: true }];
  const source = defineBot({
    id: "shop",
    batchMs: 0,
    staff,
    channels: { [name]: settings, ...channels },
    ...definition,
  });
  const publicUrl = "https://bots.example";
  const server = await serve({
    bots: [{ ...source, network }],
    port: 0,
    publicUrl,
    logLevel: "silent",
    data,
    database,
    now: clock.now,
  });
  let closing;
  const stop = () => (closing ??= server.runtime.close(0).finally(() => server.close().catch(() => {})));
  onTestFinished(stop);
  fake.webhookOrigin = server.url;
  const { runtime } = server;
  const bot = runtime.bots.get("shop");
  // Of several servers on one database, only one subscribes.
  const isSubscribed = () =>
    database ? fake.subscriptions.length : runtime.links.get("shop").get(name).health.lastContactAt;
  if (settings.mode !== "polling") await until(isSubscribed);

  const { Fake, idOf } = MESSENGERS[name];
  const hasWork = async () =>
    (await dialogsWithPendingItems(runtime.db, Number.MAX_SAFE_INTEGER)).length > 0 ||
    (await waitingQueues(runtime.db, { channel: name })).length > 0;
  const settle = () => until(async () => !((await hasWork()) || (await runtime.jobs.runDue()) || (await hasWork())));
  const deliver = (update) => fake.deliver(update).then(settle);
  const chatOf = (who) => (who < 0 ? who : Fake.chatOf(who));
  const dialogOf = (user) => `shop/${name}:${user}`;

  return {
    ...{ fake, clock, data, server, runtime, bot, stop, settle, deliver, dialogOf },
    say: (user, text, more = {}) => deliver(fake.messageUpdate(text, { user, ...more })),
    reply: (user, to, text) => deliver(fake.messageUpdate(text, { user, chat: to.chat, replyTo: idOf(to) })),
    press: (user, message, button) => deliver(fake.pressUpdate(message, button, user)),
    wait(ms) {
      clock.advance(ms);
      return settle();
    },
    /** What a person's chat, or a group, shows now. */
    texts: (who) => fake.textsIn(chatOf(who)),
    last: (who) => [...fake.messages.values()].findLast(({ chat }) => chat === chatOf(who)),
    journal: (user = CLIENT) => readJournal(runtime.db, dialogOf(user), clock.now),
    /** Oldest first. */
    alerts: async (kind) => (await listAlerts(bot)).filter((alert) => !kind || alert.kind === kind).reverse(),
  };
}

const decodeWords = (header) =>
  header.replace(/(?:=\?UTF-8\?B\?[^?]*\?=\s*)+/gi, (words) =>
    Buffer.concat([...words.matchAll(/\?B\?([^?]*)/gi)].map(([, word]) => Buffer.from(word, "base64"))).toString(),
  );

function readLetter(raw) {
  const [head, ...rest] = raw.split("\r\n\r\n");
  const headers = decodeWords(head.replace(/\r\n[ \t]+/g, " ").replaceAll("\r\n", "\0\n")).replaceAll("\0", "");
  const body = rest.join("\n\n");
  return { headers, text: /base64/.test(headers) ? Buffer.from(body, "base64").toString() : body };
}

/** A real SMTP server on loopback that wants a password. `beforeAccepting` may refuse a letter or hold it. */
export async function startMailbox() {
  const mailbox = { letters: [], beforeAccepting: async () => {} };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _session, done) =>
      password === "mail-password" ? done(null, { user: "bot" }) : done(new Error("Invalid password")),
    async onData(stream, { envelope }, done) {
      try {
        const letter = readLetter(await readText(stream));
        await mailbox.beforeAccepting();
        mailbox.letters.push({ ...letter, to: envelope.rcptTo.map(({ address }) => address) });
        done();
      } catch (error) {
        done(error);
      }
    },
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const { port } = server.server.address();
  const settings = {
    to: "owner@shop.example",
    host: "127.0.0.1",
    port,
    user: "bot@shop.example",
    password: "mail-password",
  };
  return Object.assign(mailbox, { settings });
}
