// The API's contract. The routes and the OpenAPI document are made from it, and the console imports its types.
// A request that changes something and is signed in by cookie must carry the header `X-Sdelano-Console: 1`.
import type { z } from "zod";
import { accountOperations } from "./accounts.ts";
import { botOperations } from "./bots.ts";
import { dialogOperations } from "./dialogs.ts";
import { functionOperations } from "./functions.ts";
import { evalOperations, reportOperations } from "./reports.ts";
import { testChatOperations } from "./test-chat.ts";

export type * from "./accounts.ts";
export type * from "./bots.ts";
export type * from "./common.ts";
export type * from "./dialogs.ts";
export type * from "./functions.ts";
export type * from "./reports.ts";
export type * from "./test-chat.ts";

export const OPERATIONS = {
  ...accountOperations,
  ...botOperations,
  ...dialogOperations,
  ...testChatOperations,
  ...functionOperations,
  ...reportOperations,
  ...evalOperations,
};

export type Route = keyof typeof OPERATIONS;

type ParamNames<Path> = Path extends `${string}/:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<`/${Tail}`>
    : Rest
  : never;

export type SchemaOf<R extends Route, Part extends string> =
  (typeof OPERATIONS)[R] extends Record<Part, infer Schema> ? Schema : z.ZodUndefined;

/** What a client sends and gets, such as `ResponseOf<"GET /api/bots/:bot/dialogs">`. */
export type ParamsOf<R extends Route> = Record<ParamNames<R>, string>;
export type QueryOf<R extends Route> = z.input<SchemaOf<R, "query">>;
export type BodyOf<R extends Route> = z.input<SchemaOf<R, "body">>;
export type ResponseOf<R extends Route> = z.output<SchemaOf<R, "response">>;
