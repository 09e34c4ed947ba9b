import { defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { sandboxBot } from "../support/bots.ts";

const status = defineFunction({
  name: "get_order_status",
  description: "Возвращает статус заказа по номеру.",
  effect: "read",
  parameters: z.object({ order_id: z.int() }),
  handler: () => ({ status: "в пути" }),
});

test("a call's result goes back to the model, whose words go to the client", async () => {
  const model = scriptedModel(call("get_order_status", { order_id: 12345 }), "Заказ в пути.");
  const { client } = await sandboxBot({ models: [model], functions: [status] });

  const { calls } = await client.say("Где заказ 12345?");

  expect(calls).toMatchObject([{ name: "get_order_status", success: true, request: { order_id: 12345 } }]);
  expect(model.requests[1].messages.at(-1).content).toBe('{"status":"в пути"}');
  expect(client.messages.map(({ text }) => text)).toEqual(["Заказ в пути."]);
});
