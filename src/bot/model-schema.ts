import { z } from "zod";

export const modelSchema = z.strictObject({
  provider: z.enum(["gigachat", "openai-compatible", "rules", "code"]),
  model: z.string().min(1).optional(),
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  /** GigaChat's token address and kind of account. */
  authUrl: z.string().optional(),
  scope: z.enum(["GIGACHAT_API_PERS", "GIGACHAT_API_B2B", "GIGACHAT_API_CORP"]).optional(),
  stream: z.boolean().default(true),
  /** Requests in flight on this credential. */
  concurrency: z.int().positive().optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().positive().optional(),
  timeoutSeconds: z.number().min(1).max(600).default(60),
  /** Per million tokens, in the owner's currency. */
  price: z
    .strictObject({ input: z.number().min(0), output: z.number().min(0), cached: z.number().min(0).optional() })
    .optional(),
});

export type ModelSettings = z.output<typeof modelSchema>;
