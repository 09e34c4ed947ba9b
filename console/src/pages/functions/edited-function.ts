import type { FunctionState, WrittenDocument } from "../../api/types.ts";
import type { Schema } from "../../editing/schema/json-schema.ts";

export interface EditedFunction {
  /** Of its entry under `functions`. */
  place: number;
  /** The function as it runs now, which says what holds where the entry is silent. A new one has none. */
  saved?: FunctionState;
}

type Entry = NonNullable<WrittenDocument["functions"]>[number];

export const parametersOf = (entry?: Entry, saved?: FunctionState): Schema =>
  (entry?.http ? entry.parameters : saved?.parameters) ?? {};
