import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, type ModelMessage, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { callShop, serveLoop } from "../turn/peer-host.ts";
import { FUNCTIONS, PROMPT, type Setup } from "../turn/workload.ts";

export function start(setup: Setup): Promise<string> {
  const model = createOpenAICompatible({ name: "bench", baseURL: `${setup.fakes}/model/v1`, apiKey: "bench-key" })(
    "bench",
  );
  const tools = Object.fromEntries(
    FUNCTIONS.map(({ name, description, parameters }) => [
      name,
      tool({ description, inputSchema: z.fromJSONSchema(parameters), execute: (args) => callShop(setup, name, args) }),
    ]),
  );
  const histories = new Map<string, ModelMessage[]>();

  return serveLoop(setup, async (chat, text) => {
    const messages: ModelMessage[] = [...(histories.get(chat) ?? []), { role: "user", content: text }];
    const options = { model, system: PROMPT, messages, tools, stopWhen: stepCountIs(15) };
    const result = setup.stream ? streamText(options) : await generateText(options);
    const answer = await result.text;
    histories.set(chat, [...messages, ...(await result.response).messages]);
    return answer;
  });
}
