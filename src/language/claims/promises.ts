import type { Action } from "./actions.ts";
import { spaced, wordsOf } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import type { Case } from "./evidence.ts";
import { phrasePattern } from "./lexicon.ts";
import { isUndone } from "./overtaken.ts";

/** In a promise, the first person singular. */
const BY_THE_BOT = phrasePattern(`
  i я вернусь свяжусь отпишусь отзвонюсь напишу сообщу отвечу перезвоню позвоню наберу маякну дам буду ~м[ыі]н
`);
/** What leaves a record that somebody will act on. */
const LEAVES_WORK: readonly Action[] = ["book", "make", "note", "add", "refund", "move"];
/** It comes with any visit or delivery: «напомним за день», «курьер позвонит». */
const PART_OF_SERVICE = phrasePattern(`
  напомн~ еске remind накануне за_(?:день|час|сутки|полчаса|\\d+|два) курьер~ водител~ мастер~ жүргізуші~ шебер~
  driver courier
`);

const ONCE_PAID = phrasePattern(`
  оплат~ платеж~ деньги поступит придет пройдет payment money arrives clears (?:comes|goes)_through төлем~ түск~ түссе
`);

/** Whether somebody has a reason to write or call, as the reply promises. */
export function isPromiseBacked({ claim, evidence, followsBacked }: Case): boolean {
  const text = spaced(claim.words);
  const isOwn = BY_THE_BOT.test(text) && !followsBacked;
  const leadsToIt = (deed: Deed) => {
    const { call, profile } = deed;
    const { actions, things } = profile;
    if (!call.ok || actions.has("stop") || isUndone(deed, actions, evidence)) return false;
    const leavesWork = actions.size === 0 || LEAVES_WORK.some((action) => actions.has(action));
    if (PART_OF_SERVICE.test(text) && (leavesWork || actions.has("remind"))) return true;
    if (call.settled) return false;
    if (profile.asksForMoney && ONCE_PAID.test(spaced(wordsOf(claim.sentence)))) return true;
    // An earlier hand-over was about something else than what the bot now says that it will find out.
    if (actions.has("tell") || things.has("request") || things.has("callback")) return !(call.earlier && isOwn);
    return actions.has("remind") || (leavesWork && !isOwn && (!call.earlier || followsBacked));
  };
  return evidence.followUpDue || evidence.writes.some(leadsToIt);
}
