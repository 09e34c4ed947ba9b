import { defineFunction, z } from "../../src/authoring.ts";

const order_id = z.int().describe("Номер заказа");
const text = (description: string) => z.string().describe(description);

const DECLARED: [name: string, description: string, parameters: z.ZodRawShape][] = [
  [
    "change_delivery_address",
    "Меняет адрес доставки. Вызывай, когда клиент называет новый адрес.",
    { order_id, address: text("Новый адрес") },
  ],
  ["reschedule_delivery", "Переносит доставку на другой день.", { order_id, day: text("День доставки") }],
  ["get_delivery_slots", "Показывает свободные интервалы доставки.", { city: text("Город") }],
  ["find_delivery_points", "Находит пункты выдачи рядом с клиентом.", { address: text("Адрес или район") }],
  ["get_bonus_balance", "Показывает, сколько у клиента бонусов.", {}],
  ["spend_bonus", "Списывает бонусы в счёт покупки.", { order_id, amount: z.int().describe("Сколько бонусов") }],
  ["get_bonus_history", "Показывает начисления и списания бонусов.", {}],
  ["check_promo", "Проверяет, действует ли промокод.", { code: text("Промокод") }],
  ["apply_promo", "Применяет промокод.", { order_id, code: text("Промокод") }],
  ["list_promo", "Рассказывает о текущих акциях и скидках.", {}],
  [
    "create_review",
    "Сохраняет отзыв о покупке.",
    { order_id, review: text("Текст отзыва"), stars: z.int().describe("Оценка от 1 до 5") },
  ],
  ["list_review", "Показывает отзывы покупателей.", { product: text("Название") }],
  ["create_warranty_claim", "Принимает обращение по гарантии.", { order_id, fault: text("Что сломалось") }],
  ["get_warranty_claim", "Показывает ход гарантийного ремонта.", { claim_id: z.int().describe("Номер обращения") }],
  ["get_profile", "Показывает сохранённые контакты клиента.", {}],
  [
    "update_profile",
    "Меняет почту или имя клиента.",
    { email: text("Почта").optional(), name: text("Имя").optional() },
  ],
  ["buy_gift_certificate", "Выпускает подарочный сертификат.", { amount: z.int().describe("Номинал") }],
  ["check_gift_certificate", "Показывает остаток на сертификате.", { code: text("Номер сертификата") }],
  ["subscribe_to_restock", "Подписывает на уведомление о поступлении.", { product: text("Название") }],
];

/** What a larger shop would add. The dialogs never call these, but a plain loop pays for them in every request. */
export const MORE_FUNCTIONS = DECLARED.map(([name, description, shape]) =>
  defineFunction({ name, description, parameters: z.object(shape), handler: () => ({}) }),
);
