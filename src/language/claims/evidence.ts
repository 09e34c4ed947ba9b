import { wordsOf } from "./clauses.ts";
import type { ClaimCall, ClaimContext } from "./context.ts";
import { type Details, detailsIn, detailsOfCall, markNumbers } from "./details.ts";
import { thingsIn } from "./lexicon.ts";
import { type Profile, profileOf } from "./profile.ts";
import type { Thing } from "./things.ts";

/** A call, with what its function does. */
export class Deed {
  readonly call: ClaimCall;
  readonly profile: Profile;
  #details?: Details;

  constructor(call: ClaimCall, profile: Profile) {
    this.call = call;
    this.profile = profile;
  }

  get details(): Details {
    this.#details ??= detailsOfCall(this.call);
    return this.#details;
  }
}

/** A context read once, for all the claims of a reply. */
export interface Evidence {
  writers: Profile[];
  /** Oldest first. */
  writes: Deed[];
  reads: Deed[];
  /** Both, in order. */
  deeds: Deed[];
  reports: readonly unknown[];
  request: { words: string[]; details: Details };
  /** The things that the reply and the request name. */
  topic: ReadonlySet<Thing>;
  followUpDue: boolean;
  today?: string;
}

export function gatherEvidence(reply: string, context: ClaimContext): Evidence {
  const { functions, calls, request = "", reports = [], followUpDue = false, today } = context;
  const profiles = new Map(functions.map((fn) => [fn.name, profileOf(fn)]));
  const deeds = calls.flatMap((call) => {
    // A function may have been removed since it was called, and its name still tells what it did.
    if (call.ok && !profiles.has(call.name)) profiles.set(call.name, describeByName(call.name));
    const profile = profiles.get(call.name);
    return profile ? new Deed(call, profile) : [];
  });
  const words = wordsOf(markNumbers(request));
  return {
    writers: [...profiles.values()].filter(({ isWrite }) => isWrite),
    writes: deeds.filter(({ profile }) => profile.isWrite),
    reads: deeds.filter(({ call, profile }) => call.ok && !profile.isWrite),
    deeds,
    reports,
    request: { words, details: detailsIn(words, today) },
    topic: thingsIn([...wordsOf(reply), ...words]),
    followUpDue,
    today,
  };
}

function describeByName(name: string): Profile {
  const isRead = /^(?:get|list|find|search|check|read|look|open)/.test(name);
  return profileOf({ name, description: "", effect: isRead ? "read" : "write" });
}
