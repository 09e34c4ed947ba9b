import {
  Agent,
  type AgentInputItem,
  OpenAIChatCompletionsModel,
  Runner,
  setTracingDisabled,
  tool,
} from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";
import { callShop, serveLoop } from "../turn/peer-host.ts";
import { FUNCTIONS, PROMPT, type Setup } from "../turn/workload.ts";

export function start(setup: Setup): Promise<string> {
  setTracingDisabled(true);
  const model = new OpenAIChatCompletionsModel(
    new OpenAI({ baseURL: `${setup.fakes}/model/v1`, apiKey: "bench-key" }),
    "bench",
  );
  const tools = FUNCTIONS.map(({ name, description, parameters }) =>
    tool({
      name,
      description,
      parameters: z.fromJSONSchema(parameters) as z.ZodObject,
      execute: (args) => callShop(setup, name, args),
    }),
  );
  const agent = new Agent({ name: "shop", instructions: PROMPT, model, tools });
  const runner = new Runner({ tracingDisabled: true });
  const histories = new Map<string, AgentInputItem[]>();

  return serveLoop(setup, async (chat, text) => {
    const input: AgentInputItem[] = [...(histories.get(chat) ?? []), { role: "user", content: text }];
    const result = setup.stream ? await runner.run(agent, input, { stream: true }) : await runner.run(agent, input);
    if ("completed" in result) await result.completed;
    histories.set(chat, result.history);
    return result.finalOutput ?? "";
  });
}
