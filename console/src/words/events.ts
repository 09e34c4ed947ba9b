import type { EventType, JournalEvent, TroubleReason } from "../api/types.ts";
import { explainCall } from "./calls.ts";
import { explainCause, serverText } from "./errors.ts";
import { duration, modelName, roleName, tokens } from "./format.ts";
import { lookUp, t } from "./language.ts";

export const BY_HAND = t("Ответьте руками", "Answer by hand");

const REASONS: Record<TroubleReason, string> = {
  model_unavailable: t("модель не ответила", "the model did not answer"),
  spend_cap_reached: t("исчерпан дневной лимит расходов", "the daily spending cap is reached"),
  tool_rounds_exceeded: t("бот не справился с запросом", "the bot could not finish the request"),
  repeated_call: t("бот зациклился на одном действии", "the bot kept repeating one action"),
  unbacked_claim: t("бот не смог выполнить то, о чём просили", "the bot could not do what was asked"),
  outcome_unknown: t("неизвестно, прошла ли операция", "it is unknown whether an action went through"),
  function_failed: t("функция вернула ошибку", "a function failed"),
  internal_error: t("внутренняя ошибка", "an internal error"),
  handed_over: t("клиент ждёт сотрудника", "the client is waiting for a person"),
  bot_stopped: t("бот остановлен", "the bot is stopped"),
};
export const reasonName = (reason: string) => lookUp(REASONS, reason) ?? reason;

export const EVENT_NAMES: Record<EventType, string> = {
  turn_started: t("Начало ответа", "Turn started"),
  client_message: t("Сообщение клиента", "Client's message"),
  notice: t("Уведомление боту", "Notice to the bot"),
  groups_opened: t("Выбраны темы", "Topics chosen"),
  model_reply: t("Ответ модели", "Model's reply"),
  model_failed: t("Модель не ответила", "The model failed"),
  confirmation_requested: t("Запрошено подтверждение", "Confirmation asked"),
  confirmation_repeated: t("Согласие текстом, кнопки показаны снова", "Typed consent, buttons shown again"),
  confirmation_answered: t("Подтверждение", "Confirmation"),
  call_started: t("Начат вызов", "Call started"),
  function_call: t("Вызов функции", "Function call"),
  call_settled: t("Исход выяснен", "Outcome settled"),
  action_claim_unbacked: t("Ложное «сделано» задержано", "A false “done” was withheld"),
  reply_streaming: t("Ответ печатается", "Reply streaming"),
  bot_message: t("Сообщение бота", "Bot's message"),
  turn_ended: t("Конец ответа", "Turn ended"),
  summary: t("Сводка диалога", "Dialog summary"),
  needs_human: BY_HAND,
  handled: t("Отмечено решённым", "Marked as handled"),
  operator_message: t("Ответ оператора", "Operator's reply"),
  paused: t("Бот на паузе", "Bot paused"),
  resumed: t("Бот снова отвечает", "Bot resumed"),
  fact: t("Отмечено", "Recorded"),
  delivery_failed: t("Сообщение не доставлено", "Message not delivered"),
};

const ANSWERS = {
  accepted: t("клиент нажал «Да»", "the client pressed Yes"),
  declined: t("клиент отказался", "the client declined"),
  expired: t("время вышло", "time ran out"),
  superseded: t("клиент написал другое", "the client wrote something else"),
};
const FACTS = {
  paid: t("оплата получена", "payment received"),
  refunded: t("деньги возвращены", "money refunded"),
  appointment: t("время закреплено за клиентом", "the time is booked"),
  appointment_cancelled: t("запись снята", "the booking is cancelled"),
  hand_over: t("диалог передан сотруднику", "handed to staff"),
  managers_note: t("заметка для менеджеров", "a note for managers"),
  reminders_paused: t("напоминания отключены", "reminders are off"),
  dialog_ended: t("диалог завершён", "the dialog has ended"),
  blocked_bot: t("клиент остановил бота", "the client stopped the bot"),
};
const AUTOMATIC = t("автоматически", "automatically");
const ACTORS = { bot: AUTOMATIC, timer: AUTOMATIC, look_up: AUTOMATIC, resend: AUTOMATIC };
const actorName = (by: string) => lookUp(ACTORS, by) ?? by;

/** The gist of an event, to follow its name. */
export function gistOf(event: JournalEvent): string {
  switch (event.type) {
    case "turn_started":
      return roleName(event.role);
    case "turn_ended":
      return duration(event.durationMs);
    case "groups_opened":
      return event.groups.join(", ");
    case "model_reply":
      return event.provider === "rules"
        ? modelName(event.provider)
        : `${event.model}, ${tokens(event.usage.input + event.usage.output)}`;
    case "model_failed":
    case "delivery_failed":
      return [explainCause(event.error), serverText(event.error)].filter(Boolean).join(" ");
    case "confirmation_requested":
      return event.question;
    case "confirmation_answered":
      return ANSWERS[event.answer];
    case "call_started":
      return event.name;
    case "function_call":
      return event.outcome === "done" ? duration(event.durationMs) : explainCall(event);
    case "call_settled":
      return `${event.name} ${event.outcome === "done" ? t("прошла", "was done") : t("не прошла", "was not done")} (${actorName(event.by)})`;
    case "action_claim_unbacked":
      return event.sentence;
    case "needs_human":
      return reasonName(event.reason);
    case "handled":
    case "paused":
    case "resumed":
      return actorName(event.by);
    case "fact":
      return lookUp(FACTS, event.name) ?? event.name;
    default:
      return "text" in event ? event.text : "";
  }
}
