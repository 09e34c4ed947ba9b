import type { ClaimFunction } from "./context.ts";
import { listedIdsIn } from "./details.ts";
import type { Assertion, Voice } from "./grammar.ts";
import { oddsOfExpecting } from "./implied-booking.ts";
import { type Opinion, opinionsOn } from "./model/index.ts";
import { isOnlyOffered } from "./offers.ts";
import { type OwnerPhrase, ownerOfPhraseIn } from "./owner-phrases.ts";
import type { Mark } from "./settings.ts";
import { type Act, actAt, type Statement, statementsOf } from "./statements.ts";
import { conjunctsOf, surroundingsOf } from "./surroundings.ts";

/** A clause that may claim an action. */
export interface Claim extends Act {
  sentence: string;
  opinion: Opinion;
  /** The log-odds that it claims anything, by the network and the grammars together. */
  odds: number;
  /** A grammar found it too, so its verb and voice are known. */
  isParsed: boolean;
  /** Its clause, and those around it that claim nothing themselves. */
  surroundings: readonly string[];
  /** The next clause of its sentence, such as "until February 25". */
  sequel: readonly string[];
  /** «Заказы 1244 и 1245» needs a call for each. */
  listedIds: readonly string[];
  /** So does each of these: «и на субботу». */
  alsoFor: readonly string[][];
  /** «Готово», with no word of what. */
  isBare: boolean;
  /** The function to which the owner gave this phrase. */
  owner?: ClaimFunction;
}

/** Below these log-odds, no journal makes a clause a claim. */
const FAINTEST_ODDS = -1.5;
/** What the grammars add to the network's log-odds. Chosen on the tuning corpus. */
const GRAMMAR = {
  sure: 1,
  sureOfOwnAct: 3,
  sureOfPayment: 2,
  foundNothing: -0.5,
  /** Beside a clause with a verb, one with none is most often its detail. */
  foundAnother: -2.5,
};
/** Numbers alone claim nothing. "Numbered" and "cur" stand for their signs. */
const HAS_WORD = / (?!numbered |cur )[^\d ]{2}/;
const HEDGES: readonly Mark[] = ["unasserted", "consequence", "besideCondition", "proposed", "readBack"];

/** The grammars are surer of a past tense and of who acted, and the network of what is under way or promised. */
function voiceOf(opinion: Opinion, parsed?: Assertion): Voice {
  return parsed && parsed.voice !== "doing" && parsed.voice !== "promise" ? parsed.voice : opinion.voice();
}

/** The network has learnt from the grammars, but now and then passes over what they are sure of. */
function oddsByGrammar({ assertion, isSentenceParsed, marks }: Statement): number {
  if (!assertion) return isSentenceParsed ? GRAMMAR.foundAnother : GRAMMAR.foundNothing;
  if (assertion.isDoubtful || assertion.actions.length === 0 || marks.some((mark) => HEDGES.includes(mark))) return 0;
  if (assertion.actions.includes("pay")) return GRAMMAR.sureOfPayment;
  return assertion.voice === "did" ? GRAMMAR.sureOfOwnAct : GRAMMAR.sure;
}

function oddsOf(statement: Statement, opinion: Opinion): number {
  return Math.max(opinion.odds + oddsByGrammar(statement), oddsOfExpecting(statement.clause.text));
}

/** Every clause of a reply that may say something was done, is being done or will be followed up. */
export function findClaims(reply: string, phrases: readonly OwnerPhrase[] = []): Claim[] {
  const statements = statementsOf(reply);
  const opinionAt = opinionsOn(statements);
  return statements.flatMap((statement, at) => {
    const { sentence, clause, assertion } = statement;
    if ((clause.end === "?" && !assertion) || !HAS_WORD.test(clause.text)) return [];
    const opinion = opinionAt(at);
    const owner = clause.isUnasserted || clause.isConsequence ? undefined : ownerOfPhraseIn(clause, phrases);
    const odds = owner ? Number.POSITIVE_INFINITY : oddsOf(statement, opinion);
    if (odds < FAINTEST_ODDS) return [];
    const voice = owner ? "done" : voiceOf(opinion, assertion);
    if (voice === "promise" && isOnlyOffered(statements, at)) return [];
    const surroundings = surroundingsOf(statements, at);
    const next = statements[at + 1];
    return {
      ...actAt(statements, at),
      voice,
      sentence: sentence.trim(),
      opinion,
      odds,
      isParsed: assertion !== undefined,
      surroundings,
      sequel: next?.sentenceAt === statement.sentenceAt ? next.clause.words : [],
      listedIds: listedIdsIn(surroundings),
      alsoFor: conjunctsOf(statements, at),
      isBare: !owner && assertion?.voice === "done" && assertion.actions.length === 0 && !assertion.verb,
      owner,
    };
  });
}
