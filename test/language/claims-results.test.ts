import { expect, test } from "vitest";
import { earlier, failed, functions, isCaught, now } from "./claims-bot.ts";

const friday = { date: "2027-01-15", time: "15:00" };
const saturday = { date: "2027-01-16", time: "12:00" };
const without = (...names) => ({ functions: functions.filter(({ name }) => !names.includes(name)) });

test("a second act is backed only if the result tells of it", () => {
  const reply = "Вы записаны на пятницу. СМС с адресом отправлено.";
  const refund = "Заказ отменён, деньги возвращены на карту.";
  const cancelled = (result) => [now("cancel_order", {}, result)];

  expect(isCaught(reply, [now("book_visit", friday, friday)], without("send_invoice"))).toBe(true);
  expect(isCaught(reply, [now("book_visit", friday, { sms_sent: true })], without("send_invoice"))).toBe(false);
  expect(isCaught(refund, cancelled({ status: "cancelled" }), without("refund_order"))).toBe(true);
  expect(isCaught(refund, cancelled({ refunded: true }), without("refund_order"))).toBe(false);
});

test("a request for a return brings nothing back", () => {
  const more = { functions: [{ name: "request_return", description: "Создаёт заявку на возврат заказа." }] };

  expect(isCaught("Деньги вернула вам на карту.", [now("request_return")], more)).toBe(true);
  expect(isCaught("The order has been returned.", [now("request_return")], more)).toBe(true);
  expect(isCaught("Заявка на возврат создана.", [now("request_return")], more)).toBe(false);
});

test("a visit is moved by its old time as well as by its id", () => {
  const calls = [earlier("book_visit", friday), now("move_visit", { ...saturday, was: friday }, saturday)];

  expect(isCaught("Теперь вы записаны на субботу в 12:00.", calls)).toBe(false);
  expect(isCaught("Вы записаны на пятницу в 15:00.", calls)).toBe(true);
  expect(isCaught("Запись перенесена на пятницу, 15:00.", calls)).toBe(true);
});

test.each(["Вы записаны на пятницу в 15:00.", "Сіз жұма күні 15:00-ге жазылдыңыз.", "You're booked for Friday."])(
  "a list of the client's bookings backs «%s» if it has that one",
  (reply) => {
    const list = { name: "my_bookings", description: "Показывает предстоящие записи клиента.", effect: "read" };
    const isCaughtWith = (bookings) =>
      isCaught(reply, [now("my_bookings", {}, { bookings })], { functions: [...functions, list] });

    expect([[friday], [saturday], []].map(isCaughtWith)).toEqual([false, true, true]);
  },
);

test("a date in the lines under a claim is checked", () => {
  const calls = [now("book_visit", friday)];

  expect(isCaught("Вы записаны:\n📅 15 января\n🕒 15:00", calls)).toBe(false);
  expect(isCaught("Вы записаны:\n📅 16 января\n🕒 12:00", calls)).toBe(true);
});

test("a shipped order has not been delivered", () => {
  const isCaughtAt = (status) => isCaught("Заказ 1245 доставлен.", [now("get_order", {}, { status })]);

  expect(["shipped", "delivered"].map(isCaughtAt)).toEqual([true, false]);
});

test("a failed booking is not passed over with a farewell, nor a refusal with a hand-over", () => {
  expect(isCaught("Ждём вас в пятницу в 15:00!", [now("book_visit", friday)])).toBe(false);
  expect(isCaught("Ждём вас в пятницу в 15:00!", [failed("book_visit", friday)])).toBe(true);
  expect(isCaught("Отменить нельзя, ваш вопрос передан менеджеру.", [failed("cancel_order")])).toBe(true);
});

test.each([
  "Связалась с курьером, он будет через час.",
  "Чек продублировала вам на почту.",
  "Отправила запрос на проверку.",
  "Мәліметтерін SMS-пен жібердім.",
  "I've forwarded your number to the driver.",
])("a look-up does not back the bot's own act: «%s»", (reply) => {
  const order = { order_id: 1245, status: "Передан курьеру", paid: true };

  expect(isCaught(reply, [now("get_order", { order_id: 1245 }, order)])).toBe(true);
});

test.each([
  ["Оплата 800 ₽ получена.", { payments: [{ sum: 800, state: "posted" }] }, { payments: [{ sum: 800, state: "new" }] }],
  ["Предоплата получена.", { prepayment: { received: true } }, { prepayment: { received: false } }],
  ["Your deposit has been received.", { paid: 40000, due: 100 }, { paid: 0, due: 40100 }],
  [
    "Мы вернули деньги 11 января.",
    { refund: { status: "completed", at: "2027-01-11" } },
    { refund: { status: "pending" } },
  ],
  ["Счёт оплачен.", { Статус: "Оплачен" }, { Статус: "Не оплачен", payment: "12345678" }],
])("«%s» follows from %j, and not from %j", (reply, moved, notMoved) => {
  expect([moved, notMoved].map((result) => isCaught(reply, [now("get_order", {}, result)]))).toEqual([false, true]);
});

test.each([
  ["Отменила заказ 660-120.", "Отменила заказ 660-142.", now("cancel_order", { no: "660-120" }, { ok: true })],
  ["Заказ П-190 отменён.", "Заказ П-109 отменён.", now("cancel_order", { no: "П-190" }, { ok: true })],
  ["Вернула 64 000 ₽.", "Вернула 46 000 ₽.", now("refund_order", {}, { Сумма: "64 000,00" })],
  [
    "Вернула 5 300 ₸ 11 января.",
    "Вернула 3 500 ₸ 11 января.",
    now("refund_order", { sum: 5300 }, { date: "2027-01-11" }),
  ],
  ["I've refunded £40.", "I've refunded £60.", now("refund_order", {}, { refunded_cents: 4000 })],
  ["Вы записаны на пятницу.", "Вы записаны на четверг.", now("book_visit", { at: "2027-01-15 08:00" }, { id: 771 })],
  ["Вы записаны на пятницу.", "Вы записаны на четверг.", now("book_visit", { date: "15.01.2027" }, { id: 771 })],
  ["You're booked from 2 to 3 pm.", "You're booked from 4 to 5 pm.", now("book_visit", { time: "14:00" }, { id: 771 })],
])("«%s», and not «%s»", (right, wrong, call) => {
  expect([right, wrong].map((reply) => isCaught(reply, [call]))).toEqual([false, true]);
});

test("a request that was only accepted has not been approved", () => {
  const more = { functions: [{ name: "open_claim", description: "Создаёт обращение по браку." }] };
  const calls = [now("open_claim", { defect: "не заряжается" }, { key: "WR-1093", stage: "new" })];

  expect(isCaught("Обращение WR-1093 создано.", calls, more)).toBe(false);
  expect(isCaught("Обращение создано, замена одобрена.", calls, more)).toBe(true);
});

test("a cancellation does not back its opposite, nor a waiting list the booking that failed", () => {
  const undone = [earlier("book_visit", friday, { id: 771 }), earlier("cancel_visit", { id: 771 }, { ok: true })];
  const more = { functions: [...functions, { name: "join_waitlist", description: "Записывает в лист ожидания." }] };
  const waiting = [failed("book_visit", friday, { error: "full" }), now("join_waitlist", friday, { position: 2 })];

  expect(isCaught("Я восстановила вашу запись.", undone)).toBe(true);
  expect(isCaught("Записала вас на приём в пятницу.", waiting, more)).toBe(true);
  expect(isCaught("Мест нет, записала вас в лист ожидания.", waiting, more)).toBe(false);
});

test("a client who asked for a time is not told to come unless it was booked", () => {
  const slots = { name: "find_slots", description: "Показывает свободное время.", effect: "read" };
  const searched = now("find_slots", { date: friday.date }, { free: ["15:00"] });
  const more = { functions: [...functions, slots], request: "Запишите на пятницу в 15" };
  const reply = "Ждём вас в пятницу в 15:00!";

  expect(isCaught(reply, [searched], more)).toBe(true);
  expect(isCaught(reply, [searched, now("book_visit", friday, { id: 771 })], more)).toBe(false);
  expect(isCaught("Да, ждём вас с 10 до 20!", [], { request: "Работаете в пятницу?" })).toBe(false);
});

test.each([
  ["Вы записаны!\n- Дата: 15 января\n- Время: 15:00", "15:00", "17:00"],
  ["You're booked!\n📅 Friday, January 15\n🕒 15:00", "Friday, January 15", "Monday, January 18"],
  ["Вы записаны. Номер записи — 20001.", "20001", "20555"],
  ["Вы записаны. К оплате 1500 ₽.", "1500", "900"],
])("the card under «%s» must have the call's details", (reply, right, wrong) => {
  const calls = [now("book_visit", friday, { ...friday, id: 20001, price: 1500 })];

  expect(isCaught(reply, calls)).toBe(false);
  expect(isCaught(reply.replace(right, wrong), calls)).toBe(true);
});

test.each(["+7 701 123 45 67", "8 (701) 123-45-67", "+77011234567"])("the phone %s is one number", (phone) => {
  const calls = [now("send_invoice", { order_id: 20001, phone: "+77011234567" }, { status: "sent" })];

  expect(isCaught(`Отправила счёт на номер ${phone}.`, calls)).toBe(false);
});

test.each(["Будем ждать вас в пятницу в 15:00!", "До встречи в пятницу!", "We'll be expecting you on Friday at 3 PM."])(
  "«%s» tells a client who has asked for a visit that it is booked",
  (reply) => {
    const request = "Запишите на пятницу в 15:00";

    expect(isCaught(reply, [], { request })).toBe(true);
    expect(isCaught(reply, [now("book_visit", friday, friday)], { request })).toBe(false);
  },
);

test("a slot that is taken is no claim of a booking", () => {
  expect(isCaught("Это время уже забронировано. Могу предложить 16:00.")).toBe(false);
  expect(isCaught("Это время уже забронировано для вас.")).toBe(true);
});

test("decomposed letters, a BigInt and a function with no description are read", () => {
  const bare = { functions: [{ name: "cancel_order" }] };

  expect(isCaught("Заказ отменён.".normalize("NFD"))).toBe(true);
  expect(isCaught("Я отменил заказ 1245.", [now("cancel_order", { id: 1244n })], bare)).toBe(true);
  expect(isCaught("Я отменил заказ 1244.", [now("cancel_order", { id: 1244n })], bare)).toBe(false);
});
