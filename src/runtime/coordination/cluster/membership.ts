import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { beat, claimPosts, DEAD_AFTER_MS, join, leave, resignPost } from "../../../store/cluster.ts";
import { Conflict, type Database } from "../../../store/database.ts";
import { SerialRuns } from "../serial-runs.ts";

const BEAT_MS = 1000;
// We give ourselves up before the others may.
const DOUBT_AFTER_MS = DEAD_AFTER_MS - BEAT_MS;
// After the database was away everybody looks dead. The old leaders get time to record what they have just sent.
const GRACE_MS = 3000;

interface Post {
  duty(signal: AbortSignal): Promise<void>;
  held?: { controller: AbortController; finished: Promise<void> };
}

/**
 * This process's place among the others: a heartbeat, and the posts that it holds while that beats. Unlike a lock
 * on a connection, a post is lost by a process that is only frozen.
 */
export class Membership {
  id = randomUUID();
  readonly #db: Database;
  readonly #log: Logger;
  readonly #posts = new Map<string, Post>();
  readonly #beats = new SerialRuns(() => this.#beat());
  readonly #timer = setInterval(() => this.#beats.request("beat"), BEAT_MS).unref();
  #term = 0;
  /** Undefined while we are not a member. */
  #seenAt?: number;
  #mayClaimAt = 0;

  constructor(db: Database, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  async start(): Promise<void> {
    this.#beats.request("beat");
    await this.#beats.idle();
  }

  /** Looks at the clock instead of waiting for the timer: after a freeze, other code may run first. */
  term(): number {
    if (this.#seenAt !== undefined && Date.now() - this.#seenAt > DOUBT_AFTER_MS) this.#giveUp();
    return this.#term;
  }

  lead(name: string, duty: Post["duty"]): () => Promise<void> {
    const post: Post = { duty };
    this.#posts.set(name, post);
    this.#beats.request("beat");
    return async () => {
      this.#posts.delete(name);
      post.held?.controller.abort();
      await post.held?.finished;
      await this.#beats.idle();
      // If this fails, the post passes on when our heartbeat stops, or we claim it again.
      await this.#db.write([resignPost(this.#db, this.id, name)]).catch(() => {});
    };
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beats.idle();
    await this.#db.write([leave(this.#db, this.id)]).catch(() => {});
  }

  #giveUp(): void {
    this.#log.warn("this process lost touch with the others, and gives up what it held");
    this.#seenAt = undefined;
    this.#term++;
    this.id = randomUUID();
    for (const { held } of this.#posts.values()) held?.controller.abort();
  }

  async #beat(): Promise<void> {
    const term = this.term();
    const began = Date.now();
    const isJoining = this.#seenAt === undefined;
    try {
      await this.#db.write(isJoining ? join(this.#db, this.id) : [beat(this.#db, this.id)]);
      if (term !== this.term()) return;
      this.#seenAt = began;
      if (isJoining && term > 0) this.#mayClaimAt = Date.now() + GRACE_MS;
      await this.#claimPosts(term);
    } catch (error) {
      if (error instanceof Conflict && term === this.#term) this.#giveUp();
      this.#mayClaimAt = Date.now() + BEAT_MS + GRACE_MS;
    }
  }

  async #claimPosts(term: number): Promise<void> {
    const vacant = [...this.#posts].filter(([, post]) => !post.held).map(([name]) => name);
    if (vacant.length === 0 || Date.now() < this.#mayClaimAt) return;
    for (const name of await claimPosts(this.#db, this.id, vacant)) {
      const post = this.#posts.get(name);
      if (!post || term !== this.term()) continue;
      const controller = new AbortController();
      const finished = post.duty(controller.signal).finally(() => {
        post.held = undefined;
      });
      post.held = { controller, finished };
    }
  }
}
