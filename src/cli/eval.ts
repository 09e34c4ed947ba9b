import { type Command, Option } from "commander";
import { databaseFlag, dataFlag, flag, wholeNumber } from "./options.ts";

const repeatable = (text: string, earlier: string[] = []) => [...earlier, text];
const folder = ["[folder]", "the bot's folder", "."] as const;

export function addEvalCommands(program: Command): void {
  program
    .command("eval")
    .description("run a bot's dialogs with no outside effects, and measure it")
    .argument(...folder)
    .option("--cases <path>", "a file or folder of dialogs, or a .jsonl file of BFCL rows (default: the bot's evals/)")
    .option("--only <text>", "only dialogs with this tag, or with this text in their name")
    .option("--repeat <k>", "run each dialog k times, for pass^k", wholeNumber(1, 100))
    .option("--concurrency <number>", "dialogs at once", wholeNumber(1, 64))
    .option("--model <model>", "another model: a name at the same provider, or settings like '{ provider: rules }'")
    .option("--against <folder>", "compare with another version of the bot")
    .option("--against-model <model>", "compare with another model, given like --model")
    .option("--against-variant", "compare with the variant in the bot's experiment")
    .option("--record", "save the model's responses in evals/recording.json")
    .addOption(new Option("--replay", "answer from that recording, with no key and at no cost").conflicts("record"))
    .option("--min <figure=value>", "fail below this, like taskCompletion=0.9; may be repeated", repeatable)
    .option("--max <figure=value>", "fail above this, like hallucinationRate=0.02; may be repeated", repeatable)
    .option("--html <file>", "also write the report as a page")
    .option("--json", "print the report as JSON")
    .action(async (path, options) => (await import("./run-evals.ts")).evalCommand(path, options));

  program
    .command("doctor")
    .description("find out why a function is not called")
    .argument("[folders...]", "bot folders", ["."])
    .option("--offline", "do not ask the messengers, models and integrations")
    .addOption(flag("--public-url <url>", "where the server's webhooks should point"))
    .addOption(new Option("--language <code>", "the language of the findings").choices(["en", "ru"]).default("en"))
    .option("--json", "print the findings as JSON")
    .action(async (paths, options) => (await import("./doctor.ts")).doctorCommand(paths, options));

  program
    .command("save-case")
    .description("print a real dialog as an eval case, with personal details replaced")
    .argument("<folder>", "the bot's folder")
    .argument("<client>", "whose dialog, like max:501")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .action(async (path, client, options) =>
      (await import("./live-dialogs.ts")).saveCaseCommand(path, client, options),
    );

  program
    .command("arms")
    .description("show the figures of each side of a bot's live A/B split")
    .argument(...folder)
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .option("--json", "print the figures as JSON")
    .action(async (path, options) => (await import("./live-dialogs.ts")).armsCommand(path, options));
}
