import { answerCalls } from "../functions/pipeline.ts";
import { askModel, roundRules } from "./ask.ts";
import { checkRemark, hasBeenCorrected, withholdIfUnbacked } from "./claims.ts";
import { endSilently, giveUp, reply } from "./ending.ts";
import { answerFromFaq } from "./faq.ts";
import { limitReached } from "./limits.ts";
import { askForMissingValue } from "./missing-value.ts";
import { receiptFor } from "./receipt.ts";
import type { Turn } from "./turn.ts";

/**
 * Runs the open turn until it ends or waits for a button. Every step reads its state from the journal, so a turn
 * that was cut short by a crash, or paused for a confirmation, goes on by calling this again.
 */
export async function runTurn(turn: Turn): Promise<void> {
  for (;;) {
    await answerCalls(turn, roundRules(turn));
    if (turn.journal.awaitingButton) return;
    if (turn.isSilenced()) return endSilently(turn);
    checkRemark(turn);

    const readyAnswer = answerFromFaq(turn) ?? receiptFor(turn) ?? askForMissingValue(turn);
    if (readyAnswer) return reply(turn, readyAnswer);
    if (await turn.isOverSpendCap()) return giveUp(turn, "spend_cap_reached");

    const answer = await askModel(turn);
    if (!answer) return giveUp(turn, "model_unavailable");
    if (answer.calls.length > 0) {
      const limit = limitReached(turn.journal.turn);
      if (limit) return giveUp(turn, limit);
      continue;
    }

    const wasCorrected = hasBeenCorrected(turn.journal.turn);
    if (!withholdIfUnbacked(turn, answer)) return reply(turn, { text: answer.text, source: "model" });
    if (wasCorrected) return giveUp(turn, "unbacked_claim");
  }
}
