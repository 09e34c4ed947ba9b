import { oddsOfClaim } from "./classifier.ts";
import { type Clause, isPersonal } from "./clauses.ts";
import { BACKGROUND, NEGATION, ONLY_TALK, UNREAL } from "./english-words.ts";
import type { Assertion } from "./grammar.ts";
import { isAboutTheWorld } from "./impersonal.ts";
import { hasKazakhAct } from "./kazakh.ts";
import { actionsNamedBy, meaningOf, phrasePattern } from "./lexicon.ts";
import { formOf } from "./russian-forms.ts";

/** In log-odds, chosen on businesses that were left out of training. */
const ODDS = {
  // Where the grammars found nothing.
  sureGuess: 2,
  guess: 0.1,
  faintGuess: -1,
  // Where they were in doubt, with a verb of the lexicon or with another.
  settlesKnown: 0,
  settlesUnknown: 0.7,
  // Where they found a claim: one that names no client or has an unknown verb, or any other.
  raisesDoubt: -1,
  dropsWeak: -3,
  overrules: -4.5,
};
/** It denies, offers, asks, orders or only tells of looking. */
const NOT_A_STATEMENT = phrasePattern(`
  не нет нельзя ни могу можно нужн~ надо давайте будет будут ~[иье]те ~[иье]тесь
  let please what which how (?:i|we)_will (?<=^_)(?:are|is|do|did)_(?:you|it|there)
  понял~ получил~ алдым услышал~ наш(?:ел|ла) посмотрел~ проверил~ түсіндім таптым тексердім found checked understand
  емес жоқ~ керек ~[мбп][ае](?:[дт][ыі]|[ғг][ае]н|й)(?:[мқк]|мын|мін|[дт][ыі])? ~[ае]й[ыі]н ~[ае]м[ыі][нз](?=_$) ~[лн][ае]д[ыі](?=_$)
`);

/** A grammar has seen what the clause says and found it innocent, by its subject or its tense. */
function isRuledOut({ words, text }: Clause): boolean {
  const hasRussianAct = words.some((word) => /past|participle|present/.test(formOf(word) ?? ""));
  if (hasRussianAct || hasKazakhAct(words) || NOT_A_STATEMENT.test(text)) return true;
  const firm = text.replace(/ (?:will|should) (?:now|be there|be here|arrive)/, "");
  return [NEGATION, UNREAL, BACKGROUND, ONLY_TALK].some((pattern) => pattern.test(firm));
}

function guess(clauses: readonly Clause[], at: number): Assertion | undefined {
  const clause = clauses[at] as Clause;
  const odds = oddsOfClaim(clauses, at);
  if (odds <= ODDS.faintGuess || isRuledOut(clause)) return undefined;
  const actions = actionsNamedBy(clause.words.filter((word) => meaningOf(word).things.length === 0));
  return { voice: "state", actions, isGuess: true, isDoubtful: odds < ODDS.sureGuess, isFaint: odds < ODDS.guess };
}

function weigh(found: Assertion, clauses: readonly Clause[], at: number): Assertion | undefined {
  const { words } = clauses[at] as Clause;
  const odds = oddsOfClaim(clauses, at);
  const isKnown = found.actions.length > 0;
  const object = words.filter((word) => word !== found.verb);
  const wasDoubtful = found.isDoubtful || isAboutTheWorld(found, object);
  const isWeak = wasDoubtful || (found.verb && (!isKnown || (found.voice === "state" && !isPersonal(words))));
  if (odds < (isWeak ? ODDS.dropsWeak : ODDS.overrules)) return undefined;
  if (wasDoubtful) return { ...found, isDoubtful: odds < (isKnown ? ODDS.settlesKnown : ODDS.settlesUnknown) };
  return isWeak && odds < ODDS.raisesDoubt ? { ...found, isDoubtful: true } : found;
}

/** Weighs what the grammars found in each clause against the classifier, which also knows claims with no verb. */
export function withSecondOpinion(
  clauses: readonly Clause[],
  assertions: readonly (Assertion | undefined)[],
): (Assertion | undefined)[] {
  return clauses.map((clause, at) => {
    const found = assertions[at];
    if (clause.isUnasserted || found?.voice === "promise") return found;
    return found ? weigh(found, clauses, at) : guess(clauses, at);
  });
}
