import { useSyncExternalStore } from "react";
import type { WrittenDocument } from "../api/types.ts";

/** One page's unsaved edits. The server merges them with whatever else has been saved since `baseVersion`. */
interface PageDraft {
  bot: string;
  page: string;
  title: string;
  baseVersion: number;
  base: WrittenDocument;
  document: WrittenDocument;
}

const STORAGE_KEY = "sdelano-drafts";

let drafts: Record<string, PageDraft> = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
const listeners = new Set<() => void>();

/** Secrets that have been typed, each with the reference that it replaces. They never reach the browser's storage. */
export const typedSecrets = new Map<string, string>();

export const keyOf = ({ bot, page }: Pick<PageDraft, "bot" | "page">) => bot + page;
export const draftAt = (key: string) => drafts[key];

export function storeDraft(key: string, draft: PageDraft | undefined): void {
  const { [key]: _replaced, ...others } = drafts;
  drafts = draft ? { ...others, [key]: draft } : others;
  for (const listener of listeners) listener();
  sessionStorage.setItem(
    STORAGE_KEY,
    JSON.stringify(drafts, (_key, value) => typedSecrets.get(value) ?? value),
  );
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useDrafts = () => useSyncExternalStore(subscribe, () => drafts);

// Drafts outlive a reload, but not the tab. Signing out empties the storage, and has asked already.
addEventListener("beforeunload", (event) => {
  if (Object.keys(drafts).length > 0 && sessionStorage.getItem(STORAGE_KEY)) event.preventDefault();
});
