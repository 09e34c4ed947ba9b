import { isSameWord, isSlip, type QuestionWord, readQuestion } from "./matcher/question.ts";
import { words } from "./words.ts";

// Room for a greeting and thanks around the longest stored question.
const COURTESY_CHARS = 120;

export interface FaqEntry {
  questions: string[];
  answer: string;
}

/** A word of a stored question. */
interface Stored extends QuestionWord {
  question: Stored[];
  answer: string;
}

function addTo(index: Map<string, Stored[]>, key: string, word: Stored): void {
  const known = index.get(key);
  if (known) known.push(word);
  else index.set(key, [word]);
}

/** The answer whose questions hold every word said, and one of which was said in full. */
function chooseAnswer(readings: Stored[][]): string | undefined {
  const heard = new Set(readings.flat());
  const [rarest = []] = readings.toSorted((a, b) => a.length - b.length);
  const answers = new Set(rarest.map(({ answer }) => answer));
  const asked = [...heard].filter(
    ({ question, answer }) =>
      answers.has(answer) &&
      question.every((word) => heard.has(word)) &&
      readings.every((reading) => reading.some((word) => word.answer === answer)),
  );
  const longest = Math.max(...asked.map(({ question }) => question.length));
  const best = new Set(asked.filter(({ question }) => question.length === longest).map(({ answer }) => answer));
  return best.size === 1 ? [...best][0] : undefined;
}

/**
 * Gives the stored answer when a whole message, greetings aside, is one of the questions. A wrong answer is worse
 * than none, so one word that the entry's questions lack is enough to refuse.
 */
export function createFaq(entries: readonly FaqEntry[]): (message: string) => string | undefined {
  const byStem = new Map<string, Stored[]>();
  const byEnds = new Map<string, Stored[]>();
  const endsOf = ({ word }: QuestionWord) => word.charAt(0) + word.slice(-2);
  /** Questions such as «Привет», which are nothing but words that others may leave out. */
  const bare = new Map<string, string>();
  let longest = 0;
  for (const { questions, answer } of entries) {
    for (const text of questions) {
      const question: Stored[] = [];
      question.push(...readQuestion(text).map((word) => ({ ...word, question, answer })));
      for (const word of question) {
        addTo(byStem, word.stem, word);
        addTo(byEnds, endsOf(word), word);
      }
      if (question.length === 0 && words(text).length > 0) bare.set(words(text).join(" "), answer);
      longest = Math.max(longest, text.length);
    }
  }

  return (message) => {
    if (message.length > longest + COURTESY_CHARS) return undefined;
    const said = readQuestion(message);
    if (said.length === 0) return bare.get(words(message).join(" "));
    const readings: Stored[][] = [];
    let hasSlipped = false;
    for (const word of said) {
      const alike = byEnds.get(endsOf(word)) ?? [];
      const forms = byStem.get(word.stem) ?? alike;
      let reading = forms.filter((stored) => isSameWord(word, stored, word === said[0]));
      if (reading.length === 0 && !hasSlipped) {
        reading = alike.filter((stored) => isSlip(word, stored));
        hasSlipped = true;
      }
      if (reading.length === 0) return undefined;
      readings.push(reading);
    }
    return chooseAnswer(readings);
  };
}
