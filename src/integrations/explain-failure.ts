import { UserError } from "../bot/problems.ts";
import { describeError, Refusal } from "../functions/failures.ts";

/** The cause, which a refusal keeps from the model. */
export const causeOf = (error: unknown) => (error instanceof Refusal && error.options.detail) || describeError(error);

/** Rejects a connection test with the cause. */
export function explainFailure(error: unknown): never {
  throw new UserError(causeOf(error), { cause: error });
}
