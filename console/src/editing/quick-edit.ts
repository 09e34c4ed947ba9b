import { api } from "../api/client.ts";
import { useChange } from "../api/hooks.ts";
import type { WrittenDocument } from "../api/types.ts";
import { useBot } from "../shell/context.ts";

/** Saves one small change at once, such as a switch. */
export function useQuickEdit(options?: { done?: string; onDone?: () => unknown }) {
  const { id: bot } = useBot();
  return useChange(async (change: (document: WrittenDocument) => WrittenDocument) => {
    const { document, version } = await api("GET /api/bots/:bot/document", { bot });
    await api("PUT /api/bots/:bot/document", { bot, body: { document: change(document), baseVersion: version } });
  }, options);
}

/** A function written in code needs no entry until the owner changes something about it. */
export function withEntries(document: WrittenDocument, names: string[]): WrittenDocument {
  const entries = document.functions ?? [];
  const missing = names.filter((name) => !entries.some((entry) => entry.name === name));
  return { ...document, functions: [...entries, ...missing.map((name) => ({ name }))] };
}

export function withoutEntries(document: WrittenDocument, names: string[]): WrittenDocument {
  return { ...document, functions: document.functions?.filter(({ name }) => !names.includes(name)) };
}
