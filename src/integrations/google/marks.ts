import { createHash } from "node:crypto";

/** What a write leaves in the owner's data, so that it can be found after a lost answer. A valid event id too. */
export const markOf = (idempotencyKey: string) =>
  createHash("sha256").update(idempotencyKey).digest("hex").slice(0, 12);

export const showMark = (mark: string) => `#${mark}`;
export const marksIn = (text: string) => [...text.matchAll(/#([\da-f]{12})\b/g)].map(([, mark]) => `${mark}`);
