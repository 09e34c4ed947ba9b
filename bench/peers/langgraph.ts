import { BaseLanguageModel } from "@langchain/core/language_models/base";
import { tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
import { callShop, openCheckpoints, serveLoop } from "../turn/peer-host.ts";
import { FUNCTIONS, PROMPT, type Setup } from "../turn/workload.ts";

export function start(setup: Setup): Promise<string> {
  const configuration = { baseURL: `${setup.fakes}/model/v1` };
  const llm = new ChatOpenAI({ model: "bench", apiKey: "bench-key", streaming: setup.stream, configuration });
  // While streaming it would download a tokenizer to estimate what the fake already reports.
  BaseLanguageModel.prototype.getNumTokens = async () => 0;
  const tools = FUNCTIONS.map(({ name, description, parameters }) =>
    tool((args) => callShop(setup, name, args), {
      name,
      description,
      schema: z.fromJSONSchema(parameters) as z.ZodObject,
    }),
  );
  const agent = createReactAgent({ llm, tools, prompt: PROMPT, checkpointer: new SqliteSaver(openCheckpoints(setup)) });

  return serveLoop(setup, async (chat, text) => {
    const { messages } = await agent.invoke(
      { messages: [{ role: "user", content: text }] },
      { configurable: { thread_id: chat } },
    );
    return messages.at(-1)?.text ?? "";
  });
}
