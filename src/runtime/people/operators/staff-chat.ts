import { UserError } from "../../../bot/problems.ts";
import type { Update } from "../../../channels/port.ts";
import { markedDialogs, readJournal } from "../../../store/journals.ts";
import type { Bot } from "../../bots/bot.ts";
import { FloodLimit } from "../../dialogs/flood-limit.ts";
import type { FeatureFactory } from "../../feature.ts";
import { redeemCode } from "../link-codes.ts";
import { envelopesFor, type Notice, noticeAnsweredBy, originOf } from "../notices.ts";
import { findGroup, isOperator } from "../roster.ts";
import { staffWords } from "../words/index.ts";
import { markHandled, pauseDialog, replyAsOperator, resumeDialog } from "./actions.ts";
import { card, recentLines } from "./cards.ts";

// In a group, Telegram adds the bot's name to a command.
const COMMAND = /^\/([a-z]+)(?:@\w+)?(?:\s+|$)/i;
const CODE = /^[a-z\d]{4}-[a-z\d]{4}-[a-z\d]{4}$/i;
const COMMANDS = ["pause", "resume", "waiting"];
const LISTED_DIALOGS = 10;

type Answer = Omit<Notice, "key">;

/** A message that may be meant for the platform and not for the bot's dialog. */
interface Incoming {
  bot: Bot;
  channel: string;
  update: Update & { kind: "message" };
  command?: string;
  /** The text after the command. */
  rest: string;
}

/** Takes link codes, commands and replies to notices. Anything else that staff write is a dialog like any other. */
export const staffChat: FeatureFactory = (runtime) => {
  const tries = new FloodLimit();

  async function link({ bot, channel, update, command, rest }: Incoming): Promise<Answer[] | undefined> {
    const mayBeCode = (command === "link" && rest !== "") || ((!command || command === "start") && CODE.test(rest));
    if (!mayBeCode) return undefined;
    if (tries.overSince(`${bot.id}/${channel}:${update.from.id}`, runtime.now()) !== undefined) return [];
    const outcome = await redeemCode(runtime, bot, channel, update, rest);
    // A client's promo code may look like one of ours.
    if (!outcome && command !== "link") return undefined;
    return [{ text: staffWords(bot)[outcome ?? "codeSpent"] }];
  }

  async function listWaiting(bot: Bot): Promise<Answer[]> {
    const words = staffWords(bot);
    const waiting = await markedDialogs(runtime.db, bot.id);
    const answers: Answer[] = [];
    for (const dialogId of waiting.slice(0, LISTED_DIALOGS)) {
      const journal = await readJournal(runtime.db, dialogId, runtime.now);
      const title = `${words.answerByHand}: ${words.reasons[journal.needsHuman?.reason ?? "handed_over"]}`;
      answers.push({
        dialogId,
        text: card(title, { dialogId, journal }, recentLines(bot, journal), [words.howToAnswer]),
      });
    }
    if (waiting.length > answers.length) answers.push({ text: words.andMore(waiting.length - answers.length) });
    return answers.length > 0 ? answers : [{ text: words.nobodyWaits }];
  }

  async function actOn(dialogId: string, { bot, channel, update, command }: Incoming): Promise<string> {
    const words = staffWords(bot);
    const action = { by: `${channel}:${update.from.id}`, key: `${channel}/${update.key}` };
    if (command === "pause") {
      await pauseDialog(runtime, bot, dialogId, action);
      return words.paused;
    }
    if (command === "resume") {
      await markHandled(runtime, bot, dialogId, { ...action, key: `${action.key}/handled` });
      await resumeDialog(runtime, bot, dialogId, action);
      return words.resumed;
    }
    // A mistyped command must not reach the client.
    if (update.text.trimStart().startsWith("/")) return words.unknownCommand;
    if (update.attachments || !update.text.trim()) return words.textOnly;
    await replyAsOperator(runtime, bot, dialogId, { ...action, text: update.text });
    return words.replyTaken;
  }

  async function operate(incoming: Incoming): Promise<Answer[] | undefined> {
    const { bot, channel, update, command = "" } = incoming;
    const notice = await noticeAnsweredBy(runtime, bot, channel, update);
    if (!notice && !COMMANDS.includes(command)) return undefined;
    const words = staffWords(bot);
    if (!(await isOperator(bot, `${channel}:${update.from.id}`))) return notice && [{ text: words.notOperator }];
    // Clients' words are never listed in a group that is not the managers'.
    const mayList = !notice || command === "waiting";
    if (mayList && update.inGroup && !(await findGroup(bot, channel, update.chat))) return undefined;

    if (command === "waiting") return listWaiting(bot);
    const dialogId = notice?.dialogId;
    if (!dialogId) return [{ text: words.notAboutClient }];
    const text = await actOn(dialogId, incoming).catch((error) =>
      error instanceof UserError ? error.message : Promise.reject(error),
    );
    return [{ text, dialogId }];
  }

  return {
    async intercept(bot, channel, update) {
      if (update.kind !== "message") return false;
      const text = update.text.trim();
      const [prefix = "", command] = COMMAND.exec(text) ?? [];
      if (!command && !update.replyTo && !CODE.test(text)) return false;

      const incoming = { bot, channel, update, command: command?.toLowerCase(), rest: text.slice(prefix.length) };
      const answers = (await link(incoming)) ?? (await operate(incoming));
      if (!answers) return false;
      const origin = [originOf(channel, update)];
      await runtime.outbox.send(
        answers.flatMap((answer, index) =>
          envelopesFor(bot, origin, { ...answer, key: `answer/${update.key}/${index}` }),
        ),
      );
      return true;
    },
  };
};
