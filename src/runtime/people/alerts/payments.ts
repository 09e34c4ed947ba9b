import { PAYMENTS } from "../../../integrations/payments/payment.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import { parseDialogId } from "../../dialogs/dialog-id.ts";
import type { FeatureFactory } from "../../feature.ts";
import { type EventJob, jobAfter, onEventJob } from "../dialog-jobs.ts";
import { oneLine } from "../notices.ts";
import { clientLine } from "../operators/cards.ts";
import { staffWords } from "../words/index.ts";
import { raiseAlert } from "./raise.ts";

export const isAboutPayment = (event: JournalEvent) => event.type === "needs_human" && event.name === PAYMENTS;

/** Tells the owner of money that needs them. A mark is not enough: any reply to the client takes it off. */
export const paymentAlerts: FeatureFactory = (runtime) => {
  async function raise({ bot, dialogId, journal, event }: EventJob<"needs_human">): Promise<void> {
    await raiseAlert(runtime, bot, {
      kind: "payment_problem",
      ...staffWords(bot).paymentProblem(clientLine(dialogId, journal), oneLine(event.detail ?? "")),
      owner: parseDialogId(dialogId).user,
      dialogId,
    });
  }

  return {
    jobs: { payment_problem: onEventJob(runtime, raise) },
    onCommit: (commit) =>
      commit.events.filter(isAboutPayment).map((event) => jobAfter(runtime, commit, event, "payment_problem")),
  };
};
