import { type CallContext, defineFunction, z } from "sdelano";

const SERVICES = ["api", "web"] as const;
const ENVIRONMENTS = ["staging", "production"] as const;
const SYSTEMS = ["gitlab", "grafana", "vpn"] as const;

const VERSION = /^\w[\w.-]{0,39}$/;
const LOGIN = /^[A-Za-z][\w.@-]{0,63}$/;

const WORDS = {
  askDeploy: { ru: "Выложить", kk: "Шығарамыз ба:", en: "Deploy" },
  askAccess: { ru: "Выдать доступ", kk: "Қолжетімділік береміз бе", en: "Grant access" },
  logged: {
    ru: "Записано в журнал операций",
    kk: "Операциялар журналына жазылды",
    en: "Entered in the operations log",
  },
};

export interface Operation {
  what: string;
  by: string;
  at: string;
}

/** Writes the log that `report` reads. Call your own CI or directory before it, and pass `idempotencyKey` on. */
async function record(what: string, { records, idempotencyKey: key, caller, now }: CallContext) {
  const value: Operation = { what, by: caller.name ?? caller.user, at: now.toISOString() };
  await records.apply([{ collection: "operations", key, value, ifVersion: 0 }]);
  return { recorded: what };
}

// Remove `local` once a function reaches a real system, and `idempotent` if that system ignores the key.
const loggedWrite = { confirm: true, local: true, idempotent: true };

export const deploy = defineFunction({
  name: "deploy",
  description: "Выкладывает версию сервиса в окружение. Вызывай по команде сотрудника.",
  parameters: z.object({
    service: z.enum(SERVICES).describe("Сервис"),
    version: z.string().regex(VERSION).describe("Версия"),
    environment: z.enum(ENVIRONMENTS).describe("Окружение: staging — стейджинг, production — прод"),
  }),
  ...loggedWrite,
  question: ({ service, version, environment }, language) =>
    `${WORDS.askDeploy[language]} ${service} ${version} → ${environment}?`,
  handler: ({ service, version, environment }, context) =>
    record(`deploy ${service} ${version} → ${environment}`, context),
  reply: (_request, { recorded }, language) => `${WORDS.logged[language]}: ${recorded}.`,
});

export const grantAccess = defineFunction({
  name: "grant_access",
  description: "Выдаёт сотруднику доступ к системе. Вызывай по команде администратора.",
  parameters: z.object({
    login: z.string().regex(LOGIN).describe("Логин латиницей"),
    system: z.enum(SYSTEMS).describe("Система"),
  }),
  ...loggedWrite,
  question: ({ login, system }, language) => `${WORDS.askAccess[language]}: ${login} → ${system}?`,
  handler: ({ login, system }, context) => record(`access ${login} → ${system}`, context),
  reply: (_request, { recorded }, language) => `${WORDS.logged[language]}: ${recorded}.`,
});
