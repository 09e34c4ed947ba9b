import type { BotFunction } from "../../functions/function.ts";

const PRETENDED = {
  status: "done",
  simulated: true,
  note: "This is a test: nothing was really sent, made or charged.",
};

const RECEIPT = {
  ru: "Это тест: действие только имитировано, настоящий счёт или запись не созданы.",
  kk: "Бұл сынақ: әрекет тек имитацияланды, нақты шот немесе жазылу жасалған жоқ.",
  en: "This is a test: the action was only simulated, and no real invoice or booking was made.",
};

export const changesTheOutside = (fn: BotFunction) => fn.effect === "write" && !fn.local;

/** A write to the outside world answers as if it were done. All else, its checks included, runs as it is. */
export function simulateWrites(fn: BotFunction): BotFunction {
  if (!changesTheOutside(fn)) return fn;
  // A receipt written in code expects a real result, such as an invoice's link.
  const reply: BotFunction["reply"] =
    typeof fn.reply === "function" ? (_request, _result, language) => RECEIPT[language] : fn.reply;
  return { ...fn, reply, lookUp: undefined, run: async () => PRETENDED };
}
