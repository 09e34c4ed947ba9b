import { createHash } from "node:crypto";
import type { Caller } from "../../functions/function.ts";
import type { Journal } from "../../journal/journal.ts";
import { hideValues } from "../../journal/masking.ts";
import { localTime } from "../../language/clock.ts";
import { askChain } from "../../models/chain.ts";
import { readSpend } from "../../store/journals.ts";
import type { Turn } from "../../turn/turn.ts";
import { type Bot, roleOf } from "../bots/bot.ts";
import type { Runtime } from "../runtime.ts";
import type { PendingItem } from "./inbox.ts";
import type { OpenDialog } from "./open-dialog.ts";

export function callerOf(bot: Bot, user: string, journal: Journal): Caller {
  const language = journal.language ?? bot.document.language;
  return { user, role: roleOf(bot, user), name: journal.clientName, phone: journal.verifiedPhone, language };
}

/** Providers get a stable name for the dialog that does not say whose it is. */
export const sessionOf = (bot: Bot, dialogId: string) =>
  createHash("sha256").update(`${bot.secrets[0]} ${dialogId}`).digest("hex").slice(0, 32);

export async function isOverSpendCap({ db, now }: Runtime, { id, document }: Bot): Promise<boolean> {
  const cap = document.dailySpendCap;
  return cap !== undefined && (await readSpend(db, id, localTime(now(), document.timezone).date)) >= cap;
}

const pausesTheBot = (item: PendingItem) => item.kind === "events" && item.events.some(({ type }) => type === "paused");

/** Gives a turn its means: the models, the store and the outbox. */
export function hostTurn(runtime: Runtime, bot: Bot, dialog: OpenDialog): Turn {
  const { journal, ref } = dialog;
  let session: string | undefined;
  let pauseIsPending = false;

  function isSilenced(): boolean {
    const isOwnHandOver = journal.pause?.by === "bot" && journal.pause.seq > (journal.turn.started?.seq ?? 0);
    return pauseIsPending || (journal.isPaused && !isOwnHandOver) || !runtime.bots.get(bot.id)?.document.active;
  }

  async function isTakenOver(): Promise<boolean> {
    pauseIsPending ||= (await runtime.inbox.pending(ref.id)).some(pausesTheBot);
    return isSilenced();
  }

  async function showDraft(text: string): Promise<void> {
    const { nextSeq } = journal;
    // If the turn has moved on meanwhile, the draft would come after the reply.
    if (!(await isTakenOver()) && journal.nextSeq === nextSeq) dialog.showDraft(text);
  }

  return {
    bot,
    journal,
    dialogId: ref.id,
    now: runtime.now,
    // The client's language and phone may change with the messages that the turn takes in.
    get caller() {
      return callerOf(bot, ref.user, journal);
    },
    commit: () => dialog.commit(),
    checkOwnership: () => dialog.checkOwnership(),
    isSilenced,
    isTakenOver,
    showDraft: (text) => void showDraft(text).catch(() => {}),
    isOverSpendCap: () => isOverSpendCap(runtime, bot),

    ask(request, { strong }) {
      session ??= sessionOf(bot, ref.id);
      const links = strong && bot.strongModel ? [bot.strongModel, ...bot.models] : bot.models;
      return askChain(links, { ...request, session }, (failure) => {
        const error = hideValues(failure.error, bot.secrets);
        runtime.log.warn({ bot: bot.id, provider: failure.provider, model: failure.model }, error);
        journal.append({ type: "model_failed", ...failure, error });
      });
    },
  };
}
