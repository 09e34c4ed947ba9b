import type { ru } from "./ru.ts";

export const en: typeof ru = {
  reasons: {
    model_unavailable: "the model did not answer",
    spend_cap_reached: "the daily spend cap is reached",
    tool_rounds_exceeded: "the bot could not finish the request",
    repeated_call: "the bot kept repeating one action",
    unbacked_claim: "the bot could not do what was asked",
    outcome_unknown: "it is not known whether an operation happened",
    function_failed: "a function failed",
    internal_error: "an internal error",
    handed_over: "the client is waiting for a person",
    bot_stopped: "the bot is stopped",
  },
  client: "Client",
  bot: "Bot",
  staff: "Staff",
  reason: "Reason",
  summary: "Summary",
  attachment: "attachment",

  handOver: "A client asks for a person: answer by hand",
  nudge: (minutes) => `A client has been waiting for ${minutes} min: answer by hand`,
  note: "A message for the managers",
  clientWrote: "A client writes while the bot is paused",
  clientPaid: "A client has paid while the bot is paused",
  cutShort: "A client wrote just before your reply, and the bot has not answered",
  doneBeforeReply: "The bot had done this, and has not told the client:",
  answerByHand: "Answer by hand",
  notDelivered: "Your reply did not reach the client",
  howToAnswer:
    "Reply to this message and your text goes to the client. Reply /resume to give the dialog back to the bot.",

  outcomeUnknown: "It is not known whether this happened",
  checkOutcome: "The bot will not repeat it. Check in your own system and press a button; the client will be told.",
  happened: "It happened",
  didNotHappen: "It did not",
  settled: { done: "It happened", refused: "It did not happen" },
  checkedBy: "Checked by",
  automatic: "the bot",
  accepted: "Noted",
  alreadySettled: "This is already settled",

  replyTaken: "Sending it to the client. The bot is paused in this dialog; reply /resume to bring it back.",
  paused: "The bot is silent in this dialog until you reply /resume.",
  resumed: "The bot answers in this dialog again.",
  textOnly: "Nothing was sent: only text can go to a client, with no attachments.",
  notAboutClient: "Nothing was sent: reply to a notice about one client. /waiting shows who is waiting.",
  unknownCommand: "Nothing was sent. The commands are /pause, /resume and /waiting.",
  notOperator: "Only operators can do this. Ask the bot's owner for a link code.",
  nobodyWaits: "Nobody is waiting now.",
  andMore: (count) => `And ${count} more, in the console.`,

  staffLinked: "Your account is linked. To write to a client, reply to a notice about them.",
  groupLinked: "This group is linked, and notices will come here. Linked staff can reply to them.",
  codeSpent: "This code is wrong, expired or already used. Make a new one in the console.",
  codeIsForGroup: "This code is for a group: post it in the managers' group, with the bot added.",

  functionFailing: (name, times, error) => ({
    title: `A function has stopped working: ${name}`,
    text: `${name} has failed ${times} times running. The last error: ${error}`,
  }),
  fixFunction:
    "The problem is in your service or the function's settings, not with the clients. Check its address, its key and the call log in the console. Meanwhile, answer those who wait by hand: /waiting.",
  fixGroup:
    "The bot was removed from the group, which is yours to fix. Add it back, or link another group with a code from the console.",
  functionRecovered: (name) => ({
    title: `A function works again: ${name}`,
    text: `A call of ${name} has succeeded. There is nothing to fix; /waiting shows who was left without an answer.`,
  }),
  model_unavailable: (error) => ({
    title: "The bot could not answer",
    text: `No model answered: ${error}\n\nThe problem is with the model's provider or your key, not with your functions. Check the key and the balance there, and add a fallback model.`,
  }),
  spend_cap_reached: (cap) => ({
    title: "The daily spend cap is reached",
    text: `Model costs have reached ${cap}, so the bot asks no model until midnight.\n\nThis is your own setting, not a fault. Raise dailySpendCap, or answer by hand.`,
  }),
  paymentProblem: (client, problem) => ({
    title: "Check a payment",
    text: `${client}\n${problem}\n\nThis is yours to decide: find the payment in the provider's cabinet and, if the money came, fulfil the order yourself or refund it. A reply to this message in a messenger goes to the client.`,
  }),
  unauthorized: (messenger, error) => ({
    title: `${messenger} refuses the bot's token`,
    text: `The bot can neither get nor send messages: ${error}\n\nThis is yours to fix: issue a new token in ${messenger} and save it in the bot's settings.`,
  }),
  unreachable: (messenger, error) => ({
    title: `No connection to ${messenger}`,
    text: `It has been down for some minutes: ${error}\n\nThe problem is with the messenger or the server's network. The bot keeps trying. If it lasts, check the network, set a proxy, and make sure that no other program uses this token.`,
  }),
  subscription_lost: (messenger) => ({
    title: `${messenger} had stopped sending messages`,
    text: "The subscription was gone and has been restored. Some messages may have been lost.\n\nThis usually follows a long outage of your server. Check whether it was down.",
  }),
  foreign_subscription: (messenger, error) => ({
    title: `Somebody else uses the bot in ${messenger}`,
    text: `${error}\n\nThis is yours to fix: disconnect the bot in the old service or, if you do not know the address, issue a new token.`,
  }),
  undelivered: (messenger, error) => ({
    title: `A notice in ${messenger} was not delivered`,
    text: `${error}\n\nThis is yours to fix: a member of staff must open the bot's chat and press Start, and in a group the bot needs the right to write. The dialogs themselves are in the console.`,
  }),
  recovered: (messenger) => ({
    title: `${messenger} is back`,
    text: "The replies that waited are going out. There is nothing to do.",
  }),
  groupLost: (messenger) => `The bot is not in the managers' group in ${messenger}`,
  mailFailing: (error) => ({
    title: "Alert e-mails are not going out",
    text: `${error}\n\nThe problem is in the mail settings or with the mail server. Check the host, the port and the app password under alerts.email.`,
  }),
  digest: (count) => `Answer by hand, dialogs waiting: ${count}`,
  answerDigest: "These need somebody from your team. Answer in the console, or send the bot /waiting.",
};
