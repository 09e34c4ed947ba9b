import { describe, expect, test } from "vitest";
import { earlier, failed, functions, isCaught, now } from "./claims-bot.ts";

const friday = { date: "2027-01-15", time: "15:00" };
const saturday = { date: "2027-01-16", time: "12:00" };
const withFunctions = (...more) => ({ functions: [...functions, ...more] });
const salon = withFunctions({ name: "my_bookings", description: "Показывает записи клиента.", effect: "read" });

describe("a payment", () => {
  const shop = withFunctions(
    { name: "create_payment_link", description: "Создаёт ссылку на оплату." },
    { name: "check_payment", description: "Проверяет, пришла ли оплата.", effect: "read" },
  );
  const link = (order) => earlier("create_payment_link", { order }, { status: "pending" });
  const paid = { content: { fact: "paid", order: "20001" }, callsBefore: 1 };

  test.each(["Оплата получена, спасибо!", "Payment received!", "Төлем түсті."])(
    "backs «%s» only until there is another bill",
    (reply) => {
      const seenPaid = earlier("check_payment", {}, { order: "20001", status: "paid" });

      expect(isCaught(reply, [link("20001")], { ...shop, reports: [paid] })).toBe(false);
      expect(isCaught(reply, [link("20001"), link("20002")], { ...shop, reports: [paid] })).toBe(true);
      expect(isCaught(reply, [link("20001"), seenPaid], shop)).toBe(false);
      expect(isCaught(reply, [link("20001"), seenPaid, link("20002")], shop)).toBe(true);
    },
  );

  test("can still be told of by its order", () => {
    expect(isCaught("Заказ 20001 оплачен.", [link("20001"), link("20002")], { ...shop, reports: [paid] })).toBe(false);
  });

  test("that is awaited lets the bot promise news of it, and of nothing else", () => {
    expect(isCaught("Я сообщу, когда придёт оплата.", [link("20001")], shop)).toBe(false);
    expect(isCaught("Уточню на складе и вернусь к вам.", [link("20001")], shop)).toBe(true);
  });
});

describe("what staff have said", () => {
  const said = (content, request) => ({ reports: [{ content }], request });

  test.each([
    ["Я отменила ваш заказ 20001.", "Отмените заказ 20002", "Заказ отменён."],
    ["Отправила вам каталог.", "Отмените заказ", "Готово!"],
    ["Записала вас к мастеру.", "Please book me for Saturday", "You're booked for Saturday."],
  ])("«%s» does not answer «%s»", (report, request, reply) => {
    expect(isCaught(reply, [], said(report, "Спасибо"))).toBe(false);
    expect(isCaught(reply, [], said(report, request))).toBe(true);
  });

  test("is undone by a later call, and not by an older one", () => {
    const isCaughtAfter = (callsBefore) =>
      isCaught("Вы записаны на пятницу в 15:00.", [earlier("cancel_visit", friday)], {
        reports: [{ content: "Записала вас на пятницу в 15:00.", callsBefore }],
      });

    expect([0, 1].map(isCaughtAfter)).toEqual([true, false]);
  });
});

describe("an earlier write", () => {
  const shop = withFunctions({ name: "create_order", description: "Оформляет новый заказ." });
  const ordered = earlier("create_order", { item: "Наушники" }, { order_id: 20001, status: "placed" });

  test.each(["Закажите чайник", "Хочу купить чайник", "I want to buy a kettle"])("does not answer «%s»", (request) => {
    expect(isCaught("Оформила заказ.", [ordered], { ...shop, request })).toBe(true);
    expect(isCaught("Заказ 20001 оформлен.", [ordered], { ...shop, request })).toBe(false);
  });

  test("does not make «Готово» the answer to another request", () => {
    expect(isCaught("Готово!", [earlier("book_visit", friday, friday)], { request: "Отмените запись" })).toBe(true);
  });

  test("backs «запись подтверждена» until the client's list shows that it is gone", () => {
    const booked = earlier("book_visit", friday, friday);
    const reply = "Ваша запись подтверждена.";

    expect(isCaught(reply, [booked], salon)).toBe(false);
    expect(isCaught(reply, [booked, now("my_bookings", {}, { bookings: [] })], salon)).toBe(true);
  });
});

describe("of two visits", () => {
  test.each([
    "Записала вас на стрижку в пятницу в 15:00 и на маникюр в субботу в 12:00.",
    "Записала вас на пятницу и субботу.",
    "Обе записи оформлены.",
  ])("«%s» needs both", (reply) => {
    const first = now("book_visit", friday, friday);

    expect(isCaught(reply, [first, now("book_visit", saturday, saturday)])).toBe(false);
    expect(isCaught(reply, [first, failed("book_visit", saturday, { error: "slot_taken" })])).toBe(true);
  });

  test("the day of one and the time of the other make no third", () => {
    const calls = [now("my_bookings", {}, { bookings: [friday, saturday] })];

    expect(isCaught("Вы записаны на субботу в 12:00.", calls, salon)).toBe(false);
    expect(isCaught("Вы записаны на пятницу в 12:00.", calls, salon)).toBe(true);
  });
});

test.each([
  "Запись на DAY перенесена.",
  "Перенесла на субботу в 12:00, запись на DAY отменена.",
  "I've moved your WEEKDAY booking.",
])("«%s» may name the day that the visit had before its move", (reply) => {
  const calls = [earlier("book_visit", friday), now("move_visit", { ...saturday, was: friday }, saturday)];
  const naming = (day, weekday) => reply.replace("WEEKDAY", weekday).replace("DAY", day);

  expect(isCaught(naming("пятницу", "Friday"), calls)).toBe(false);
  expect(isCaught(naming("среду", "Wednesday"), calls)).toBe(true);
});
