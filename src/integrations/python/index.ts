import { z } from "zod";
import { UserError } from "../../bot/problems.ts";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import { explainFailure } from "../explain-failure.ts";
import { defineIntegration } from "../port.ts";
import { type Limits, runPython } from "./interpreter.ts";

// For the wait behind other programs, and the start of the process.
const SPARE_SECONDS = 25;
const CODES: Record<string, string> = { TimeoutError: "python_timeout", MemoryError: "python_out_of_memory" };

const runPythonFunction = (limits: Limits) =>
  defineFunction({
    name: "run_python",
    description:
      "Runs Python. Use it for exact calculations; print the answer. " +
      "Modules: math, json, re, datetime. No classes, files, network or clock.",
    examples: ["Выполни код на Python", "Python кодын орында", "Run this Python code"],
    effect: "read",
    local: true,
    timeoutSeconds: limits.seconds + SPARE_SECONDS,
    parameters: z.object({ code: z.string().min(1).max(20_000) }),
    async handler({ code }, { signal }) {
      const execution = await runPython(code, limits, signal);
      if (!("exception" in execution)) return execution;
      const { exception, message, output } = execution;
      const next = "Correct or simplify the code and call again; never guess the result.";
      throw new Refusal(CODES[exception] ?? "python_error", `${message}. ${next}`, { data: output ? { output } : {} });
    },
  });

export default defineIntegration({
  title: { ru: "Расчёты на Python", en: "Python" },
  summary: {
    ru: "Точные расчёты в отдельном процессе, без доступа к файлам и сети.",
    en: "Exact calculations in a separate process, with no files or network.",
  },
  settings: z.strictObject({
    seconds: z.number().min(0.1).max(30).default(3).meta({ title: "Время, секунд", description: "На один расчёт." }),
    memoryMb: z.int().min(8).max(512).default(64).meta({ title: "Память, МБ", description: "На один расчёт." }),
  }),
  connect: async (limits) => ({
    functions: [runPythonFunction(limits)],
    async test() {
      const execution = await runPython("2 + 2", limits).catch(explainFailure);
      if ("exception" in execution) throw new UserError(`Python did not run: ${execution.message}`);
      return `Python работает: 2 + 2 = ${execution.value}.`;
    },
  }),
});
