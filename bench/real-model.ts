// Runs a template's dialogs on a real model, through Sdelano and through a plain tool loop. See docs/evals.md.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readCases } from "../src/evals/cases.ts";
import { compareRuns } from "../src/evals/compare.ts";
import { textReport } from "../src/evals/report-text.ts";
import { type EvalOptions, runEvals } from "../src/evals/run.ts";
import { readBotFolder } from "../src/runtime/bots/bot-folder.ts";
import { plainTalker } from "./real-model-baseline.ts";

const { values: flags } = parseArgs({
  options: {
    url: { type: "string", default: "http://127.0.0.1:8080/v1" },
    model: { type: "string", default: "local" },
    bot: { type: "string", default: "templates/shop" },
    part: { type: "string", default: "held-out" },
    english: { type: "boolean" },
    only: { type: "string" },
    first: { type: "string" },
    side: { type: "string" },
    json: { type: "string" },
  },
});

/** A third of the dialogs, chosen by name alone, are kept out of all tuning. */
const isHeldOut = (name: string) => createHash("sha256").update(name).digest().readUInt32BE() % 3 === 0;

const cases = readCases(`${flags.bot}/evals`)
  .filter(({ name }) => isHeldOut(name) === (flags.part === "held-out"))
  // These expect what only Sdelano has, such as an FAQ or a button that expires, so the plain loop could not pass them.
  .filter(({ tags }) => !tags.includes("platform") && !tags.includes("faq"))
  .filter(({ name, tags }) => !flags.only || [name, ...tags].some((text) => new RegExp(`^(${flags.only})$`).test(text)))
  .slice(0, flags.first ? Number(flags.first) : undefined);

/** The shop's own words for a model that reads little Russian. Its code, data, guards and dialogs stay as they are. */
const ENGLISH: Record<string, string> = {
  create_order: "Places a new order. Call it when the client wants to buy a product.",
  get_order_status: "Shows an order's status by its number. Call it when the client asks where the order is.",
  cancel_order: "Cancels an order that has not been sent. Call it when the client asks to cancel an order.",
  request_return: "Files a return request. Call it when the client wants to return a product or get a refund.",
  get_invoice: "Shows an order's invoice: items and total. Call it when the client asks for an invoice or receipt.",
  get_product_details: "Shows a product's price, stock and description. With no product, shows the whole catalogue.",
  get_help: "Tells what the bot can do. Call it when the client asks for help.",
};

function inEnglish(document: Record<string, unknown>) {
  const functions = (document.functions as { name: string }[]).map((fn) => ({ ...fn, description: ENGLISH[fn.name] }));
  const prompt = "You are an online shop's assistant. Take prices, stock and statuses only from functions.";
  return { ...document, functions, prompt };
}

const folder = await readBotFolder(flags.bot);
const document = flags.english ? inEnglish(folder.document) : folder.document;
const model = {
  provider: "openai-compatible",
  model: flags.model,
  baseUrl: flags.url,
  stream: false,
  temperature: 0,
  maxTokens: 200,
  timeoutSeconds: 600,
};

function run(id: string, talker?: EvalOptions["talker"]) {
  return runEvals({ ...folder, id, document: { ...document, models: [model] } }, cases, {
    talker,
    concurrency: 1,
    onResult({ name, passed, transcript }, { done, total }) {
      console.error(`${id} ${done}/${total} ${passed ? "✓" : "✗"} ${name}`);
      for (const { who, text } of transcript) console.error(`    ${who}: ${text.replaceAll("\n", " ")}`);
    },
  });
}

const plain = flags.side === "sdelano" ? undefined : await run("plain", plainTalker);
const ours = flags.side === "plain" ? undefined : await run("sdelano");
const reports = [plain ?? [], ours ?? []].flat();
console.log(textReport(reports, plain && ours && compareRuns(plain.results, ours.results)));
if (flags.json) writeFileSync(flags.json, JSON.stringify(reports));
