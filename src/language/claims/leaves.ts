/** A plain value in some JSON. */
export interface Leaf {
  value: unknown;
  /** The key that it stands under, and the keys above that one. */
  key: string;
  parents: readonly string[];
}

function collect(value: unknown, key: string, parents: readonly string[], leaves: Leaf[]): Leaf[] {
  if (value instanceof Date) leaves.push({ value: value.toJSON(), key, parents });
  else if (typeof value !== "object" || value === null) leaves.push({ value, key, parents });
  else if (Array.isArray(value)) for (const item of value) collect(item, key, parents, leaves);
  else {
    const above = key ? [...parents, key] : parents;
    for (const [inner, item] of Object.entries(value)) collect(item, inner, above, leaves);
  }
  return leaves;
}

export const leavesOf = (value: unknown): Leaf[] => collect(value, "", [], []);
