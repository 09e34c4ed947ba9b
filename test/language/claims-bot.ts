import { findUnbackedClaims } from "sdelano";

export const functions = [
  { name: "get_order", description: "Возвращает статус заказа по номеру.", effect: "read" },
  { name: "search_help", description: "Ищет ответ в базе знаний.", effect: "read" },
  { name: "cancel_order", description: "Отменяет заказ по номеру." },
  { name: "refund_order", description: "Возвращает деньги за заказ." },
  { name: "send_invoice", description: "Отправляет счёт на почту." },
  { name: "book_visit", description: "Записывает клиента на приём." },
  { name: "move_visit", description: "Переносит запись." },
  { name: "cancel_visit", description: "Отменяет запись на приём." },
  { name: "call_operator", description: "Передаёт диалог оператору." },
];

export const now = (name, args, result) => ({ name, ok: true, arguments: args, result });
export const earlier = (...call) => ({ ...now(...call), earlier: true });
export const failed = (...call) => ({ ...now(...call), ok: false });
export const isCaught = (reply, calls = [], more = {}) =>
  findUnbackedClaims(reply, { functions, calls, ...more }).length > 0;
