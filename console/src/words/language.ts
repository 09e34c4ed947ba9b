const STORAGE_KEY = "sdelano-language";

export const language = localStorage.getItem(STORAGE_KEY) === "en" ? "en" : "ru";

/** Every text is written in both languages at once, so that neither can be missing. */
export const t = (ru: string, en: string) => (language === "ru" ? ru : en);

/** Texts are chosen as modules load, so the page loads again. Unsaved edits outlive that. */
export function switchLanguage(): void {
  localStorage.setItem(STORAGE_KEY, t("en", "ru"));
  location.reload();
}

/** The entry of a table of words. The key may come from outside, and be "constructor". */
export const lookUp = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

export const optionsOf = (table: Record<string, string>) =>
  Object.entries(table).map(([value, label]) => ({ value, label }));
