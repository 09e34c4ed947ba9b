import type { BotDocument } from "../../bot/schema.ts";
import type { Objection } from "./payment.ts";

const ru = {
  notCredited: (key: string, about: string, why: string) => `Платёж ${key} (${about}) не засчитан: ${why}`,
  notDelivered: (id: string, about: string) => `Счёт ${id} (${about}) не доставлен; проверьте кабинет сервиса`,
  refundStuck: (key: string) => `Возврат платежа ${key} до сих пор не прошёл; проверьте кабинет сервиса`,
  objections: (received: string): Record<Objection, string> => ({
    test_payment: "это тестовый платёж, а тестовый режим выключен",
    may_be_test: "платёжный сервис не сообщил, настоящий это платёж или тестовый; настройте его вебхук",
    other_amount: `пришло ${received}`,
    paid_twice: "заказ оплачен дважды",
    order_changed: "заказ отменили или изменили до оплаты",
  }),
};

const en: typeof ru = {
  notCredited: (key, about, why) => `Payment ${key} (${about}) was not credited: ${why}`,
  notDelivered: (id, about) => `Invoice ${id} (${about}) was not delivered; see the provider's cabinet`,
  refundStuck: (key) => `The refund of payment ${key} has not gone through; see the provider's cabinet`,
  objections: (received) => ({
    test_payment: "it is a test payment, and testMode is off",
    may_be_test: "the provider has not said whether it is a live or a test payment; set up its webhook",
    other_amount: `${received} came`,
    paid_twice: "the order was paid twice",
    order_changed: "the order was cancelled or changed before it was paid",
  }),
};

/** What the owner is told about payments, in the language of the alert that it goes into. */
export const ownerWords = ({ language }: BotDocument) => (language === "en" ? en : ru);
