import { z } from "zod";

const FUNCTION_NAME = /^[A-Za-z][A-Za-z0-9_]{0,63}$/;
const YES_OR_NO = /^(yes|no|on|off|да|нет)$/i;

export const guardSchema = z.union(
  [
    z.strictObject({
      called: z.string(),
      withinMinutes: z.number().positive().optional(),
      /** Arguments that the earlier call must have had in common with this one. */
      same: z.array(z.string()).optional(),
    }),
    z.strictObject({ phone: z.enum(["known", "verified"]) }),
    z.strictObject({
      attachment: z.enum(["any", "image", "file"]),
      withinMinutes: z.number().positive().optional(),
    }),
    z.strictObject({ mentioned: z.string() }),
    z.strictObject({ perDay: z.int().positive() }),
    /** `true`, or the argument that must name the order that was paid. */
    z.strictObject({ paid: z.union([z.literal(true), z.string()]) }),
  ],
  {
    error:
      "a guard is one of { called: name }, { phone: known | verified }, { attachment: any | image | file }, " +
      "{ mentioned: parameter }, { perDay: number }, { paid: true | parameter }",
  },
);

const httpSchema = z.strictObject({
  method: z.preprocess(
    (method) => (typeof method === "string" ? method.toUpperCase() : method),
    z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]).default("POST"),
  ),
  url: z.string().regex(/^(https?:\/\/|\$\{)/, "must start with https:// or http://"),
  headers: z.record(z.string(), z.string()).default({}),
  idempotent: z.boolean().default(false),
  retries: z.int().min(0).max(5).default(2),
});

/** What an owner decides about any function, wherever its code comes from. */
export const functionPolicySchema = z.strictObject({
  name: z.string().regex(FUNCTION_NAME, "use Latin letters, digits and _, start with a letter, at most 64 characters"),
  description: z.string().min(1).optional(),
  effect: z.enum(["read", "write"]).optional(),
  active: z.boolean().optional(),
  roles: z.array(z.string()).optional(),
  confirm: z
    .union([z.boolean(), z.string().min(1)])
    .refine((confirm) => !YES_OR_NO.test(String(confirm)), "write true, false or the question to ask")
    .optional(),
  guards: z.array(guardSchema).optional(),
  timeoutSeconds: z.number().min(1).max(60).optional(),
  reply: z.string().min(1).optional(),
  /** Things that clients say when they want this function. */
  examples: z.array(z.string()).optional(),
  /** More words with which a reply may claim that this function was done. */
  claims: z.array(z.string()).optional(),
  group: z.string().min(1).optional(),
  background: z.boolean().optional(),
});

export const functionEntrySchema = functionPolicySchema.extend({
  /** The ready-made or code function behind this entry, when it goes by another name. */
  use: z.string().optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  http: httpSchema.optional(),
});

export type Guard = z.output<typeof guardSchema>;
export type HttpSettings = z.output<typeof httpSchema>;
export type FunctionPolicy = z.output<typeof functionPolicySchema>;
export type FunctionEntry = z.output<typeof functionEntrySchema>;
