import { explainCause } from "./errors.ts";
import { lookUp, t } from "./language.ts";

export const CALL_STATES = {
  done: { color: "teal", label: t("Выполнено", "Done") },
  simulated: { color: "indigo", label: t("Понарошку", "Simulated") },
  running: { color: "indigo", label: t("Выполняется", "Running") },
  waiting: { color: "indigo", label: t("Ждёт кнопки", "Waiting for a button") },
  unconfirmed: { color: "gray", label: t("Не подтверждено", "Not confirmed") },
  refused: { color: "gray", label: t("Отказ", "Refused") },
  guarded: { color: "orange", label: t("Сработал предохранитель", "Refused by a guard") },
  unknown: { color: "orange", label: t("Исход неизвестен", "Outcome unknown") },
  failed: { color: "red", label: t("Ошибка", "Failed") },
};
export type CallState = keyof typeof CALL_STATES;

export function stateOfResult({ outcome, error = "", blame }: { outcome: string; error?: string; blame?: string }) {
  if (outcome === "done" || outcome === "unknown") return outcome;
  if (error.startsWith("guard_")) return "guarded";
  if (error.startsWith("confirmation_")) return "unconfirmed";
  return blame === "function" ? "failed" : "refused";
}

const CODES = {
  guard_called: t("Сначала должна сработать другая функция.", "Another function has to succeed first."),
  guard_phone: t("Клиент ещё не назвал телефон.", "The client has not given a phone number."),
  guard_phone_verified: t("Клиент не подтвердил телефон кнопкой.", "The client has not shared their phone by button."),
  guard_attachment: t("Клиент не прислал файл или фото.", "The client has not sent a file or photo."),
  guard_mentioned: t(
    "Клиент не называл это значение, а угадывать боту нельзя.",
    "The client never gave this value, and the bot may not guess.",
  ),
  guard_paid: t("Оплата ещё не поступила.", "No payment has arrived."),
  guard_per_day: t("Клиент исчерпал дневной лимит вызовов.", "The client has used up the day's calls."),
  confirmation_declined: t("Клиент отказался.", "The client declined."),
  confirmation_expired: t("Клиент не нажал кнопку вовремя.", "The client did not press the button in time."),
  confirmation_superseded: t(
    "Клиент написал другое вместо нажатия кнопки.",
    "The client wrote something else instead.",
  ),
  invalid_arguments: t(
    "Данных не хватило или они не подошли. Если это частый случай, уточните описания параметров.",
    "Values were missing or wrong. If this is common, describe the parameters better.",
  ),
  function_unavailable: t(
    "Функции нет, она выключена или недоступна этой роли.",
    "The function does not exist, is off, or is not for this role.",
  ),
  not_authorized: t("Клиент просил о том, что ему не принадлежит.", "The client asked about something not theirs."),
  outcome_unknown: t("Запрос ушёл, но подтверждения нет.", "The request was sent, but nothing confirms it."),
  not_done: t("Проверка показала, что действие не прошло.", "A check showed that it was not done."),
  operator_took_over: t("Диалог перехватил оператор.", "An operator took the dialog over."),
  turn_ended: t("Бот закончил ответ раньше, чем дошёл до вызова.", "The bot finished before it got to this call."),
  not_found: t("Сервис не нашёл то, о чём спрашивали.", "The service did not find what was asked for."),
  order_not_found: t("У этого клиента нет такого заказа.", "This client has no such order."),
  lead_not_found: t("У этого клиента нет такой заявки.", "This client has no such lead."),
  payment_not_found: t("Платёж не найден.", "There is no such payment."),
  out_of_stock: t("Товара нет в наличии.", "It is out of stock."),
  wrong_status: t("В нынешнем статусе это невозможно.", "Its present status does not allow this."),
  already_paid: t("Уже оплачено.", "It has been paid already."),
  nothing_to_refund: t("Возвращать нечего.", "There is nothing to refund."),
  price_not_fixed: t("В прайс-листе нет точной цены.", "The price list has no exact price."),
  too_many_invoices: t("Клиенту выставлено слишком много счетов.", "The client has had too many invoices."),
  slot_taken: t("Это время занято.", "That time is taken."),
  no_slots: t("На этот день нет свободного времени.", "Nothing is free on that day."),
  time_needed: t("Клиент не назвал точное время.", "The client named no exact time."),
  too_far_ahead: t("На эту дату запись ещё не открыта.", "That date is not open for booking yet."),
  too_many_bookings: t("У клиента слишком много будущих записей.", "The client has too many bookings."),
  already_booked: t("У клиента уже есть запись на это время.", "The client has a booking then."),
  party_too_large: t("Нет столика на столько гостей.", "No table seats that many."),
  service_not_offered: t("Этот сотрудник не оказывает такую услугу.", "That person does not offer this service."),
  no_bookings: t("У клиента нет будущих записей.", "The client has no upcoming bookings."),
  booking_unsettled: t("Прошлое изменение записи ещё проверяется.", "An earlier change is still being checked."),
  choice_needed: t("Клиенту нужно выбрать один из вариантов.", "The client has to choose."),
  choice_ambiguous: t("Под слова клиента подходит несколько вариантов.", "Several things fit the client's words."),
  choice_not_found: t("Такого варианта нет в настройках.", "The settings have no such choice."),
  timeout: t(
    "Сервис не ответил вовремя. Проверьте его или увеличьте время ожидания.",
    "No answer in time. Check the service, or allow it more time.",
  ),
  item_not_found: t("В прайс-листе нет такой позиции.", "The price list has no such item."),
  item_ambiguous: t("В прайс-листе подходит несколько позиций.", "Several items of the price list fit."),
  price_list_unreadable: t(
    "Прайс-лист не читается. Проверьте интеграцию оплаты.",
    "The price list cannot be read. Check the payments integration.",
  ),
  order_not_payable: t("Этот заказ уже нельзя оплатить.", "This order can no longer be paid."),
  payment_refused: t("Платёжный сервис отказал.", "The payment service refused."),
  knowledge_unavailable: t(
    "Файлы не читаются. Проверьте базу знаний в настройках.",
    "The files cannot be read. Check the knowledge files in the settings.",
  ),
  group_unreachable: t(
    "Сообщение некому доставить: привяжите сотрудника или группу.",
    "Link a member of staff or a group to get this.",
  ),
};

const DECLINED = t("Сервис отказал, ничего не сделано.", "The service declined, and nothing was done.");
const BROKE = t("Функция не сработала. Проверьте её пробным запуском.", "The function failed. Give it a trial run.");

/** Why a call was not done, and what to do about it. */
export function explainCall({
  error = "",
  detail,
  blame,
}: {
  error?: string;
  detail?: string;
  blame?: string;
}): string {
  const [known, cause] = [lookUp(CODES, error), explainCause(detail)];
  if (error === "outcome_unknown") return [known, cause].filter(Boolean).join(" ");
  if (blame === "client") return known ?? DECLINED;
  return known ?? cause ?? (blame ? BROKE : DECLINED);
}
