import { z } from "zod";
import { LANGUAGES } from "../language/language.ts";
import { channelsSchema } from "./channel-schema.ts";
import { experimentSchema } from "./experiment-schema.ts";
import { functionEntrySchema } from "./function-schema.ts";
import { modelSchema } from "./model-schema.ts";
import { peopleKeys } from "./people-schema.ts";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const botSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}$/u, "use letters, digits, _ . and -, at most 64 characters"),
  name: z.string().optional(),
  /** False stops the bot; incoming messages are still kept. */
  active: z.boolean().default(true),
  language: z.enum(LANGUAGES).default("ru"),
  timezone: z
    .string()
    .refine(isTimeZone, "use an IANA name, like Europe/Moscow or Asia/Almaty")
    .default("Europe/Moscow"),
  prompt: z.string().default(""),
  /** How long to wait for a client's next message before answering. */
  batchMs: z.int().min(0).max(30_000).default(1000),
  confirmMinutes: z.number().positive().max(1440).default(30),
  models: z
    .array(modelSchema)
    .min(1)
    .prefault([{ provider: "rules" }]),
  /** Takes over from the first model on long or multi-step requests and after a mistake. */
  strongModel: modelSchema.optional(),
  /** The most that a day's model requests may cost, in the currency of the models' prices. */
  dailySpendCap: z.number().positive().optional(),
  memory: z
    .strictObject({
      messages: z.int().min(2).max(200).default(12),
      tokens: z.int().min(500).default(4000),
      summary: z.boolean().default(true),
    })
    .prefault({}),
  channels: channelsSchema.default({}),
  faq: z.array(z.strictObject({ questions: z.array(z.string().min(1)).min(1), answer: z.string().min(1) })).default([]),
  /** Settings by integration; each integration checks its own. */
  integrations: z.record(z.string(), z.unknown()).default({}),
  functions: z.array(functionEntrySchema).default([]),
  experiment: experimentSchema.optional(),
  /** Dialogs that have been silent for this long are erased. By default they are kept. */
  retentionDays: z.int().positive().optional(),
  ...peopleKeys,
});

/** A bot document as people write it. */
export type BotInput = z.input<typeof botSchema>;
/** A checked bot document, with its defaults filled in. */
export type BotDocument = z.output<typeof botSchema>;
