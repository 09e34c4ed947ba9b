import type { Message, Model, ModelRequest } from "../../src/models/port.ts";
import { OPEN_GROUP } from "../../src/turn/toolbox.ts";
import { countTokens } from "../peers/tokenizer.ts";
import type { Step } from "./dialogs.ts";

// What a chat template adds around each message.
const TOKENS_PER_MESSAGE = 4;
const SUMMARY =
  "Клиент смотрел каталог, спрашивал про наушники и рюкзак, оформил заказ 20001 на рюкзак. Заказ 12345 ждёт отправки.";

function textOf(message: Message): string {
  if (message.role === "tool") return message.content;
  return message.role === "user"
    ? message.text
    : message.text + message.calls.map((call) => call.name + JSON.stringify(call.arguments)).join("");
}

function inputTokens({ system, tools, messages }: ModelRequest): number {
  const declared = tools.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }));
  return [system, ...declared, ...messages.map(textOf)].reduce(
    (sum, text) => sum + countTokens(text) + TOKENS_PER_MESSAGE,
    0,
  );
}

/** A model that never errs, so that both loops reach the same outcomes and only their bills differ. */
export class Oracle implements Model {
  readonly provider = "oracle";
  readonly model = "oracle";
  readonly bill = { requests: 0, tokens: 0 };
  step?: Step;

  async complete(request: ModelRequest) {
    const usage = { input: inputTokens(request), cached: 0, output: 0 };
    this.bill.requests++;
    this.bill.tokens += usage.input;
    const { step } = this;
    if (!step || request.tools.length === 0) return { text: SUMMARY, calls: [], usage };

    const last = request.messages.at(-1);
    const hasCalled = last?.role === "tool" && last.name !== OPEN_GROUP;
    if (hasCalled || step.calls.length === 0) return { text: step.answer, calls: [], usage };

    // It pays for a request to open a group, as a real model would.
    const hidden = step.calls.find(({ name }) => !request.tools.some((tool) => tool.name === name));
    const listing = request.tools.find(({ name }) => name === OPEN_GROUP)?.description;
    const group = hidden && listing?.match(new RegExp(`(\\w+): [\\w, ]*\\b${hidden.name}\\b`))?.[1];
    return { text: "", calls: group ? [{ name: OPEN_GROUP, arguments: { group } }] : step.calls, usage };
  }
}
