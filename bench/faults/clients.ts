import { setTimeout as sleep } from "node:timers/promises";
import { FakeMax, type MaxMessage } from "../../src/testing/fake-max.ts";
import type { Dice } from "./dice.ts";
import type { Member } from "./fleet.ts";
import { ERRANDS, type Errand, orderIn, type Services } from "./services.ts";

const PATIENCE_MS = 180_000;
const TURNS_PER_DIALOG = 5;

/** One thing that a client asked for, as the client saw it. */
export interface Visit {
  order: number;
  errand: Errand;
  choice?: { accepted: boolean; at: number };
  answered: boolean;
}

/** People who write to the bot through a MAX that redelivers and reorders. */
export function clientsOf({ max, seenByModel }: Services, fleet: Member[], dice: Dice) {
  const visits: Visit[] = [];
  const lateDeliveries: Promise<void>[] = [];
  let nextUser = 0;
  let allowedShare = 0;

  /** As MAX does: again and again, until some process answers 200. */
  async function deliver(update: unknown): Promise<void> {
    const [{ url = "", secret = "" } = {}] = max.subscriptions;
    const request = { method: "POST", headers: { "x-max-bot-api-secret": secret }, body: JSON.stringify(update) };
    const attempt = () =>
      fetch(dice.pick(fleet).url + new URL(url).pathname, { ...request, signal: AbortSignal.timeout(5000) });
    while ((await attempt().catch(() => undefined))?.status !== 200) await sleep(200);
  }

  /** A second copy comes after newer updates. */
  function deliverUnreliably(update: unknown): Promise<void> {
    if (dice.chance(0.1)) lateDeliveries.push(sleep(dice.roll() * 2000).then(() => deliver(update)));
    return deliver(update);
  }

  async function visit(user: number): Promise<void> {
    const errand = dice.chance(1 / 3) ? dice.pick(ERRANDS.slice(1)) : ERRANDS[0];
    const current: Visit = { order: 1_000_000 + visits.length, errand, answered: false };
    visits.push(current);
    let seen = max.shown.length;
    await deliverUnreliably(max.messageUpdate(`${errand.ask} ${current.order}`, { user }));

    // An apology names no order, so it counts only once the model has been asked about this one.
    const isAboutIt = ({ text }: MaxMessage) =>
      orderIn(text) === current.order || (text.startsWith("Извините") && seenByModel.has(current.order));
    for (const deadline = Date.now() + PATIENCE_MS; !current.answered && Date.now() < deadline; await sleep(50)) {
      const fresh = max.shown
        .slice(seen)
        .filter((message) => message.chat === FakeMax.chatOf(user) && isAboutIt(message));
      seen = max.shown.length;
      for (const message of fresh) {
        if (message.buttons.length > 0) await press(current, message, user);
        else if (!message.text.includes("→")) current.answered = true;
      }
      const declined = current.choice?.accepted === false;
      if (declined && max.textsIn(FakeMax.chatOf(user)).at(-1)?.startsWith("Хорошо")) current.answered = true;
    }
  }

  async function press(current: Visit, message: MaxMessage, user: number): Promise<void> {
    if (dice.chance(0.05)) await deliver(max.pressUpdate(message, 0, 900_000 + user));
    current.choice ??= { accepted: dice.chance(0.9), at: Date.now() };
    const button = current.choice.accepted ? 0 : 1;
    const taps = Array.from({ length: dice.chance(0.1) ? 2 : 1 }, () => max.pressUpdate(message, button, user));
    await Promise.all(taps.map(deliverUnreliably));
  }

  async function run(turns: number, atOnce: number): Promise<void> {
    const talk = async () => {
      while (visits.length < turns) {
        const user = ++nextUser;
        for (let turn = 0; turn < TURNS_PER_DIALOG; turn++) {
          while (visits.length >= allowedShare * turns) await sleep(20);
          if (visits.length < turns) await visit(user);
        }
      }
    };
    await Promise.all(Array.from({ length: atOnce }, talk));
    await Promise.all(lateDeliveries);
  }

  /** Holds the clients at a share of their turns, so that they do not outrun the kills. */
  function allow(share: number): void {
    allowedShare = share;
  }

  return { visits, run, allow };
}
