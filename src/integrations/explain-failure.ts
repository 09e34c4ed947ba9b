import { UserError } from "../bot/problems.ts";
import { describeError, Refusal } from "../functions/failures.ts";

/** Rejects a connection test with the cause, which a refusal keeps from the model. */
export function explainFailure(error: unknown): never {
  throw new UserError((error instanceof Refusal && error.options.detail) || describeError(error), { cause: error });
}
