export const LANGUAGES = ["ru", "kk", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

const KAZAKH_LETTER = /[әғқңөұүһі]/iu;
// Common Kazakh words that are spelt with Russian letters alone.
const KAZAKH_WORD =
  /(?<!\p{L})(рахмет|керек|тапсырыс\p{L}*|салем|кайда|калай|жаксы|болады|маган|жазыл\p{L}*|келе|\p{L}+(амын|аймын|еймин))(?!\p{L})/iu;
const CYRILLIC_WORD = /[а-яё]{3}/iu;
// A Latin product name in a Russian dialog is not English: it takes a word of English grammar.
const ENGLISH_WORD =
  /\b(the|is|are|my|i|you|me|we|where|what|when|how|please|hello|hi|thanks|can|want|need|cancel|order|book|help|not|any|and|this|that|your|with)\b/i;

/** The language that a text clearly shows, or undefined for digits, names and the like. */
export function detectLanguage(text: string): Language | undefined {
  if (KAZAKH_LETTER.test(text) || KAZAKH_WORD.test(text)) return "kk";
  if (CYRILLIC_WORD.test(text)) return "ru";
  return ENGLISH_WORD.test(text) ? "en" : undefined;
}
