import { tryParseJson } from "../../net/json.ts";

export interface WireCall {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown };
  /** Gemini's signature of its reasoning. */
  extra_content?: unknown;
}

export interface PartialCall {
  index?: number | null;
  id?: string | null;
  name: string;
  /** Text as it grows, or an object from a server that has parsed it. */
  arguments: unknown;
  extra?: unknown;
}

const opensArguments = (piece: unknown) => (typeof piece === "string" ? /^\s*\{/.test(piece) : Boolean(piece));
const areWhole = (args: unknown) =>
  typeof args !== "string" || (/\}\s*$/.test(args) && tryParseJson(args) !== undefined);

/** The call that a delta points to: by its index, else by its id, else the latest. */
function addressee(calls: PartialCall[], { index, id }: WireCall): PartialCall | undefined {
  const indexed = typeof index === "number" ? calls.filter((call) => call.index === index) : calls;
  return (id && indexed.findLast((call) => call.id === id)) || indexed.at(-1);
}

/** Servers give several calls one index, one id or neither, so only what a delta holds can tell that it is a new call. */
function startsAnother(call: PartialCall, { index, id, function: piece }: WireCall): boolean {
  if (piece?.name && call.name) {
    if (id && call.id && id !== call.id) return true;
    const continuesName = typeof index === "number" && !id && call.arguments === "";
    if (piece.name !== call.name) return !continuesName;
  }
  return call.arguments !== "{}" && opensArguments(piece?.arguments) && areWhole(call.arguments);
}

function extend(call: PartialCall, { id, function: piece, extra_content }: WireCall): PartialCall {
  const args = piece?.arguments;
  call.id ||= id;
  call.extra ??= extra_content;
  if (piece?.name && piece.name !== call.name) call.name += piece.name;
  // Some gateways announce a call with "{}" and then stream its real arguments.
  if (call.arguments === "{}" && opensArguments(args)) call.arguments = "";
  if (typeof args !== "string") call.arguments = args ?? call.arguments;
  else if (typeof call.arguments === "string") call.arguments += args;
  return call;
}

export const wholeCall = (wire: WireCall) => extend({ index: wire.index, name: "", arguments: "" }, wire);

export function addCallDelta(calls: PartialCall[], delta: WireCall): void {
  const call = addressee(calls, delta);
  if (call && !startsAnother(call, delta)) return void extend(call, delta);
  const next = wholeCall(delta);
  next.name ||= call?.name ?? "";
  calls.push(next);
}
