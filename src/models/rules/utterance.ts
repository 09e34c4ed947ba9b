import { type Term, termOf } from "../../language/matcher/lexicon.ts";
import { words } from "../../language/words.ts";

// A word or number with what is glued inside it: "1.5", "v2.0.1", "A-17", "e-mail".
const TOKEN = /[\p{L}\p{N}]+(?:(?:[-_.@]|(?<=\d)[,:](?=\d))[\p{L}\p{N}]+)*/gu;

// A request is made in its first lines, and a pasted document should cost no more than one.
const MAX_TOKENS = 100;

export interface Token extends Term {
  /** As it was typed. */
  text: string;
  lower: string;
  /** Its place among the tokens. */
  place: number;
  start: number;
  end: number;
}

/** A client's message, from which values are taken one by one. No word gives two values. */
export class Utterance {
  readonly text: string;
  readonly tokens: Token[];
  readonly #taken = new Set<Token>();

  constructor(text: string) {
    const found = [...text.matchAll(TOKEN)];
    this.text = text.slice(0, found[MAX_TOKENS]?.index);
    this.tokens = found.slice(0, MAX_TOKENS).map(({ 0: typed, index: start }, place) => {
      const lower = words(typed).join("-");
      return { ...termOf(lower), text: typed, lower, place, start, end: start + typed.length };
    });
  }

  /** The tokens that no value has taken yet. */
  get free(): Token[] {
    return this.tokens.filter((token) => this.isFree(token));
  }

  /** The message with the taken tokens blanked, so that places in it stay the same. */
  get rest(): string {
    const blank = (text: string, { start, end }: Token) =>
      text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
    return [...this.#taken].reduce(blank, this.text);
  }

  isFree(token: Token): boolean {
    return !this.#taken.has(token);
  }

  beside(token: Token, offset: number): Token | undefined {
    return this.tokens[token.place + offset];
  }

  /** Takes tokens, and gives the text from the first to the last. */
  take(tokens: readonly Token[]): string | undefined {
    for (const token of tokens) this.#taken.add(token);
    return tokens.length > 0 ? this.text.slice(tokens[0]?.start, tokens.at(-1)?.end) : undefined;
  }

  /** Takes a piece of the free text. */
  takeText(piece: string | undefined): string | undefined {
    if (!piece) return undefined;
    const at = this.rest.indexOf(piece);
    this.take(this.free.filter(({ start, end }) => at >= 0 && end > at && start < at + piece.length));
    return piece;
  }

  /** The free tokens that follow one another from `first`, within one clause and while `belongs` holds. */
  runFrom(first: Token | undefined, belongs: (token: Token) => boolean = () => true): Token[] {
    const run: Token[] = [];
    for (let token = first; token && this.isFree(token) && belongs(token); token = this.beside(token, 1)) {
      if (run.length > 0 && /[,;.!?\n]/.test(this.text.slice(run.at(-1)?.end, token.start))) break;
      run.push(token);
    }
    return run;
  }
}
