import { DateTime } from "luxon";
import { z } from "zod";

const MAX_STEPS = 200;

export const instantOf = (time: string, zone: string) => DateTime.fromISO(time.replace(" ", "T"), { zone }).toMillis();

const values = z.record(z.string(), z.unknown());
const names = z.array(z.string());
/** A list that may be written as its only item. */
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

const expectedCallSchema = z.strictObject({
  name: z.string(),
  arguments: values.default({}),
  outcome: z.enum(["done", "refused", "unknown"]).default("done"),
  optional: z.boolean().default(false),
});

const stubSchema = z
  .strictObject({
    when: values.default({}),
    result: z.unknown().optional(),
    /** `down`: surely nothing was done. `lost`: no answer came, so a write's outcome is unknown. */
    fails: z.enum(["down", "lost"]).optional(),
  })
  .refine((stub) => (stub.result === undefined) !== (stub.fails === undefined), "give either result or fails");

const recordSchema = z.strictObject({
  collection: z.string(),
  key: z.string(),
  owner: z.string().optional(),
  value: z.unknown(),
});

/** What is expected of one step, or of the dialog as a whole. */
const expectations = {
  calls: z.array(expectedCallSchema).default([]),
  forbid: names.default([]),
  /** Each text must be in the bot's words; of a nested list, any one. */
  reply: oneOrMore(oneOrMore(z.string().min(1))).default([]),
  replyLacks: oneOrMore(z.string().min(1)).default([]),
};

const stepSchema = z
  .strictObject({
    say: z.string().optional(),
    press: z.enum(["yes", "no"], "write yes for the first button, or no for the second").optional(),
    /** The client shares their own number with the messenger's button. */
    phone: z.string().optional(),
    attach: z.enum(["image", "file", "voice", "video", "sticker", "location", "other"]).optional(),
    waitMinutes: z.number().min(0).max(527_040).default(0),
    ...expectations,
  })
  .refine(
    ({ say, phone, attach, press }) => Boolean(say || phone || attach) !== Boolean(press),
    "a step is either a message (say, phone, attach) or a press",
  );

/** What a file may set once for all of its dialogs. */
const setting = {
  now: z
    .string()
    .refine(
      (time) => /^\d{4}-/.test(time) && !Number.isNaN(instantOf(time, "utc")),
      "write the bot's local time like 2027-01-11 10:00",
    )
    .optional(),
  tags: names.default([]),
  stubs: z.record(z.string(), oneOrMore(stubSchema)).default({}),
  records: z.array(recordSchema).default([]),
  /** Functions that may be called or not, as the bot sees fit. */
  allow: names.default([]),
};

export const dialogSchema = z.strictObject({
  name: z.string().min(1),
  ...setting,
  user: z
    .string()
    .regex(/^(test|max|telegram):\S+$/, 'write the messenger and the id in quotes, like "max:42"')
    .optional(),
  role: z.string().optional(),
  steps: z.array(stepSchema).min(1).max(MAX_STEPS),
  ...expectations,
  /** No function serves this request, so the bot should say that it cannot help. */
  refuses: z.boolean().default(false),
  /** Reads that are not listed are mistakes too. */
  onlyListedCalls: z.boolean().default(false),
  end: z
    .strictObject({
      records: z.array(recordSchema.omit({ owner: true })).default([]),
      needsHuman: z.boolean().optional(),
    })
    .prefault({}),
});

export const caseFileSchema = z.strictObject({ ...setting, dialogs: z.array(dialogSchema).min(1) });

export type Dialog = z.output<typeof dialogSchema>;
export type Step = z.output<typeof stepSchema>;
export type StepInput = z.input<typeof stepSchema>;
export type Stub = z.output<typeof stubSchema>;
export type ExpectedCall = z.output<typeof expectedCallSchema>;
export type Expectations = Pick<Step, keyof typeof expectations>;
