import { defineBot } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { Sandbox } from "../../src/runtime/sandbox.ts";
import { closedAfterTest, movableClock } from "./bots.ts";

/** A Wednesday morning in Moscow. */
export const WEDNESDAY = Date.parse("2027-01-13T10:00:00+03:00");
const BOOKING_FUNCTIONS = ["check_availability", "make_booking", "move_booking", "cancel_booking", "my_bookings"];

export const SALON = {
  hours: [{ from: "10:00", to: "18:00" }],
  services: [
    { name: "Стрижка", minutes: 60, price: 1500 },
    { name: "Окрашивание", minutes: 120, price: 4500 },
  ],
  staff: [{ name: "Анна" }, { name: "Вячеслав" }],
};

/** A model that makes the call which a message spells out as JSON. */
function obedientModel() {
  const step = ({ messages }) => {
    const { said } = messages.at(-1);
    return said?.startsWith("[") ? call(...JSON.parse(said)) : "Хорошо.";
  };
  return scriptedModel(step);
}

/** A bot whose clients call its functions directly: `ask` stops at a confirmation, and `does` presses it. */
export async function botWith(integrations, functions, { clock = movableClock(WEDNESDAY), ...document } = {}) {
  const source = defineBot({
    id: "salon",
    models: [obedientModel()],
    integrations,
    functions: functions.map((name) => ({ name })),
    ...document,
  });
  const bot = closedAfterTest(await Sandbox.open(source, { now: clock.now }));
  const outcomeOf = (exchange) => ({ ...exchange, ...exchange.calls.at(-1) });
  function client(id = 501, name = "Ольга") {
    const person = bot.client(`max:${id}`, { name });
    const ask = async (fn, args = {}) => outcomeOf(await person.say(JSON.stringify([fn, args])));
    const confirm = async () => outcomeOf(await person.press());
    const does = async (fn, args = {}) => {
      const asked = await ask(fn, args);
      return asked.buttons.length > 0 ? confirm() : asked;
    };
    return { person, ask, confirm, does };
  }
  const wait = async (ms) => {
    clock.advance(ms);
    await bot.settle();
  };
  return { bot, client, wait, connection: [...bot.bot.connections.values()][0], ...client() };
}

export async function bookingBot(settings = SALON, document = {}) {
  const made = await botWith({ booking: settings }, BOOKING_FUNCTIONS, document);
  const bookings = async () => (await made.bot.bot.records.list("bookings")).map(({ value }) => value);
  return { ...made, bookings };
}

export const HAIRCUT = { when: "завтра в 14:00", service: "стрижку", with: "к Славе" };
