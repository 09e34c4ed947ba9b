import { type Model, ModelError } from "../port.ts";

export function rulesModel(): Model {
  return {
    provider: "rules",
    model: "rules",
    complete: () => Promise.reject(new ModelError("rejected", "No model is set")),
  };
}
