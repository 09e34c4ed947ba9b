import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../bot/problems.ts";
import { parseYaml } from "../bot/yaml-file.ts";
import { type EvalCase, readCases } from "../evals/cases.ts";
import { compareRuns } from "../evals/compare.ts";
import { Recording } from "../evals/recording.ts";
import { htmlReport } from "../evals/report-html.ts";
import { progressBar, textReport } from "../evals/report-text.ts";
import { type EvalOptions, runEvals } from "../evals/run.ts";
import { missedThresholds, parseThreshold, readThresholds, type Threshold } from "../evals/thresholds.ts";
import { isObject } from "../net/json.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import type { BotSource } from "../runtime/bots/source.ts";
import { reserveOutput } from "./output.ts";

interface Flags {
  cases?: string;
  only?: string;
  repeat?: number;
  concurrency?: number;
  model?: string;
  against?: string;
  againstModel?: string;
  againstVariant?: boolean;
  record?: boolean;
  replay?: boolean;
  min?: string[];
  max?: string[];
  html?: string;
  json?: boolean;
}

/** The bot with this one model alone, so that no fallback answers in its place. */
function withModel(source: BotSource, given: string | undefined): BotSource {
  if (!given) return source;
  const [first] = [source.document.models].flat();
  const isSettings = given.trim().startsWith("{");
  if (!isSettings && (!isObject(first) || first.provider === "rules")) {
    throw new UserError(
      `The bot has no provider to ask for "${given}". Give all settings: '{ provider: …, model: … }'`,
    );
  }
  // The price in bot.yaml is that of the model which it names.
  const { price, ...provider } = isObject(first) ? first : {};
  const named = { ...provider, model: given, price: provider.model === given ? price : undefined };
  const settings = isSettings ? parseYaml(given, "the model's flag").value : named;
  return {
    ...source,
    document: { ...source.document, models: [settings], strongModel: undefined },
    locate: (path) => (path[0] === "models" ? "the model's flag" : (source.locate?.(path) ?? "")),
  };
}

function variantOf(source: BotSource): BotSource {
  const { experiment } = source.document;
  if (!isObject(experiment) || !isObject(experiment.variant)) {
    throw new UserError("--against-variant: the bot has no experiment.variant to compare with");
  }
  return { ...source, document: { ...source.document, ...experiment.variant } };
}

async function rivalOf(source: BotSource, flags: Flags): Promise<BotSource | undefined> {
  if (!flags.against && !flags.againstModel && !flags.againstVariant) return undefined;
  const version = flags.against ? withModel(await readBotFolder(flags.against), flags.model) : source;
  return withModel(flags.againstVariant ? variantOf(version) : version, flags.againstModel);
}

function chooseCases(folder: string, { cases, only }: Flags): EvalCase[] {
  const all = readCases(cases ?? join(folder, "evals"));
  if (!only) return all;
  const tagged = all.filter(({ tags }) => tags.includes(only));
  const chosen = tagged.length > 0 ? tagged : all.filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
  if (chosen.length === 0) throw new UserError(`--only ${only}: no dialog has this tag, or this text in its name`);
  return chosen;
}

/** The bot's own thresholds are for the whole of its own dialogs. */
function chooseThresholds(folder: string, flags: Flags): Threshold[] {
  const given = (["min", "max"] as const).flatMap(
    (side) => flags[side]?.map((text) => parseThreshold(side, text)) ?? [],
  );
  return given.length > 0 || flags.cases || flags.only
    ? given
    : readThresholds(join(folder, "evals", "thresholds.txt"));
}

function showProgress(): EvalOptions["onResult"] {
  let failed = 0;
  return ({ passed }, { done, total }) => {
    if (!passed) failed++;
    const bar = progressBar(done, total, failed);
    if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? "\n\n" : ""}`);
    // A log cannot redraw a line, so it gets one for each quarter.
    else if (done % Math.ceil(total / 4) === 0 || done === total) console.error(bar);
  };
}

export async function evalCommand(folder: string, flags: Flags): Promise<void> {
  const print = reserveOutput();
  const thresholds = chooseThresholds(folder, flags);
  const source = withModel(await readBotFolder(folder), flags.model);
  const rival = await rivalOf(source, flags);
  const cases = chooseCases(folder, flags);

  const run = (bot: BotSource, recordingName: string) => {
    const mode = flags.replay ? "replay" : flags.record && "record";
    const recording = mode ? new Recording(join(folder, "evals", recordingName), mode) : undefined;
    const { repeat, concurrency } = flags;
    return runEvals(bot, cases, {
      repeat,
      concurrency,
      recording,
      otherVersion: bot === rival,
      onResult: showProgress(),
    });
  };
  const report = await run(source, "recording.json");
  const against = rival && (await run(rival, "recording-against.json"));
  const reports = against ? [report, against] : [report];
  const comparison = against && compareRuns(report.results, against.results);

  print(flags.json ? JSON.stringify({ ...report, against, comparison }, null, 2) : textReport(reports, comparison));
  if (flags.html) {
    mkdirSync(dirname(flags.html), { recursive: true });
    writeFileSync(flags.html, htmlReport(reports, comparison));
  }
  const missed = missedThresholds(report, thresholds);
  if (missed.length === 0) return;
  console.error(`\n${missed.join("\n")}`);
  process.exitCode = 1;
}
