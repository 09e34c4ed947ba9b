import type { BotRecord } from "../../api/types.ts";
import { isObject } from "../../parts/values.tsx";
import { number, shortDay } from "../../words/format.ts";
import { t } from "../../words/language.ts";

export interface Store {
  title: string;
  /** What fills it. */
  source: string;
  columns: Record<string, (value: BotRecord["value"], key: string) => unknown[]>;
}

const NUMBER = t("Номер", "Number");
const SUM = t("Сумма", "Amount");
const CONTACT = t("Имя и телефон", "Name and phone");

const money = (amount: unknown, currency: unknown = "") =>
  typeof amount === "number" && `${number(amount)} ${String(currency).replace("RUB", "₽").replace("KZT", "₸")}`.trim();
const listed = (items: unknown) =>
  [items ?? []].flat().map((item) => (isObject(item) ? `${item.name} × ${item.quantity}` : item));

/** Each cell is its lines. A bot's own code may fill these stores too, so any field can be missing. */
export const STORES: Record<string, Store> = {
  bookings: {
    title: t("Записи", "Bookings"),
    source: t(
      "Они появятся, когда бот запишет клиента. Для этого нужна интеграция записи.",
      "They appear when the bot books a client, which needs the booking integration.",
    ),
    columns: {
      [t("Когда", "When")]: ({ date, time }) => [date && `${shortDay(String(date))}, ${time}`],
      [t("Услуга", "Service")]: ({ service, guests, comment }) => [
        service,
        guests && `${t("Гостей", "Guests")}: ${guests}`,
        comment,
      ],
      [t("К кому", "With")]: (booking) => [booking.with],
      [CONTACT]: ({ name, phone }) => [name, phone],
      [t("Цена", "Price")]: ({ price }) => [money(price)],
    },
  },
  orders: {
    title: t("Заказы", "Orders"),
    source: t(
      "Они появятся, когда клиент оформит заказ через бота.",
      "They appear when a client orders through the bot.",
    ),
    columns: {
      [NUMBER]: (_order, key) => [key],
      [t("Состав", "Items")]: ({ items, reason }) => [...listed(items), reason],
      [SUM]: ({ total, currency }) => [money(total, currency)],
    },
  },
  leads: {
    title: t("Заявки", "Leads"),
    source: t(
      "Они появятся, когда бот примет заявку. Для этого нужна интеграция CRM.",
      "They appear when the bot takes a lead, which needs the CRM integration.",
    ),
    columns: {
      [NUMBER]: (_lead, key) => [key],
      [CONTACT]: ({ name, phone }) => [name, phone],
      [t("Запрос", "Request")]: ({ request, notes }) => [request, ...listed(notes)],
    },
  },
  payments: {
    title: t("Платежи", "Payments"),
    source: t(
      "Они появятся, когда бот выставит счёт. Для этого нужна интеграция оплаты.",
      "They appear when the bot issues an invoice, which needs the payments integration.",
    ),
    columns: {
      [t("За что", "For")]: ({ description, problem }) => [description, problem],
      [SUM]: ({ amount, currency }) => [money(amount, currency)],
    },
  },
};

export const STATUSES: Record<string, [color: string, label: string]> = {
  booked: ["teal", t("Записан", "Booked")],
  pending: ["orange", t("Ожидает", "Pending")],
  cancelled: ["gray", t("Отменён", "Cancelled")],
  placed: ["indigo", t("Оформлен", "Placed")],
  shipped: ["indigo", t("В пути", "Shipped")],
  delivered: ["teal", t("Доставлен", "Delivered")],
  return_requested: ["orange", t("Просят возврат", "Return requested")],
  creating: ["orange", t("Создаётся", "Being created")],
  paid: ["teal", t("Оплачен", "Paid")],
  disputed: ["red", t("Спорный", "Disputed")],
  refunding: ["orange", t("Идёт возврат", "Being refunded")],
  partly_refunded: ["gray", t("Возвращён частично", "Partly refunded")],
  refunded: ["gray", t("Возвращён", "Refunded")],
  no_kaspi: ["red", t("У клиента нет Kaspi", "No Kaspi account")],
  failed: ["red", t("Не прошёл", "Failed")],
};
