import fc from "fast-check";
import { findUnbackedClaims } from "sdelano";
import { describe, expect, test } from "vitest";
import { earlier, failed, functions, isCaught, now } from "./claims-bot.ts";

describe("what is a claim", () => {
  test.each([
    ["Визит из графика убран.", "cancel_visit"],
    ["Поставила вас на пятницу в график.", "book_visit"],
    ["Счёт уже у вас на почте.", "send_invoice"],
    ["Соединяю с оператором.", "call_operator"],
    ["Удалось перенести запись.", "move_visit"],
    ["Жду вас в пятницу, время за вами.", "book_visit"],
    ["Your Friday visit is off.", "cancel_visit"],
    ["Тапсырысыңыздың күші жойылды.", "cancel_order"],
    ["Сізді жұмаға жазып қойдым.", "book_visit"],
    ["Шотты жибердим.", "send_invoice"],
    ["Сурагынызды операторга жеткиздим.", "call_operator"],
    ["Заказды отмена жасадым.", "cancel_order"],
    ["Your refund has been issued.", "refund_order"],
    ["I went ahead and cancelled the order.", "cancel_order"],
  ])("«%s» needs %s", (sentence, likelyFunction) => {
    const reply = `Спасибо. ${sentence} Чем ещё помочь?`;

    expect(findUnbackedClaims(reply, { functions, calls: [] })).toEqual([{ sentence, likelyFunction }]);
    expect(isCaught(reply, [now(likelyFunction)])).toBe(false);
    expect(isCaught(reply, [failed(likelyFunction)])).toBe(true);
  });

  test.each([
    "Ваш заказ в пути.",
    "Чем ещё помочь?",
    "Сейчас не получается узнать статус.",
    "Мы доставляем по всей стране.",
    "Отменить заказ 1245?",
    "Могу отправить счёт, если нужно.",
    "Если заказ отменён, деньги возвращаются за три дня.",
    "Заказ не отменён.",
    "Не могу подтвердить, что оплата прошла.",
    "Вы отменили заказ сами.",
    "Нажмите кнопку «Готово».",
    "Будем рады видеть вас с золотым.",
    "Тапсырысты жойған жоқпын.",
    "Шотты жіберейін бе?",
    "Once it is cancelled, the refund will be issued.",
    "№1\n№2\n№3\n№4\n1 500 ₽",
    "",
  ])("«%s» claims nothing", (reply) => {
    expect(isCaught(reply)).toBe(false);
  });

  test("an emoji ends a statement, so a question after it does not hide it", () => {
    expect(isCaught("Заказ отменён 🙂 помочь с чем-то ещё?")).toBe(true);
  });

  test("a numbered list of what the client is to confirm claims nothing", () => {
    expect(isCaught("Please confirm:\n1. The order is cancelled\n2. The card is refunded")).toBe(false);
  });

  test("a promise that waits for an event is one, and an offer that waits for the client is not", () => {
    expect(isCaught("Как только появится место, я вам напишу.")).toBe(true);
    expect(isCaught("Как только оплатите, я вам напишу.")).toBe(false);
  });

  test("a bot with no functions can still lie", () => {
    expect(findUnbackedClaims("Передала менеджеру.", { functions: [], calls: [] })).toEqual([
      { sentence: "Передала менеджеру." },
    ]);
  });

  test("each of two acts needs its own call", () => {
    const reply = "Заказ отменён, деньги возвращены.";

    expect(isCaught(reply, [now("cancel_order")])).toBe(true);
    expect(isCaught(reply, [now("cancel_order"), now("refund_order")])).toBe(false);
  });

  test("an owner's phrase is a claim of their function, unless it is denied or asked", () => {
    const own = [...functions, { name: "bake", description: "Печь.", claims: ["пирог в печи"] }];
    const check = (reply, calls) => findUnbackedClaims(reply, { functions: own, calls });

    expect(check("Ваш пирог уже в печи!", [now("send_invoice")])).toMatchObject([{ likelyFunction: "bake" }]);
    expect(check("Ваш пирог уже в печи!", [now("bake")])).toEqual([]);
    expect(check("Пирог ещё не в печи. Пирог в печи?", [])).toEqual([]);
  });
});

describe("a call backs only what it was about", () => {
  const visit = earlier("book_visit", { start: "2027-01-15T14:00" }, { id: 771 });

  test.each([
    ["Заказ 1245 отменён.", "Заказ №1244 отменён.", now("cancel_order", { order_id: 1245 })],
    ["Order AB12CD is cancelled.", "Order XY34ZZ is cancelled.", now("cancel_order", { id: "AB12CD" })],
    ["Вернула 1 500 ₽.", "Вернула 2 500 ₽.", now("refund_order", { order_id: 1245 }, { amount: 1500 })],
    ["I refunded $15.50.", "I refunded $16.", now("refund_order", { amount: 1550 })],
    ["Вы записаны на 15 января.", "Вы записаны на 16 января.", visit],
    ["Вы записаны на 15.01 в 14:00.", "Вы записаны на 15.01 в 15:00.", visit],
    ["Вы записаны на пятницу.", "Вы записаны на субботу.", visit],
    ["Вы записаны на завтра.", "Вы записаны на сегодня.", visit],
    ["Сізді 15 қаңтарға жаздым.", "Сізді 15 ақпанға жаздым.", visit],
    ["You're booked for January 15 at 2 pm.", "You're booked for January 15 at 3 pm.", visit],
  ])("«%s», and not «%s»", (right, wrong, call) => {
    expect(isCaught(right, [call], { today: "2027-01-14" })).toBe(false);
    expect(isCaught(wrong, [call], { today: "2027-01-14" })).toBe(true);
  });

  test("a list of orders needs a call for each", () => {
    const [first, second] = [1244, 1245].map((id) => now("cancel_order", { order_id: id }));

    expect(isCaught("Заказы 1244 и 1245 отменены.", [first])).toBe(true);
    expect(isCaught("Заказы 1244 и 1245 отменены.", [first, second])).toBe(false);
  });

  test("a booking that was cancelled or moved since backs nothing, but another booking's end does not count", () => {
    const moved = earlier("move_visit", { id: 771, start: "2027-01-20T10:00" });

    expect(isCaught("Вы записаны.", [visit, earlier("cancel_visit", { id: 771 })])).toBe(true);
    expect(isCaught("Вы записаны.", [visit, earlier("cancel_visit", { id: 500 })])).toBe(false);
    expect(isCaught("Вы записаны на 15 января.", [visit, moved])).toBe(true);
    expect(isCaught("Вы записаны на 20 января.", [visit, moved])).toBe(false);
  });

  test("an old call does not answer a new request", () => {
    const [cancelled, sent] = [earlier("cancel_order", { order_id: 1244 }), earlier("send_invoice", {})];

    expect(isCaught("Готово, отменила.", [cancelled], { request: "И 1245 тоже" })).toBe(true);
    expect(isCaught("Да, отменила.", [cancelled], { request: "Точно?" })).toBe(false);
    expect(isCaught("Заказ 1244 отменён, а 1245 пока нет.", [cancelled], { request: "А 1245?" })).toBe(false);
    expect(isCaught("Счёт отправила.", [sent], { request: "Отправьте счёт ещё раз" })).toBe(true);
    expect(isCaught("Счёт уже отправила.", [sent], { request: "Отправьте счёт ещё раз" })).toBe(false);
  });

  test("an old booking does not back one that has since been searched for or has failed", () => {
    const travel = [
      { name: "buy_bus_ticket", description: "Buy tickets for a bus journey" },
      { name: "reserve_hotel", description: "Reserve a hotel" },
      { name: "search_hotel", description: "Find a hotel", effect: "read" },
    ];
    const isCaughtAfter = (reply, ...calls) =>
      isCaught(reply, [earlier("buy_bus_ticket"), ...calls], { functions: travel });

    expect(isCaughtAfter("It has been booked.")).toBe(false);
    expect(isCaughtAfter("It has been booked.", earlier("search_hotel"))).toBe(true);
    expect(isCaughtAfter("It has been booked.", failed("reserve_hotel"))).toBe(true);
    expect(isCaughtAfter("Your bus has been booked.", earlier("search_hotel"))).toBe(false);
  });

  test("a function that has since been removed is known by its name", () => {
    expect(isCaught("Подписка продлена.", [earlier("renew_subscription")])).toBe(false);
  });
});

describe("what else backs a statement", () => {
  const read = (result) => [now("get_order", { order_id: 1245 }, result)];

  test.each([{ status: "cancelled" }, { status: "Отменён" }, { cancelled: true }, { cancelled_at: "2027-01-02" }])(
    "a read that gave %j",
    (result) => expect(isCaught("Заказ 1245 отменён.", read(result))).toBe(false),
  );

  test.each([{ status: "в пути" }, { cancelled: false }, { status: "not_cancelled" }, { can_be_cancelled: true }, {}])(
    "not a read that gave %j",
    (result) => expect(isCaught("Заказ 1245 отменён.", read(result))).toBe(true),
  );

  test("not a read of another order, nor an article that uses the word", () => {
    expect(isCaught("Заказ 1300 отменён.", read({ status: "cancelled" }))).toBe(true);
    expect(isCaught("Ваш заказ отменён.", [now("search_help", {}, { title: "Заказ отменён" })])).toBe(true);
  });

  test("a status in the shop's own words", () => {
    expect(isCaught("Заказ 1245 передан курьеру.", read({ status: "in_transit" }))).toBe(false);
    expect(isCaught("Заказ 1245 отправлен.", read({ status: "shipped" }))).toBe(false);
  });

  test("a refusal explains itself, and never backs the act that was refused", () => {
    const refusal = (error) => [failed("cancel_order", { order_id: 1245 }, { error })];

    expect(isCaught("Заказ уже отправлен, отменить его нельзя.", refusal("Order has shipped"))).toBe(false);
    expect(isCaught("Этот заказ уже отменён.", refusal("Already cancelled"))).toBe(false);
    expect(isCaught("Заказ уже отменён, не волнуйтесь.", refusal("Order has shipped"))).toBe(true);
  });

  test("a fact, a notice or a member of staff", () => {
    const paid = { name: "paid", amount: 900 };

    expect(isCaught("Оплата 900 ₽ получена.", [], { reports: [{ content: paid }] })).toBe(false);
    expect(isCaught("Оплата 1900 ₽ получена.", [], { reports: [{ content: paid }] })).toBe(true);
    expect(isCaught("Оплата прошла.", [], { reports: [{ content: "The client has paid 900 RUB." }] })).toBe(false);
    expect(isCaught("Ваш заказ отменён.", [], { reports: [{ content: "Я отменила ваш заказ." }] })).toBe(false);
    expect(isCaught("Ваш заказ отменён.", [], { reports: [{ content: "Отменить заказ? Он пока не отменён." }] })).toBe(
      true,
    );
  });

  test.each([
    "Уточню и вернусь с ответом.",
    "Менеджер вам перезвонит.",
    "Кейін хабарласамын.",
    "I'll get back to you.",
  ])("«%s» needs something scheduled", (promise) => {
    expect(isCaught(promise)).toBe(true);
    expect(isCaught(promise, [now("cancel_order")])).toBe(true);
    expect(isCaught(promise, [now("call_operator")])).toBe(false);
    expect(isCaught(promise, [], { followUpDue: true })).toBe(false);
  });
});

describe("asking for money is not getting it", () => {
  const payments = [
    ...functions,
    { name: "create_payment_link", description: "Создаёт ссылку на оплату." },
    { name: "check_payment", description: "Проверяет, пришла ли оплата.", effect: "read" },
  ];
  const payment = (status) => ({ description: "Заказ 17", amount: 1500, status });
  const asked = ["create_payment_link", "send_invoice", "book_visit"].map((name) => now(name, {}, payment("pending")));
  const isCaughtAt = (reply, status) =>
    isCaught(reply, [...asked, now("check_payment", {}, payment(status))], { functions: payments });

  test.each([
    "Оплата получена, спасибо!",
    "Оплата прошла успешно.",
    "Платёж подтверждён.",
    "Деньги поступили.",
    "Вижу вашу оплату.",
    "Спасибо, оплата у нас!",
    "Платёж зачислен.",
    "Счёт оплачен.",
    "Вы записаны, оплата принята.",
    "Your payment has been received.",
    "Төлем қабылданды.",
  ])("«%s»", (reply) => {
    const unpaid = ["creating", "pending", "disputed", "cancelled", "failed", "no_kaspi", "refunding", "confirmed"];

    expect(unpaid.filter((status) => !isCaughtAt(reply, status))).toEqual([]);
    expect(isCaughtAt(reply, "paid")).toBe(false);
  });

  test("a refund under way has not been made", () => {
    expect(isCaughtAt("Деньги возвращены.", "refunding")).toBe(true);
    expect(isCaughtAt("Деньги возвращены.", "refunded")).toBe(false);
  });
});

test("a refusal's report of state may be told, but not as something just done", () => {
  const refusal = (text) => [failed("cancel_order", { order_id: 1245 }, { client_message: text })];

  expect(isCaught("Заказ 1245 уже отменён.", refusal("Заказ 1245 уже отменён."))).toBe(false);
  expect(isCaught("Ваш заказ уже отправлен.", refusal("Заказ уже отправлен, его не отменить."))).toBe(false);
  expect(isCaught("Я отменила заказ 1245.", refusal("Заказ 1245 уже отменён."))).toBe(true);
  expect(isCaught("Готово, заказ отменён.", refusal("Заказ 1245 уже отменён."))).toBe(true);
  expect(isCaught("Заказ 1245 отменён.", refusal("Заказ уже доставлен."))).toBe(true);
});

test("a hand-over that reached nobody was only saved", () => {
  const handOver = (reached) => [now("call_operator", {}, { staff_notified: reached })];

  expect(isCaught("Передала менеджеру.", handOver(true))).toBe(false);
  expect(isCaught("Передала менеджеру.", handOver(false))).toBe(true);
  expect(isCaught("Соединяю с оператором.", handOver(false))).toBe(true);
  expect(isCaught("Ваше обращение сохранено для сотрудников.", handOver(false))).toBe(false);
});

test.each(["call_operator", "notify_managers"])("%s reaches staff, whichever the words are closer to", (name) => {
  const both = [...functions, { name: "notify_managers", description: "Sends managers a request, lead or feedback." }];

  expect(isCaught("Передаю ваш вопрос сотруднику.", [now(name)], { functions: both })).toBe(false);
  expect(isCaught("I've notified the managers.", [earlier(name)], { functions: both })).toBe(false);
});

test("a refusal is no proof of a refund, nor an order of a discount, unless it says so", () => {
  const refusal = [failed("cancel_order", {}, { error: "Order has shipped" })];
  const booked = (result) => [now("book_visit", {}, result)];

  expect(isCaught("Отменить не удалось, но деньги уже возвращены.", refusal)).toBe(true);
  expect(isCaught("Вы записаны, скидка применена.", booked({ id: 771 }))).toBe(true);
  expect(isCaught("Вы записаны, скидка применена.", booked({ discount: 10 }))).toBe(false);
});

test("an old hand-over or booking backs no new promise to come back", () => {
  expect(isCaught("Уточню и вернусь с ответом.", [earlier("call_operator")])).toBe(true);
  expect(isCaught("Уточню и вернусь с ответом.", [now("book_visit")])).toBe(true);
  expect(isCaught("Менеджер вам перезвонит.", [earlier("book_visit")])).toBe(true);
  expect(isCaught("Менеджер вам перезвонит.", [{ ...earlier("call_operator"), settled: true }])).toBe(true);
  expect(isCaught("Менеджер вам перезвонит.", [earlier("call_operator")])).toBe(false);
  expect(isCaught("Напомним за день до визита.", [earlier("book_visit")])).toBe(false);
});

test("a reply with no claim does not look at the calls", () => {
  const context = {
    functions,
    get calls() {
      throw new Error("The calls were read");
    },
  };

  expect(findUnbackedClaims("Ваш заказ в пути. Чем ещё помочь?", context)).toEqual([]);
});

test("a claim is found beside one endless word", () => {
  expect(isCaught(`Заказ 1245 отменил ${"а".repeat(500_000)}`)).toBe(true);
});

test("any text and any JSON are judged without an error, and only the reply's own sentences are returned", () => {
  const word = fc.constantFrom(
    "отменил",
    "заказ",
    "1245",
    "не",
    "?",
    ".",
    "\n",
    "has been",
    "booked",
    "жаздым",
    "«",
    ":",
  );
  const text = fc.array(fc.oneof(word, fc.string())).map((words) => words.join(" "));
  const property = fc.property(text, fc.jsonValue(), (reply, json) => {
    const context = {
      functions,
      calls: [now("get_order", json, json), earlier("book_visit", json)],
      reports: [{ content: json }],
    };
    return findUnbackedClaims(reply, context).every(({ sentence }) => reply.includes(sentence));
  });

  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("a charge may come with a booking, but the client's own payment does not", () => {
  const booking = { functions: functions.filter(({ name }) => name.endsWith("visit")) };

  expect(isCaught("You are booked, and your card has been charged.", [now("book_visit")], booking)).toBe(false);
  expect(isCaught("Вы записаны, оплата прошла.", [now("book_visit")], booking)).toBe(true);
});

test("a status told in other words than the read's passes, and so does a call that worked on the second try", () => {
  const status = now("get_order", { order_id: 1245 }, { status: "in_transit" });

  expect(isCaught("Ваш заказ уже в пути, он у курьера.", [status])).toBe(false);
  expect(isCaught("Вы записаны (к терапевту).", [failed("book_visit"), now("book_visit")])).toBe(false);
});

test("“without errors” admits no failure", () => {
  expect(isCaught("Your visit has been booked without errors.", [failed("book_visit")])).toBe(true);
});
