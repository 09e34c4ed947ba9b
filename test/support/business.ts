import { call, scriptedModel } from "sdelano/testing";
import { fakeServer, sandboxBot } from "./bots.ts";

/** A bot whose model calls what the test says. `act` gives the call's result, and presses "yes" if it is asked to. */
export async function actingBot(definition) {
  const planned = new Map();
  const model = scriptedModel(({ messages }) => {
    const last = messages.at(-1);
    const key = last.role === "user" && [...planned.keys()].findLast((said) => last.text.includes(said));
    return key ? planned.get(key) : "Хорошо.";
  });
  const { bot, client, clock } = await sandboxBot({ ...definition, models: [model] });

  function ask(reply, who = client) {
    const said = `Просьба ${planned.size}.`;
    planned.set(said, reply);
    return who.say(said);
  }
  async function act(name, args = {}, who = client) {
    const exchange = await ask(call(name, args), who);
    const isAsked = exchange.events.some(({ type }) => type === "confirmation_requested");
    return (isAsked ? await who.press() : exchange).calls[0];
  }
  async function later(ms) {
    clock.advance(ms);
    await bot.settle();
  }
  const listed = async (collection) => (await bot.bot.records.list(collection)).map(({ value }) => value);
  return { bot, client, model, ask, act, later, listed };
}

export const eventsIn = async (client, type) =>
  (await client.journal()).turns.flatMap(({ events }) => events).filter((event) => event.type === type);

/** A fake service whose next answers to a request like "POST /payments" can be lost or replaced. */
export async function unreliableServer(answer) {
  const faults = [];
  const server = await fakeServer(async (request, response) => {
    const index = faults.findIndex(({ match }) => match.test(`${request.method} ${request.path}`));
    const [fault] = index < 0 ? [] : faults.splice(index, 1);
    if (fault && !fault.acts) return fault.answer;
    const answered = await answer(request, response);
    return fault ? fault.answer : answered;
  });
  const plan = (fault, times) => faults.push(...Array.from({ length: times }, () => fault));
  return Object.assign(server, {
    /** The service acts, and its answer does not arrive. */
    loseAnswer: (match, times = 1, instead = "drop") => plan({ match, acts: true, answer: instead }, times),
    /** The service answers this and does nothing. */
    fail: (match, instead, times = 1) => plan({ match, answer: instead }, times),
    recover: () => faults.splice(0),
    count: (match) => server.requests.filter(({ method, path }) => match.test(`${method} ${path}`)).length,
  });
}
