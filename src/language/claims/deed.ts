import { type Contents, contentsOf } from "./backing/contents.ts";
import type { ClaimCall } from "./context.ts";
import { type Details, detailsOfLeaves } from "./details.ts";
import { type Leaf, leavesOf } from "./leaves.ts";
import type { Profile } from "./profile.ts";

const FORMER_KEY = /^(?:was|old|(?:old|previous)_?(?:date|time|start|slot)\w*)$/i;
// When a write was made says nothing of the day that it is for.
const TIMESTAMP_KEY =
  /^(?:at|now|timestamp|(?:created|updated|modified|expires|sent|paid|cancell?ed).?(?:at|on|date|time)?)$/i;

/** What has been read from a call so far. */
interface Reading {
  result: unknown;
  details?: { now: Details; former: Details };
  contents?: Contents;
}

// A dialog gives the same objects again with each reply.
const readings = new WeakMap<object, Reading>();

function readingOf({ arguments: request, result }: ClaimCall): Reading {
  if (typeof request !== "object" || request === null) return { result };
  let reading = readings.get(request);
  if (!reading || reading.result !== result) {
    reading = { result };
    readings.set(request, reading);
  }
  return reading;
}

const isFormer = ({ key, parents }: Leaf) => FORMER_KEY.test(parents[0] ?? key);

/** A call or a report, at its place in the dialog. */
export interface News {
  /** How many writes came before it. */
  readonly writesBefore: number;
  readonly details: Details;
}

/** A call, with what its function does. */
export class Deed implements News {
  readonly call: ClaimCall;
  readonly profile: Profile;
  readonly writesBefore: number;
  #reading?: Reading;

  constructor(call: ClaimCall, profile: Profile, writesBefore: number) {
    this.call = call;
    this.profile = profile;
    this.writesBefore = writesBefore;
  }

  #readDetails() {
    this.#reading ??= readingOf(this.call);
    if (!this.#reading.details) {
      const given = leavesOf(this.call.result).filter(({ key }) => !this.profile.isWrite || !TIMESTAMP_KEY.test(key));
      const leaves = [...leavesOf(this.call.arguments), ...given];
      const now = detailsOfLeaves(leaves.filter((leaf) => !isFormer(leaf)));
      this.#reading.details = { now, former: detailsOfLeaves(leaves.filter(isFormer)) };
    }
    return this.#reading.details;
  }

  get details(): Details {
    return this.#readDetails().now;
  }

  /** What it says that its record was before: `was`, `old_date`. */
  get formerDetails(): Details {
    return this.#readDetails().former;
  }

  get contents(): Contents {
    this.#reading ??= readingOf(this.call);
    this.#reading.contents ??= contentsOf(this.call);
    return this.#reading.contents;
  }
}
