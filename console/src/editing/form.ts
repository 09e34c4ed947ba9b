import { createContext, use } from "react";
import type { Problem } from "../api/client.ts";
import { explainProblem } from "../words/errors.ts";

export type Path = (string | number)[];

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], root);
}

/** A copy with a new value at a path. `undefined` removes the key, or the item of a list. */
export function withValue<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const child = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === "number") {
    const list = (root ?? []) as unknown[];
    return (child === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, child)) as Root;
  }
  const { [key]: _removed, ...others } = (root || {}) as Record<string, unknown>;
  return (child === undefined ? others : { ...root, [key]: child }) as Root;
}

/** What fields are bound to: a bot's document, or the arguments of a trial run. */
export interface Form {
  root: unknown;
  problems: Problem[];
  set(path: Path, value: unknown): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useField<Value>(path: Path) {
  const { root, problems, set } = use(FormContext) as Form;
  const problem = problems.find((candidate) => candidate.path.join("/") === path.join("/"));
  return {
    value: valueAt(root, path) as Value | undefined,
    set: (value: Value | undefined) => set(path, value),
    error: problem && explainProblem(problem),
    /** Here, or anywhere inside. */
    hasProblem: problems.some((candidate) => path.every((key, depth) => candidate.path[depth] === key)),
  };
}
