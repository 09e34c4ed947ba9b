import { z } from "zod";
import { type FunctionPolicy, functionPolicySchema } from "../bot/function-schema.ts";
import { checkDocument, DocumentError, suggest } from "../bot/problems.ts";
import type { Arguments } from "../journal/events.ts";
import type { Language } from "../language/language.ts";
import { invalidArguments } from "./failures.ts";
import { type BotFunction, type CallContext, type Finding, FUNCTION_DEFAULTS, type JsonSchema } from "./function.ts";
import { placeholdersOf } from "./template.ts";

type MaybePromise<T> = T | Promise<T>;

export interface FunctionDefinition<Schema extends z.ZodObject, Request, Result> extends Omit<FunctionPolicy, "reply"> {
  /** What it does and when to call it. The model chooses by this text. */
  description: string;
  parameters?: Schema;
  /**
   * Resolves what the client said into what will be done, such as a name into an id and a price. Its result, which
   * must be plain JSON, is what the client confirms and what the other hooks get. It must change nothing.
   */
  prepare?(args: z.output<Schema>, context: CallContext): MaybePromise<Request>;
  /** Whether this caller may do this: is the order theirs? Checked before a confirmation and again at the press. */
  authorize?(request: Request, context: CallContext): MaybePromise<boolean>;
  /** Words the confirmation when `confirm` is `true`. */
  question?(request: Request, language: Language): string;
  /** Does the work. Throw a `Refusal` when nothing was done. */
  handler(request: Request, context: CallContext): MaybePromise<Result>;
  /** Finds out whether a write with an unknown outcome happened, usually by `context.idempotencyKey`. */
  lookUp?(request: Request, context: CallContext): MaybePromise<Finding>;
  /** A receipt that ends the turn with no second model request: a template, or a function. */
  reply?: string | ((request: Request, result: Result, language: Language) => string | undefined);
  /** The handler does nothing twice under one `idempotencyKey`, so it may be run again after a crash. */
  idempotent?: boolean;
  retries?: number;
  /** It changes nothing but `context.records`, so the test chat and evals may really run it. */
  local?: boolean;
}

const defined = new WeakSet<object>();

export function isDefinedFunction(value: unknown): value is BotFunction {
  return typeof value === "object" && value !== null && defined.has(value);
}

const hook = z.custom((value) => typeof value === "function", "must be a function");
const definitionSchema = functionPolicySchema.extend({
  description: z.string().min(1),
  parameters: z
    .instanceof(z.ZodObject, { error: "must be z.object({ … }), with the z that sdelano exports" })
    .optional(),
  handler: hook,
  prepare: hook.optional(),
  authorize: hook.optional(),
  question: hook.optional(),
  lookUp: hook.optional(),
  reply: z.union([z.string().min(1), hook]).optional(),
  idempotent: z.boolean().optional(),
  retries: z.int().min(0).max(5).optional(),
  local: z.boolean().optional(),
});

function checkQuestion(name: string, question: string, parameters: string[]): void {
  const stray = placeholdersOf(question).find((path) => !parameters.includes(path.split(".")[0] ?? ""));
  if (stray)
    throw new DocumentError([
      { path: [name, "confirm"], message: `"${stray}" is not a parameter; ${suggest(stray, parameters)}` },
    ]);
}

/** An error that is returned instead of thrown, or a failed `fetch`, must not pass for a result. */
function unlessFailure<Result>(result: Result): Result {
  if (result instanceof Error) throw result;
  const { ok, status } = Object(result) as Partial<Response>;
  if (ok === false && typeof status === "number") throw new Error(`The handler returned an HTTP ${status} response`);
  return result;
}

function toJsonSchema(name: string, schema: z.ZodObject): JsonSchema {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable({ path, message }) {
      throw new DocumentError([
        {
          path: [name, "parameters", ...path.filter((key) => key !== "properties")],
          message: `${message}; a model can send only JSON`,
        },
      ]);
    },
    // zod bounds every integer by the safe range, which would cost tokens in each request.
    override({ jsonSchema: node }) {
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
    },
  });
  return jsonSchema;
}

async function parseArguments<Schema extends z.ZodObject>(schema: Schema, args: Arguments): Promise<z.output<Schema>> {
  const parsed = await schema.safeParseAsync(args);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const complaints = issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw invalidArguments(complaints, [], [...new Set(issues.map((issue) => issue.path.join(".")))]);
}

/**
 * Defines a function in TypeScript. The handler's arguments are typed from the schema.
 *
 *     const cancelOrder = defineFunction({
 *       name: "cancel_order",
 *       description: "Cancels an order. Call it when the client asks to cancel and has given the number.",
 *       parameters: z.object({ order_id: z.int() }),
 *       confirm: "Cancel order {order_id}?",
 *       handler: ({ order_id }, { caller }) => shop.cancel(order_id, caller.user),
 *     });
 */
export function defineFunction<Schema extends z.ZodObject, Request extends object = z.output<Schema>, Result = unknown>(
  definition: FunctionDefinition<Schema, Request, Result>,
): BotFunction {
  const { parameters, prepare, authorize, question, handler, lookUp, reply, idempotent, retries, local, ...policy } =
    definition;
  const schema = (parameters ?? z.object({})) as Schema;
  checkDocument(definitionSchema, definition, [definition.name]);
  if (!prepare && typeof policy.confirm === "string")
    checkQuestion(definition.name, policy.confirm, Object.keys(schema.shape));

  // The journal holds JSON, so without `prepare` the schema's defaults and transforms are applied on each way out.
  const typed = async (request: Arguments) => (prepare ? request : await parseArguments(schema, request)) as Request;
  const typedNow = (request: Arguments) => (prepare ? request : schema.parse(request)) as Request;

  const fn: BotFunction = {
    ...FUNCTION_DEFAULTS,
    ...Object.fromEntries(Object.entries(policy).filter(([, value]) => value !== undefined)),
    name: definition.name,
    description: definition.description,
    parameters: toJsonSchema(definition.name, schema),
    idempotent: idempotent ?? FUNCTION_DEFAULTS.idempotent,
    retries: retries ?? FUNCTION_DEFAULTS.retries,
    local: local ?? FUNCTION_DEFAULTS.local,
    async prepare(args, context) {
      const parsed = await parseArguments(schema, args);
      return prepare ? ((await prepare(parsed, context)) as Arguments) : args;
    },
    run: async (request, context) => unlessFailure(await handler(await typed(request), context)),
    authorize: authorize && (async (request, context) => authorize(await typed(request), context)),
    lookUp: lookUp && (async (request, context) => lookUp(await typed(request), context)),
    question: question && ((request, language) => question(typedNow(request), language)),
    reply:
      typeof reply === "function"
        ? (request, result, language) => reply(typedNow(request), result as Result, language)
        : reply,
  };
  defined.add(fn);
  return fn;
}
