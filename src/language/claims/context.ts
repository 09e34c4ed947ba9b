export interface ClaimFunction {
  name: string;
  description?: string;
  /** The default is "write". */
  effect?: "read" | "write";
  /** The owner's own words for saying that this function was done. */
  claims?: readonly string[];
}

export interface ClaimCall {
  name: string;
  /** False for a call that failed, was refused, waits for a button or has an unknown outcome. */
  ok: boolean;
  /** It was made before the current turn. */
  earlier?: boolean;
  /** Staff have dealt with it since, or it is old, so it gives nobody a reason to write to the client. */
  settled?: boolean;
  arguments?: unknown;
  result?: unknown;
}

/** What is known besides calls. */
export interface ClaimReport {
  /** A text from staff or the platform, or a verified fact as an object. */
  content: unknown;
  /** How many of the calls had been made by then. Later ones may have overtaken it. The default is none. */
  callsBefore?: number;
}

/** What a reply is checked against. Only `functions` is read unless the reply claims something. */
export interface ClaimContext {
  functions: readonly ClaimFunction[];
  /** Oldest first. */
  calls: readonly ClaimCall[];
  /** The client's latest words, which may ask for something that an earlier call did not do. */
  request?: string;
  reports?: readonly ClaimReport[];
  /** Somebody or something will write to the client later, so the bot may promise that. */
  followUpDue?: boolean;
  /** The client's date, like "2027-01-15". Without it, "today" and "tomorrow" are not compared with calls. */
  today?: string;
}

export interface UnbackedClaim {
  sentence: string;
  /** The function that would have backed it, if the bot has one. */
  likelyFunction?: string;
}
