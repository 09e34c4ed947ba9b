import { call, scriptedModel } from "sdelano/testing";
import { openConsole } from "./browser-shop.ts";
import { httpEntry } from "./shop.ts";

const SHOP = {
  "/get_order_status": { body: { status: "собирается на складе", total: 4990 } },
  "/cancel_order": { body: { refund: 4990 } },
  "/get_delivery_slots": { status: 401, body: { error: "invalid api key" } },
  "/refund_order": { status: 500, body: { error: "gateway error" } },
};

/** A model with the usual faults: it guesses a number, and says "done" before it has done anything. */
function reply({ messages }) {
  const last = messages.at(-1);
  const said = messages
    .filter(({ role }) => role === "user")
    .map(({ text }) => text)
    .join("\n");
  const order_id = Number(said.match(/заказ\S* (\d{5})/)?.[1] ?? 10_001);
  if (last.role === "tool") {
    if (last.content.includes("guard_")) return "Подскажите, пожалуйста, номер заказа.";
    if (last.content.includes("error")) return "Сейчас не получается это проверить. Попробуйте чуть позже.";
    return `Заказ ${order_id} собирается на складе.`;
  }
  if (last.text.includes("Отмените")) return `Готово, я отменил заказ ${order_id}.`;
  if (last.text.includes("Где")) return call("get_order_status", { order_id });
  if (last.text.includes("привезти")) return call("get_delivery_slots", { order_id });
  if (last.text.includes("Верните")) return call("refund_order", { order_id });
  if (last.text.includes("оператор")) return call("call_operator", { reason: "Клиент просит оператора" });
  return call("cancel_order", { order_id });
}

const describe = (description) => ({ description, guards: [{ mentioned: "order_id" }] });

/** The owner's tab after a day with one of everything: a guard, a caught claim, a broken function, an unknown write. */
export async function openBusyDay(tab = {}) {
  const day = await openConsole(
    (url) => ({
      prompt: "Ты помощник интернет-магазина. Отвечай коротко и вежливо.",
      models: [scriptedModel(reply)],
      faq: [{ questions: ["Какой у вас график работы?"], answer: "Ежедневно с 10:00 до 20:00." }],
      functions: [
        httpEntry(
          url,
          "get_order_status",
          describe("Возвращает статус заказа. Вызывай, когда клиент спрашивает, где заказ."),
        ),
        httpEntry(url, "cancel_order", {
          ...describe("Отменяет заказ по номеру. Вызывай, когда клиент просит отменить заказ."),
          confirm: "Отменить заказ {order_id}?",
          reply: "Заказ {order_id} отменён, вернём {refund} ₽.",
        }),
        httpEntry(
          url,
          "get_delivery_slots",
          describe("Показывает свободное время доставки. Вызывай, когда клиент выбирает время."),
        ),
        httpEntry(url, "refund_order", describe("Возвращает деньги за заказ на карту.")),
        { name: "call_operator" },
      ],
    }),
    { answer: ({ path }) => SHOP[path], ...tab },
  );
  const { ask, confirm } = day;
  await ask("Какой у вас график работы?", 502, "Сергей");
  for (const [index, name] of ["Айгерим", "Дмитрий", "Ольга"].entries()) {
    await ask(`Когда сможете привезти заказ ${20_410 + index}?`, 503 + index, name);
  }
  await ask("Верните деньги за заказ 20388", 506, "Тимур");
  await ask("Позовите оператора, пожалуйста", 507, "Наталья");
  await ask("Здравствуйте! Где заказ 20417?", 501, "Мария");
  await ask("Отмените его, я передумала", 501, "Мария");
  await confirm(501);
  await ask("Где моя посылка?", 508, "Игорь");
  return day;
}
