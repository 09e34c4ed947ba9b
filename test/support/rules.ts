import { defineFunction, z } from "sdelano";
import { sandboxBot } from "./bots.ts";

/** A function that reads, and answers with its own arguments unless told otherwise. */
export const fn = (name, description, shape = {}, more = {}) =>
  defineFunction({ name, description, effect: "read", parameters: z.object(shape), handler: (args) => args, ...more });

/** A client of a bot on `rules`. `tell` sends messages in turn, and gives the last exchange with what it called. */
export async function rulesClient(functions, document = {}) {
  const { client } = await sandboxBot({ functions, ...document });
  async function tell(...texts) {
    let exchange;
    for (const text of texts) exchange = await client.say(text);
    const [called] = exchange.events
      .filter(({ type }) => type === "model_reply")
      .flatMap(({ calls }) => calls)
      .slice(-1);
    return { ...exchange, name: called?.name, args: called?.arguments };
  }
  return { client, tell };
}
