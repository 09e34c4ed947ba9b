import { getEncoding } from "js-tiktoken";

const encoding = getEncoding("o200k_base");
const counted = new Map<string, number>();

export function countTokens(text: string): number {
  if (!counted.has(text)) counted.set(text, encoding.encode(text).length);
  return counted.get(text) ?? 0;
}
