import { HOUR_MS, MINUTE_MS } from "../../durations.ts";
import type { StoredRecord } from "../../functions/services.ts";
import type { Connection, IntegrationHost } from "../port.ts";
import { toMinor } from "./money.ts";
import { alertOwner, newsOf } from "./news.ts";
import { creditOrder, showOnOrder } from "./orders.ts";
import { ownerWords } from "./owner-words.ts";
import { isJudged, type Objection, PAYMENTS, type Payment, STAGE, stageOf } from "./payment.ts";
import type { Fetched, Provider } from "./port.ts";

/** Our key for a payment, by the provider's id. */
const IDS = "_payment_ids";
// An invoice lives for a day, and may be paid just after it has expired.
const WATCH_MS = 48 * HOUR_MS;
const POLL_MS = { least: 15_000, most: 30 * MINUTE_MS, shareOfAge: 0.1 };
const MAX_ID_CHARS = 64;

type Entry = StoredRecord<Payment>;

/** The payments of one bot. A notification, a poll and a client's question all go through `sync`. */
export class Ledger {
  readonly provider: Provider;
  readonly #host: IntegrationHost;

  constructor(provider: Provider, host: IntegrationHost) {
    this.provider = provider;
    this.#host = host;
  }

  get(key: string): Promise<Entry | undefined> {
    return this.#host.records.get<Payment>(PAYMENTS, key);
  }

  /** A client's payments, the newest first. */
  async of(owner = ""): Promise<Entry[]> {
    const entries = await this.#host.records.list<Payment>(PAYMENTS, { owner });
    return entries.sort((a, b) => b.value.createdAt.localeCompare(a.value.createdAt));
  }

  /** Changes a payment, and tells its dialog of a new status. `change` runs again if another process got in between. */
  async update(key: string, change: (entry: Entry) => Partial<Payment> | Promise<Partial<Payment>>): Promise<Payment> {
    const { records, post, document } = this.#host;
    for (;;) {
      const entry = await this.get(key);
      if (!entry) throw new Error(`Payment ${key} has been erased`);
      const { value, owner, version } = entry;
      const payment = { ...value, ...(await change(entry)) };
      if (JSON.stringify(payment) === JSON.stringify(value)) return value;

      // The news goes first, under a key that is taken once: a crash here can neither lose nor double it.
      const isNews = payment.status !== value.status && payment.providerId;
      const news = isNews && newsOf(key, payment, document);
      const occasion = isJudged(payment) ? "arrived" : payment.status;
      if (news) await post(payment.dialogId, `payment/${key}/${occasion}`, news);
      const index = payment.providerId ? [{ collection: IDS, key: payment.providerId, value: key, owner }] : [];
      const stored = { collection: PAYMENTS, key, value: payment, ifVersion: version };
      if (await records.apply([stored, ...index, ...(await showOnOrder(records, key, payment))])) return payment;
    }
  }

  /** Fetches a payment back with our own key, and brings the record and the dialog up to date. */
  async sync(entry: Entry, signal?: AbortSignal, id = entry.value.providerId): Promise<Payment> {
    if (!id || entry.value.provider !== this.provider.name) return entry.value;
    const fetched = await this.provider.fetch(id, signal);
    const isOurs = fetched.reference ? fetched.reference === entry.key : id === entry.value.providerId;
    return isOurs ? this.update(entry.key, (current) => this.#changesFrom(fetched, current)) : entry.value;
  }

  /** Starts polling. It is called before a request is sent, so a lost answer cannot hide what follows from it. */
  async watch(key: string, dialogId: string): Promise<string> {
    const now = this.#host.now();
    await this.#poll(key, dialogId, now + POLL_MS.least);
    return new Date(now + WATCH_MS).toISOString();
  }

  readonly webhook: NonNullable<Connection["webhook"]> = async (request) => {
    const notification = this.provider.readNotification(request);
    if (notification === "forged") return 403;
    if (notification === "irrelevant" || notification.id.length > MAX_ID_CHARS) return 200;
    const { records, jobs, now } = this.#host;
    const { id, reference = "", isTest } = notification;
    const entry = (await this.get(reference)) ?? (await this.get((await records.get<string>(IDS, id))?.value ?? ""));
    if (!entry) return 200;
    const { key, value } = entry;
    // A sandbox numbers its invoices apart, so only our own key shows which payment the flag is about.
    if (isTest !== undefined && key === reference)
      await this.update(key, (current) => ({ isTest: current.value.isTest || isTest }));
    const job = { key: `payment_notified/${key}`, kind: "payment_notified", dialogId: value.dialogId };
    await jobs.schedule({ ...job, dueAt: now(), data: { key, id } });
    return 200;
  };

  readonly jobs: NonNullable<Connection["jobs"]> = {
    payment_notified: async ({ data }) => {
      const { key, id } = data as { key: string; id: string };
      const entry = await this.get(key);
      if (entry) await this.sync(entry, undefined, id);
    },
    payment_poll: async ({ data }) => {
      const entry = await this.get(String(data));
      if (!entry || this.#isSettled(entry.value)) return;
      const { key, value } = entry;
      const now = this.#host.now();
      const leftMs = Date.parse(value.watchUntil) - now;
      // The next poll is planned first, so that an outage at the provider does not end the polling.
      const pauseMs = Math.min(Math.max((WATCH_MS - leftMs) * POLL_MS.shareOfAge, POLL_MS.least), POLL_MS.most);
      if (leftMs > 0) await this.#poll(key, value.dialogId, now + pauseMs);
      const { status } = await this.sync(entry);
      if (leftMs > 0 || status !== "refunding") return;
      const events = [alertOwner(ownerWords(this.#host.document).refundStuck(key))];
      await this.#host.post(value.dialogId, `payment/${key}/stuck`, { events });
    },
  };

  #poll(key: string, dialogId: string, dueAt: number): Promise<void> {
    return this.#host.jobs.schedule({ key: `payment_poll/${key}`, kind: "payment_poll", dialogId, dueAt, data: key });
  }

  #isSettled({ status, providerId, refundKey }: Payment): boolean {
    if (status === "refunded") return true;
    if (stageOf(status) > STAGE.unpaid) return !refundKey;
    return status !== "pending" && status !== "creating" && !(this.provider.revives && providerId);
  }

  async #changesFrom(fetched: Fetched, entry: Entry): Promise<Partial<Payment>> {
    const { value } = entry;
    const stage = stageOf(fetched.status);

    const isStale = stage < stageOf(value.status) || (stage === STAGE.arrived && isJudged(value));
    // A resend can leave two invoices under one key, the first of them dead. The one with money is the one that counts.
    const isTwin = value.providerId && value.providerId !== fetched.id && stage <= stageOf(value.status);
    if (isStale || isTwin) return {};
    const verdict = fetched.status === "paid" ? await this.#judge(fetched, entry) : { status: fetched.status };
    return {
      ...verdict,
      providerId: fetched.id,
      url: value.url ?? fetched.url,
      refunded: fetched.refunded || undefined,
    };
  }

  async #judge(fetched: Fetched, entry: Entry): Promise<Pick<Payment, "status" | "objection" | "problem">> {
    const objection = await this.#objectionTo(fetched, entry);
    const objections = ownerWords(this.#host.document).objections(`${fetched.amount} ${fetched.currency}`);
    return { status: objection ? "disputed" : "paid", objection, problem: objection && objections[objection] };
  }

  async #objectionTo({ amount, currency, isTest }: Fetched, entry: Entry): Promise<Objection | undefined> {
    const { value } = entry;
    if (!this.provider.testMode) {
      if (isTest || value.isTest) return "test_payment";
      if ((isTest ?? value.isTest) === undefined) return "may_be_test";
    }
    if (toMinor(amount) !== toMinor(value.amount) || currency !== value.currency) return "other_amount";
    return value.quantity ? undefined : creditOrder(this.#host.records, entry);
  }
}
