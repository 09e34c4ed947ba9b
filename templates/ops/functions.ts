import { createHash, randomInt } from "node:crypto";
import { type CallContext, defineFunction, type Language, Refusal, z } from "sdelano";

const SERVICES = ["api", "web"] as const;
const ENVIRONMENTS = ["staging", "production"] as const;
const SYSTEMS = ["gitlab", "grafana", "vpn"] as const;
const CODE = { minutes: 5, attempts: 3 };
/** Who `sdelano chat` and the console's test chat speak as. Nobody in a messenger can be this user. */
const TEST_CLIENT = "test:client";
const DAY_MS = 86_400_000;
const REPORT_LINES = 20;

type Code = { hash: string; expiresAt: number; attemptsLeft: number };
type Operation = { what: string; by: string; at: string };

const say = (language: Language, ru: string, kk: string, en: string) => ({ ru, kk, en })[language];
const newCode = () => String(randomInt(100_000, 1_000_000));
const hashOf = (code: string) => createHash("sha256").update(code).digest("hex");

/** A code proves something only if it comes by another way than the chat. Replace this with your SMS or mail. */
function deliverCode(code: string, user: string): void {
  console.error(`Одноразовый код для ${user}: ${code}`);
}

function whereIsCode(testCode: string | undefined, language: Language): string {
  if (testCode)
    return `${say(language, "Это тест, поэтому код виден здесь", "Бұл сынақ, сондықтан код осында", "This is a test, so here is the code")}: ${testCode}.`;
  return say(
    language,
    "Код придёт в терминал, где запущен бот.",
    "Код бот іске қосылған терминалға келеді.",
    "The code goes to the terminal where the bot runs.",
  );
}

/** Writes the log that `report` reads. Call your own CI or directory before it, and pass `idempotencyKey` on. */
async function record(what: string, { records, idempotencyKey: key, caller, now }: CallContext) {
  const value: Operation = { what, by: caller.name ?? caller.user, at: now.toISOString() };
  await records.apply([{ collection: "operations", key, value, ifVersion: 0 }]);
  return { recorded: what };
}

// Remove `local` once a function reaches a real system, and `idempotent` if that system ignores the key.
const loggedWrite = { confirm: true, local: true, idempotent: true };

export const requestCode = defineFunction({
  name: "request_code",
  description: "Отправляет сотруднику одноразовый код.",
  local: true,
  // The console's test chat has no terminal, so there the code is shown in the chat.
  prepare: (_args, { caller }) => ({ testCode: caller.user === TEST_CLIENT ? newCode() : undefined }),
  question: ({ testCode }, language) =>
    `${say(language, "Нужен одноразовый код. Отправить?", "Бір реттік код керек. Жіберейін бе?", "This needs a one-time code. Send it?")}\n${whereIsCode(testCode, language)}`,
  async handler({ testCode }, { records, caller, now }) {
    const code = testCode ?? newCode();
    const expiresAt = now.getTime() + CODE.minutes * 60_000;
    const value: Code = { hash: hashOf(code), expiresAt, attemptsLeft: CODE.attempts };
    await records.apply([{ collection: "_codes", key: caller.user, owner: caller.user, value }]);
    if (!testCode) deliverCode(code, caller.user);
    return { tell_them: whereIsCode(testCode, caller.language), valid_minutes: CODE.minutes };
  },
  reply: ({ testCode }, _result, language) =>
    `${whereIsCode(testCode, language)} ${say(language, "Напишите: «Мой код …».", "«Менің кодым …» деп жазыңыз.", 'Write "My code is …".')}`,
});

export const verifyCode = defineFunction({
  name: "verify_code",
  description: "Проверяет одноразовый код, который назвал сотрудник.",
  // The name `otp` has the value masked in the journal.
  parameters: z.object({ otp: z.string().describe("Одноразовый код") }),
  effect: "read",
  local: true,
  async handler({ otp }, { records, caller, now }) {
    const stored = await records.get<Code>("_codes", caller.user);
    const isRight = stored?.value.hash === hashOf(otp.replace(/\D/g, ""));
    const isLive = stored && stored.value.attemptsLeft > 0 && now.getTime() <= stored.value.expiresAt;
    const value = stored && { ...stored.value, attemptsLeft: isRight ? 0 : stored.value.attemptsLeft - 1 };
    // With `ifVersion`, guesses that are made side by side cannot share one attempt.
    if (
      !isLive ||
      !(await records.apply([{ collection: "_codes", key: caller.user, value, ifVersion: stored.version }]))
    ) {
      const client_message = say(
        caller.language,
        "Этот код больше не действует. Напишите: «Пришли новый код».",
        "Бұл код енді жарамсыз. «Жаңа код жібер» деп жазыңыз.",
        'This code no longer works. Write "Send me a new code".',
      );
      throw new Refusal("code_used_up", "No code is valid now. Offer to call request_code.", {
        data: { client_message },
      });
    }
    if (!isRight) throw new Refusal("wrong_code", "The code is wrong. Ask for it again.");
    return { verified: true };
  },
  reply: (_request, _result, language) => say(language, "Код верный.", "Код дұрыс.", "The code is right."),
});

export const deploy = defineFunction({
  name: "deploy",
  description: "Выкладывает версию сервиса в окружение.",
  parameters: z.object({
    service: z.enum(SERVICES).describe("Сервис"),
    version: z
      .string()
      .regex(/^\w[\w.-]{0,39}$/)
      .describe("Версия"),
    environment: z.enum(ENVIRONMENTS).describe("Окружение: staging — стейджинг, production — прод"),
  }),
  ...loggedWrite,
  question: ({ service, version, environment }, language) =>
    `${say(language, "Выложить", "Шығарамыз ба:", "Deploy")} ${service} ${version} → ${environment}?`,
  handler: ({ service, version, environment }, context) =>
    record(`deploy ${service} ${version} → ${environment}`, context),
  reply: (_request, { recorded }, language) => receipt(recorded, language),
});

export const grantAccess = defineFunction({
  name: "grant_access",
  description: "Выдаёт сотруднику доступ к системе.",
  parameters: z.object({
    login: z
      .string()
      .regex(/^[A-Za-z][\w.@-]{0,63}$/)
      .describe("Логин латиницей"),
    system: z.enum(SYSTEMS).describe("Система"),
  }),
  ...loggedWrite,
  question: ({ login, system }, language) =>
    `${say(language, "Выдать доступ", "Қолжетімділік береміз бе", "Grant access")}: ${login} → ${system}?`,
  handler: ({ login, system }, context) => record(`access ${login} → ${system}`, context),
  reply: (_request, { recorded }, language) => receipt(recorded, language),
});

function receipt(what: string, language: Language): string {
  return `${say(language, "Записано в журнал операций", "Операциялар журналына жазылды", "Entered in the operations log")}: ${what}.`;
}

export const report = defineFunction({
  name: "report",
  description: "Показывает отчёт о выкладках и выданных доступах за последние дни.",
  parameters: z.object({ days: z.int().min(1).max(365).default(7).describe("Дней") }),
  effect: "read",
  local: true,
  async handler({ days }, { records, now, timezone }) {
    const recent = (await records.list<Operation>("operations"))
      .map(({ value }) => value)
      .filter(({ at }) => Date.parse(at) > now.getTime() - days * DAY_MS)
      .sort((a, b) => b.at.localeCompare(a.at));
    const clock = new Intl.DateTimeFormat("ru", { timeZone: timezone, dateStyle: "short", timeStyle: "short" });
    const latest = recent
      .slice(0, REPORT_LINES)
      .map(({ what, by, at }) => `${clock.format(new Date(at))} ${what} (${by})`);
    return { total: recent.length, latest };
  },
  reply: ({ days }, { total, latest }, language) =>
    [
      `${say(language, `Операций за ${days} дн.`, `${days} күндегі операциялар`, `Operations in ${days} days`)}: ${total}`,
      ...latest,
    ].join("\n"),
});
