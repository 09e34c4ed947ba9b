import { expect, test } from "vitest";
import { createFaq } from "../../src/language/faq.ts";

const faq = createFaq(
  Object.entries({
    hours: ["Какой у вас график работы?", "Режим работы", "До скольки вы работаете?"],
    delivery: ["Сколько стоит доставка?"],
    toKazan: ["Есть доставка из Москвы в Казань?"],
    card: ["Можно оплатить картой?", "Как оплатить заказ?"],
    cancelling: ["Отмена заказа", "Можно отменить заказ?"],
    alerts: ["Как включить уведомления?"],
    broken: ["Не приходит код"],
    instalments: ["Есть рассрочка на 6 месяцев?"],
    address: ["Какой у вас адрес?"],
    haircut: ["Сколько стоит стрижка?"],
    dollars: ["Принимаете оплату в $?"],
    kk: ["Жұмыс уақыты қандай?", "Алматыға жеткізу бар ма?"],
    en: ["How do I pay?"],
    hello: ["Привет"],
  }).map(([answer, questions]) => ({ questions, answer })),
);

test.each([
  ["здравствуйте, какой график работы у вас", "hours"],
  ["Добрый день! Подскажите, пожалуйста, ваш режим работы. Спасибо 🙂", "hours"],
  ["хотела бы узнать график работы", "hours"],
  ["ГРАФИК РОБОТЫ???", "hours"],
  ["а доставка сколько стоит", "delivery"],
  ["сколько стоит дотсавка", "delivery"],
  ["какая стоимость доставки?", "delivery"],
  ["могу ли я оплатить заказ картой?", "card"],
  ["как мне можно оплатить заказ", "card"],
  ["какие у вас адреса", "address"],
  ["не приходит код", "broken"],
  ["Сәлеметсіз бе, жұмыс уақытыңыз қандай?", "kk"],
  ["жумыс уакыты кандай", "kk"],
  ["Hi, how can I pay?", "en"],
  ["привет!", "hello"],
])("«%s» is the stored question", (message, answer) => {
  expect(faq(message)).toBe(answer);
});

test.each([
  ["a second request", "Какой у вас график работы? И отмените заказ 1245"],
  ["two stored questions", "Сколько стоит доставка? Какой график работы?"],
  ["a negation", "Можно не оплатить картой?"],
  ["a negation left out", "приходит код"],
  ["a refusal", "нет, отмена заказа"],
  ["another object", "Сколько стоит подставка?"],
  ["another object, one letter away", "Сколько стоит стружка?"],
  ["a narrower question", "Сколько стоит доставка в Минск?"],
  ["a wider question", "Есть рассрочка?"],
  ["half a question", "сколько стоит"],
  ["the other direction", "Есть доставка из Казани в Москву?"],
  ["the other direction in Kazakh", "Алматыдан жеткізу бар ма?"],
  ["another preposition", "Со скольки вы работаете?"],
  ["the opposite verb", "Как выключить уведомления?"],
  ["another number", "Есть рассрочка на 12 месяцев?"],
  ["a number of the client's", "Можно отменить заказ 12345?"],
  ["another currency", "Принимаете оплату в €?"],
  ["an order to act", "Отмените заказ"],
  ["a familiar order to act", "отмени заказ"],
  ["a wish to act", "Хочу отменить заказ"],
  ["a bare verb", "отменить заказ"],
  ["a report", "Я оплатил картой"],
  ["the client's own data", "Какой у меня адрес?"],
  ["a time of day", "Сколько стоит доставка вечер"],
  ["a greeting alone", "Здравствуйте"],
  ["no words", "🙂"],
])("%s gets no stored answer", (_kind, message) => {
  expect(faq(message)).toBeUndefined();
});

test("a question that two entries claim is left to the model", () => {
  const twice = createFaq(["one", "two"].map((answer) => ({ questions: ["Где вы находитесь?"], answer })));

  expect(twice("где вы находитесь")).toBeUndefined();
});
