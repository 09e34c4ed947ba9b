// A sentence ends at a line break, or at closing punctuation that is followed by a space and no small letter.
const SENTENCE_END = /\n+|(?<![.!?…])[.!?…]+[»")*_]*[ \t]+(?=[^\s\p{Ll}])/gu;

/** Splits text into sentences. Each keeps its trailing space, so joining them gives the text back. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length;
    sentences.push(text.slice(start, end));
    start = end;
  }
  if (start < text.length) sentences.push(text.slice(start));
  return sentences;
}
