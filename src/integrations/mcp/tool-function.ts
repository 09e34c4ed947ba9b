import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { validatorFor } from "../../functions/check.ts";
import { Refusal, serviceFault } from "../../functions/failures.ts";
import { type BotFunction, FUNCTION_DEFAULTS } from "../../functions/function.ts";
import { refusalFrom } from "../../functions/result.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import { type ChosenTool, functionNameOf } from "./settings.ts";
import { LOGGED_ERROR_CHARS, type ToolServer } from "./tool-server.ts";

const TIMEOUT_SECONDS = 30;
const MAX_DESCRIPTION_CHARS = 1000;

/** How the official SDK words a call that it did not pass to the tool. */
const NEVER_RAN =
  /^MCP error -32602: (Input validation error|Invalid arguments for tool|Tool \S+ (not found|disabled))/;

const AS_TEXT = {
  type: "object",
  properties: { arguments: { type: "string", description: "The arguments as a JSON object; {} shows which it takes" } },
  required: ["arguments"],
};

function readResult({ content, structuredContent, isError }: CallToolResult, errorMeansNotDone: boolean): unknown {
  const text = content
    .map((part) => {
      if (part.type === "resource" && "text" in part.resource) return part.resource.text;
      return part.type === "text" ? part.text : `[${part.type}]`;
    })
    .join("\n");
  if (isError && (errorMeansNotDone || NEVER_RAN.test(text))) throw refusalFrom({ error: text }, "tool_error", []);
  // A server reports whatever its tool throws in this way, also halfway through a write.
  if (isError) throw new Error(`MCP: ${text.slice(0, LOGGED_ERROR_CHARS)}`);
  const parsed = structuredContent ?? tryParseJson(text);
  return isObject(parsed) || Array.isArray(parsed) ? parsed : { text };
}

function usableValidator({ inputSchema }: Tool) {
  try {
    return validatorFor(inputSchema);
  } catch {
    return undefined;
  }
}

/**
 * A tool as a function. It is a write whatever the server says of it. A tool whose schema is not known at load takes
 * its arguments as JSON text, and tells the model its schema once the server is up.
 */
export function toolFunction(server: ToolServer, chosen: ChosenTool, known?: Tool): BotFunction {
  const { name: toolName, errorMeansNotDone } = chosen;
  const fn: BotFunction = {
    ...FUNCTION_DEFAULTS,
    name: functionNameOf(chosen),
    description: (known?.description || known?.title || toolName).slice(0, MAX_DESCRIPTION_CHARS),
    parameters: AS_TEXT,
    timeoutSeconds: TIMEOUT_SECONDS,
    run: async (args, context) => readResult(await server.call(toolName, args, context), errorMeansNotDone),
  };
  if (known && usableValidator(known)) {
    const { $schema: _, ...schema } = known.inputSchema;
    return { ...fn, parameters: { properties: {}, ...schema } };
  }
  return {
    ...fn,
    async prepare(sent) {
      const tool = (await server.tools()).find((candidate) => candidate.name === toolName);
      if (!tool) throw serviceFault("tool_not_found", `The MCP server has no tool "${toolName}"`);
      const args = tryParseJson(String(sent.arguments));
      if (isObject(args) && usableValidator(tool)?.(args) !== false) return { arguments: JSON.stringify(args) };
      const data = { description: tool.description, schema: tool.inputSchema };
      throw new Refusal("invalid_arguments", "Call again with JSON that fits this schema. Never guess values.", {
        data,
      });
    },
    run: (request, context) => fn.run(JSON.parse(String(request.arguments)), context),
  };
}
