import { cachedBy } from "../../cached-by.ts";
import { isGrammar, leavesGap, Matcher, termsOf } from "../../language/matcher/index.ts";
import { isAmong, type Term } from "../../language/matcher/lexicon.ts";
import { synonymsOf } from "../../language/matcher/synonyms.ts";
import type { ToolSpec } from "../port.ts";
import { firstSentence, type Slot, slotsOf, spaced } from "./slots.ts";

const PARTINGS = ["pause_reminders", "end_dialog"];
const VERB_ENDING = /(ть|ти|те|ся|сь|[еиаяую]т|шь)$/;

/** A function as this model sees it. */
export interface Skill {
  tool: ToolSpec;
  slots: Slot[];
  /** The words with which it is asked for. What else a message holds may be an argument. */
  wording: Term[];
  /** The words of its name and of what it does. */
  subject: Term[];
  /** It only winds a dialog down. Nobody comes to a bot for it, and it runs with no button. */
  isParting: boolean;
}

export interface Skills {
  all: Skill[];
  matcher: Matcher<Skill>;
}

/** In «сколько стоит чайник» the last word stands for any value, unless another phrase has it too. */
function withoutSampleValue(example: Term[], others: Term[]): Term[] {
  const last = example.at(-1);
  const isSample = last && example.length > 1 && !isGrammar(last) && !VERB_ENDING.test(last.word);
  return isSample && !isAmong(last, others) && synonymsOf(last).length === 0 ? example.slice(0, -1) : example;
}

function skillOf(tool: ToolSpec): Skill {
  const described = termsOf(`${spaced(tool.name)} ${tool.description}`);
  const examples = tool.examples.map(termsOf);
  const slots = slotsOf(tool.parameters);
  // An owner who writes «сколько стоит …» has marked where values go, and has put none in the examples.
  const hasSamples = !tool.examples.some(leavesGap) && slots.some(({ kind }) => kind === "text" || kind === "person");
  const asked = examples.flatMap((example) =>
    hasSamples
      ? withoutSampleValue(example, [...described, ...examples.filter((other) => other !== example).flat()])
      : example,
  );
  const wording = [...described, ...asked];
  const subject = termsOf(`${spaced(tool.name)} ${firstSentence(tool.description)}`);
  return {
    tool,
    slots,
    subject,
    isParting: PARTINGS.includes(tool.name),
    wording: [...wording, ...new Set(wording.flatMap(synonymsOf))],
  };
}

function phrasesOf({ name, description, examples }: ToolSpec): string[] {
  // The later sentences say when to call it, and often when not to.
  const [, whenToCall = ""] = description.match(/(?:когда|если|when|if) ([^.]+)/iu) ?? [];
  const wish = whenToCall.replace(/клиент\p{L}*|просит|хочет|спрашивает|client|asks|wants/giu, "");
  return [spaced(name).replace(/^get /, ""), firstSentence(description), wish, ...examples];
}

export const skillsOf = cachedBy((tools: readonly ToolSpec[]): Skills => {
  const all = tools.map(skillOf);
  return { all, matcher: new Matcher(all.map((skill) => ({ value: skill, phrases: phrasesOf(skill.tool) }))) };
});
