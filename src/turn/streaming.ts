import { hasWriteInDoubt } from "../journal/journal.ts";
import { hideValues } from "../journal/masking.ts";
import { splitSentences } from "../language/sentences.ts";
import { visibleText } from "../models/visible-text.ts";
import { unbackedClaimsIn } from "./claims.ts";
import { withRemarks } from "./rounds.ts";
import type { Turn } from "./turn.ts";

const DRAFT_INTERVAL_MS = 1000;

/** The whole sentences at the start of a growing text that the client may already see. */
function releasable(turn: Turn, raw: string): string {
  const sentences = splitSentences(visibleText(raw).text).slice(0, -1);
  while (sentences.length > 0 && unbackedClaimsIn(turn, sentences.join("")).length > 0) sentences.pop();
  return hideValues(sentences.join("").trim(), turn.bot.secrets);
}

/** Shows a streamed reply as it grows. A reply that is ready within the first interval is sent just once. */
export function releaseBySentences(turn: Turn): (textSoFar: string) => void {
  let nextAt = performance.now() + DRAFT_INTERVAL_MS;
  let shown = "";
  return (raw) => {
    // What is said of an unknown outcome is checked only once it is whole.
    if (performance.now() < nextAt || hasWriteInDoubt(turn.journal.turn)) return;
    const text = releasable(turn, raw);
    const hasGrown = text !== "" && text !== shown;
    nextAt = performance.now() + (hasGrown ? DRAFT_INTERVAL_MS : DRAFT_INTERVAL_MS / 10);
    if (!hasGrown) return;
    shown = text;
    turn.showDraft(withRemarks(turn.journal.turn, text));
  };
}
