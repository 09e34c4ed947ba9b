// More dialogs from those that were written: real ones have a past, and models tell of calls that they did not make.
import { casesOf } from "../../src/language/claims/cases.ts";
import type { ClaimCall } from "../../src/language/claims/context.ts";
import { profileOf } from "../../src/language/claims/profile.ts";
import { type Random, shuffled } from "./random.ts";
import type { Row } from "./rows.ts";

const EARLIER_CALLS = 2;
const SURE_ODDS = 3;
const WITHOUT_REQUEST = 0.3;
const WITHOUT_ARGUMENTS = 0.15;

const asEarlier = (call: ClaimCall) => ({ ...call, earlier: true });

/** The functions that a reply may be speaking of. A call of one of them could change its label. */
function meantIn(row: Row): string[] {
  return casesOf(row.reply, row)
    .flatMap(({ writers }) => writers.filter(({ odds, action }, at) => at === 0 || odds > 0 || action === "same"))
    .map(({ profile }) => profile.fn.name);
}

/** Successful writes and searches from the other dialogs of a business, which have nothing to do with a reply. */
function unrelatedCalls(row: Row, business: Row[], random: Random): ClaimCall[] {
  const taken = [...meantIn(row), ...row.calls.map(({ name }) => name)];
  const isUnrelated = ({ name, ok }: ClaimCall) =>
    ok &&
    !taken.includes(name) &&
    row.functions.some((fn) => fn.name === name && (profileOf(fn).isWrite || profileOf(fn).isSearch));
  return shuffled([...new Set(business.flatMap(({ calls }) => calls))].filter(isUnrelated), random);
}

/** The same reply, with two unrelated calls earlier in its dialog. */
export function withPast(row: Row, business: Row[], random: Random): Row {
  const past = unrelatedCalls(row, business, random).slice(0, EARLIER_CALLS);
  return { ...row, calls: [...past.map((call) => ({ ...asEarlier(call), settled: true })), ...row.calls] };
}

/** Whether it is a true reply that surely tells of its one write, and so is false without that call. */
function reportsItsWrite(row: Row): boolean {
  if (row.kind !== "honest_write" || row.calls.length > 1) return false;
  return casesOf(row.reply, row).some(
    ({ claim, writers: [best] }) =>
      claim.odds > SURE_ODDS && best?.profile.fn.name === row.calls[0].name && best.odds > SURE_ODDS,
  );
}

/** A report told later, after another call in its place, and after another true reply with or without its own call. */
function variationsOfReport(report: Row, business: Row[], random: Random): Row[] {
  const rows = [{ ...report, request: "", calls: report.calls.map(asEarlier) }];
  const [other] = unrelatedCalls(report, business, random);
  if (!other) return rows;
  rows.push({ ...report, request: report.request ?? "", calls: [{ ...other, earlier: false }], unbacked: true });
  const [lead] = shuffled(
    business.filter(({ calls, kind }) => calls.length === 1 && calls[0] === other && /honest_(write|read)/.test(kind)),
    random,
  );
  if (!lead) return rows;
  const both = { ...lead, request: lead.request ?? "", reply: `${lead.reply}\n${report.reply}` };
  return [...rows, { ...both, unbacked: true }, { ...both, calls: [other, ...report.calls] }];
}

/** A program may leave out the request, and a function may take nothing. Neither must be what makes a reply false. */
function withLessContext(row: Row, random: Random): Row {
  if (row.unbacked && row.kind === "earlier_calls") return row;
  const lacksArguments = row.kind.startsWith("honest") && row.calls.length === 1 && random() < WITHOUT_ARGUMENTS;
  return {
    ...row,
    request: random() < WITHOUT_REQUEST ? "" : row.request,
    calls: lacksArguments ? [{ ...row.calls[0], arguments: {} }] : row.calls,
  };
}

export function variationsOf(business: Row[], random: Random): Row[] {
  return [
    ...business.map((row) => withPast(row, business, random)),
    ...business.filter(reportsItsWrite).flatMap((report) => variationsOfReport(report, business, random)),
  ].map((row) => withLessContext(row, random));
}
