import { detectLanguage, type Language } from "../../language/language.ts";
import { isObject } from "../../net/json.ts";
import type { Choice } from "./choices.ts";
import type { Asked } from "./fill.ts";
import { type Line, lines } from "./lines.ts";
import { wordResult } from "./results.ts";
import type { Skill, Skills } from "./skills.ts";
import { capitalised, firstSentence, type SlotKind, spaced } from "./slots.ts";
import type { Remark, Step } from "./step.ts";

const MAX_ABILITIES = 12;

const QUESTION_BY_KIND: Partial<Record<SlotKind, Line>> = { name: "askName", phone: "askPhone", when: "askWhen" };

const wordRemark = (remark: Remark, language: Language) =>
  typeof remark === "string" ? lines[remark][language] : remark.text;

const numbered = (choices: readonly Choice[]) => choices.map(({ label }, index) => `${index + 1}) ${label}`);

function wordQuestion({ slot, choices }: Asked, language: Language): string[] {
  if (choices.length > 0) return [lines.choose[language], ...numbered(choices)];
  const line = QUESTION_BY_KIND[slot.kind];
  if (line) return [lines[line][language]];
  const name = spaced(slot.name);
  const label = language === "en" && detectLanguage(slot.label ?? "") ? name : (slot.label ?? name);
  if (slot.kind === "boolean") return [`${label}: ${lines.yesOrNo[language]}`];
  return [`${lines.give[language]} ${label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}.`];
}

/** An example in the client's language shows what to write, which a description does not. */
function abilityOf({ tool }: Skill, language: Language): string {
  const example = tool.examples.find((phrase) => detectLanguage(phrase) === language);
  return `• ${example ? `«${capitalised(example)}»` : firstSentence(tool.description)}`;
}

function wordHelp(remark: Line, { all }: Skills, language: Language): string[] {
  const opening = `${lines[remark][language]} ${lines.noAi[language]}`;
  const abilities = all
    .filter(({ isParting }) => !isParting)
    .slice(0, MAX_ABILITIES)
    .map((skill) => abilityOf(skill, language));
  if (abilities.length === 0) return [opening];
  // The closing question tells the turn that no particular answer is awaited, so the FAQ may take the next message.
  return [`${opening} ${lines.abilities[language]}`, ...abilities, lines.howToHelp[language]];
}

function wordReport({ tool }: Skill, result: unknown, language: Language): string[] {
  // A background call has only been queued.
  if (isObject(result) && result.status === "accepted") return [lines.accepted[language]];
  const details = wordResult(result, language);
  if (tool.effect === "write") return [lines.done[language], ...details];
  return details.length > 0 ? details : [lines.nothing[language]];
}

function linesOf(step: Step, skills: Skills, language: Language): string[] {
  switch (step.kind) {
    case "call":
      return [];
    case "several":
      return [step.steps.map((each) => wordStep(each, skills, language)).join("\n\n")];
    case "ask":
      return [...(step.remark ? [wordRemark(step.remark, language)] : []), ...wordQuestion(step.asked, language)];
    case "which":
      return [lines.which[language], ...numbered(step.choices)];
    case "report":
      return wordReport(step.task.skill, step.result, language);
    case "help":
      return wordHelp(step.remark, skills, language);
    default:
      return [wordRemark(step.remark, language)];
  }
}

export const wordStep = (step: Step, skills: Skills, language: Language) => linesOf(step, skills, language).join("\n");
