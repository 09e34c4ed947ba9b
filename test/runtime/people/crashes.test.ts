import { FakeMax } from "sdelano/testing";
import { expect, test } from "vitest";
import { fakeServer, tempFolder, until } from "../../support/bots.ts";
import { BOSS, CLIENT, HOUR, MESSENGERS, MINUTE, NOON, startMailbox, startMessenger } from "../../support/people.ts";
import { spawnServer } from "../../support/process.ts";

const FUNCTIONS = `
import { defineFunction } from "sdelano";
export const book = defineFunction({
  name: "book", description: "Записывает.", examples: ["запишите меня"], reply: "Ждём вас",
  handler(_request, { emit }) {
    emit({ type: "fact", name: "appointment", data: { id: "b1", startsAt: ${NOON + 6 * HOUR}, text: "стрижка" } });
  },
});`;

/** Says that a request has come, and never answers it. */
const hang = (onArrival) => new Promise(() => onArrival());

async function setUp() {
  const [max, mailbox] = [await startMessenger("max"), await startMailbox()];
  const warehouse = await fakeServer(() => ({ status: 500 }));
  const stock = {
    name: "stock",
    description: "Остатки.",
    examples: ["что на складе"],
    effect: "read",
    http: { url: warehouse.url },
  };
  const document = {
    id: "shop",
    batchMs: 0,
    channels: { max: { ...max.settings, rate: { perChatPerSecond: 200 } } },
    staff: [{ user: `max:${BOSS}`, alerts: true }],
    alerts: { email: { ...mailbox.settings, password: "${SMTP_PASSWORD}" } },
    functions: [stock, { name: "call_operator" }],
  };
  const folder = tempFolder({ "bot.yaml": JSON.stringify(document), "functions.ts": FUNCTIONS });
  const args = [folder, "--data", tempFolder(), "--public-url", "https://bots.example"];

  /** Starts the real program with its clock this long after noon. */
  async function start(afterMs) {
    const clock = `const real = Date.now; Date.now = () => real() + ${NOON + afterMs - Date.now()};`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
    const server = await spawnServer(args, { NODE_OPTIONS, SMTP_PASSWORD: mailbox.settings.password });
    max.webhookOrigin = server.url;
    await until(() => max.subscriptions.length > 0);
    return server;
  }
  const texts = (user) => max.textsIn(FakeMax.chatOf(user));
  async function say(user, text) {
    await max.deliver(max.messageUpdate(text, { user }));
    await until(() => texts(user).length > 0);
  }
  /** The rules model has every write confirmed. */
  async function sayAndConfirm(text) {
    await say(CLIENT, text);
    await max.deliver(max.pressUpdate(max.shown.at(-1), 0));
    await until(() => texts(CLIENT).length > 1);
  }
  /** Leaves messages with these words unanswered and unshown. Resolves at the first. */
  const holdSending = (words) =>
    new Promise((resolve) => {
      max.fault = (request) =>
        MESSENGERS.max.isSend(request) && request.text.includes(words) ? hang(resolve) : undefined;
    });
  const having = (user, words) => texts(user).filter((text) => text.includes(words));
  return { max, mailbox, start, say, sayAndConfirm, holdSending, having };
}

test("a reminder survives a kill before it is due and another while it is being sent", async () => {
  const { max, start, sayAndConfirm, holdSending, having } = await setUp();
  const first = await start(0);
  await sayAndConfirm("Запишите меня");
  await first.kill();

  const sending = holdSending("Напоминаем");
  const second = await start(4 * HOUR);
  await sending;
  await second.kill();

  max.fault = () => undefined;
  await start(4 * HOUR + MINUTE);
  await expect.poll(() => having(CLIENT, "Напоминаем")).toHaveLength(1);
});

test("failures are counted across a kill, and their alert survives one while it is being sent and mailed", async () => {
  const { max, mailbox, start, say, holdSending, having } = await setUp();
  const first = await start(0);
  for (const user of [1, 2, 3, 4]) await say(user, "Что на складе?");
  await first.kill();

  const mailing = new Promise((resolve) => (mailbox.beforeAccepting = () => hang(resolve)));
  const sending = holdSending("перестала работать");
  const second = await start(0);
  await say(5, "Что на складе?");
  await Promise.all([mailing, sending]);
  await second.kill();

  max.fault = () => undefined;
  mailbox.beforeAccepting = async () => {};
  await start(MINUTE);
  await expect.poll(() => having(BOSS, "перестала работать")).toHaveLength(1);
  await expect.poll(() => mailbox.letters).toMatchObject([{ headers: expect.stringContaining("перестала работать") }]);
});

test("a hand-over's notice, nudge, digest and word to the client all survive a kill right after it", async () => {
  const { mailbox, start, sayAndConfirm, having } = await setUp();
  const first = await start(0);
  await sayAndConfirm("Позовите оператора");
  await first.kill();

  await start(11 * MINUTE);
  for (const words of ["просит сотрудника", "ждёт уже", "ждут диалогов: 1"])
    await expect.poll(() => having(BOSS, words)).not.toEqual([]);
  await expect.poll(() => having(CLIENT, "пока не ответили")).toHaveLength(1);
  await expect.poll(() => mailbox.letters).toHaveLength(1);
});
