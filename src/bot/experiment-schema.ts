import { z } from "zod";
import { functionEntrySchema } from "./function-schema.ts";
import { modelSchema } from "./model-schema.ts";

/** A live A/B split: a share of new dialogs gets the bot with these keys replaced. */
export const experimentSchema = z.strictObject({
  name: z.string().regex(/^\P{Cc}{1,100}$/u, "write one line of at most 100 characters"),
  share: z.number().min(0).max(1).default(0.5),
  variant: z.strictObject({
    prompt: z.string().optional(),
    models: z.array(modelSchema).min(1).optional(),
    strongModel: modelSchema.optional(),
    functions: z.array(functionEntrySchema).optional(),
  }),
});
