import type { Language } from "../../language/language.ts";
import { showMoney } from "./money.ts";

type Sum = Parameters<typeof showMoney>[0] & { description: string };

const billed = (sum: Sum, language: Language) => `${sum.description} — ${showMoney(sum, language)}`;

const STATUSES = {
  creating: { ru: "счёт готовится", kk: "шот дайындалуда", en: "being prepared" },
  pending: { ru: "ожидает оплаты", kk: "төлемді күтуде", en: "awaiting payment" },
  paid: { ru: "оплата получена", kk: "төлем түсті", en: "payment received" },
  disputed: { ru: "платёж проверяет менеджер", kk: "төлемді менеджер тексеруде", en: "a manager is checking it" },
  refunding: { ru: "возврат обрабатывается", kk: "қайтару өңделуде", en: "the refund is being processed" },
  partly_refunded: { ru: "часть денег возвращена", kk: "ақшаның бір бөлігі қайтарылды", en: "partly refunded" },
  refunded: { ru: "деньги возвращены", kk: "ақша қайтарылды", en: "refunded" },
  cancelled: { ru: "счёт отменён или истёк", kk: "шот жойылды немесе мерзімі өтті", en: "cancelled or expired" },
  failed: { ru: "счёт не удалось выставить", kk: "шот шығару мүмкін болмады", en: "the invoice could not be issued" },
  no_kaspi: {
    ru: "на этом номере нет Kaspi. Напишите номер, к которому привязан ваш Kaspi",
    kk: "бұл нөмірде Kaspi жоқ. Kaspi тіркелген нөміріңізді жазыңыз",
    en: "this number has no Kaspi. Please send the number that your Kaspi is tied to",
  },
};

/** Cuts between whole characters, as a provider's field needs. */
export const clipped = (text: string, chars: number) => [...text].slice(0, chars).join("");

const LINES = {
  askLink: { ru: "Прислать ссылку на оплату?", kk: "Төлем сілтемесін жіберейік пе?", en: "Send a payment link?" },
  link: { ru: "Ссылка на оплату", kk: "Төлем сілтемесі", en: "Pay here" },
  askRefund: { ru: "Вернуть деньги?", kk: "Ақшаны қайтарайық па?", en: "Refund this payment?" },
  askInvoice: (phone: string) => ({
    ru: `Выставить счёт в Kaspi на номер ${phone}?`,
    kk: `${phone} нөміріне Kaspi шотын жіберейік пе?`,
    en: `Send a Kaspi invoice to ${phone}?`,
  }),
  invoice: (phone: string) => ({
    ru: `Счёт создан и скоро появится в приложении Kaspi на номере ${phone}.`,
    kk: `Шот жасалды, жақында ${phone} нөміріндегі Kaspi қосымшасында көрінеді.`,
    en: `The invoice is created and will soon appear in the Kaspi app of ${phone}.`,
  }),
};

/** What clients are told about payments. */
export const paymentWords = {
  status: (payment: Sum & { status: keyof typeof STATUSES }, language: Language) =>
    `${billed(payment, language)}: ${STATUSES[payment.status][language]}.`,
  askLink: (sum: Sum, language: Language) => `${LINES.askLink[language]}\n${billed(sum, language)}`,
  link: (sum: Sum, url: string, language: Language) => `${billed(sum, language)}\n${LINES.link[language]}: ${url}`,
  askInvoice: (sum: Sum, phone: string, language: Language) =>
    `${LINES.askInvoice(phone)[language]}\n${billed(sum, language)}`,
  invoice: (sum: Sum, phone: string, language: Language) =>
    `${billed(sum, language)}\n${LINES.invoice(phone)[language]}`,
  askRefund: (sum: Sum, language: Language) => `${LINES.askRefund[language]}\n${billed(sum, language)}`,

  refusals: {
    kaspi_client_not_found: {
      ru: "На этом номере нет Kaspi. Нужен номер, к которому привязан ваш Kaspi.",
      kk: "Бұл нөмірде Kaspi жоқ. Kaspi тіркелген нөміріңіз керек.",
      en: "This number has no Kaspi. We need the number that your Kaspi is tied to.",
    },
    too_many_invoices: {
      ru: "На сегодня счетов больше выставить нельзя. Попробуйте завтра.",
      kk: "Бүгін басқа шот шығару мүмкін емес. Ертең көріңіз.",
      en: "No more invoices can be issued today. Please try tomorrow.",
    },
    already_paid: {
      ru: "Оплата по этому заказу уже поступила.",
      kk: "Бұл тапсырыс бойынша төлем түсіп қойған.",
      en: "A payment for this order has already arrived.",
    },
    order_not_payable: {
      ru: "Этот заказ оплатить нельзя.",
      kk: "Бұл тапсырысты төлеу мүмкін емес.",
      en: "This order cannot be paid.",
    },
    price_not_fixed: {
      ru: "Точную цену назовёт менеджер.",
      kk: "Нақты бағасын менеджер айтады.",
      en: "A manager will tell you the exact price.",
    },
    nothing_to_refund: {
      ru: "Платежа, который можно вернуть, нет.",
      kk: "Қайтаруға болатын төлем жоқ.",
      en: "There is no payment that can be refunded.",
    },
  },
};
