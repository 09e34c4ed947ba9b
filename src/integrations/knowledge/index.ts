import { z } from "zod";
import { UserError } from "../../bot/problems.ts";
import { defineFunction } from "../../functions/define-function.ts";
import { serviceFault } from "../../functions/failures.ts";
import type { Language } from "../../language/language.ts";
import { defineIntegration } from "../port.ts";
import { type Library, readLibrary } from "./library.ts";
import type { Passage } from "./passages.ts";

const PREVIEW_ROWS = 200;
const SOURCE = { ru: "Источник", kk: "Дереккөз", en: "Source" };
const NOT_FOUND = {
  ru: "В базе знаний об этом ничего не нашлось.",
  kk: "Білім қорында бұл туралы ештеңе табылмады.",
  en: "The knowledge base has nothing on this.",
};

type Found = { text: string; source: string };

const cited = ({ source, heading, text }: Passage): Found => ({
  text,
  source: heading ? `${source} › ${heading}` : source,
});

const quote = (passages: Found[], language: Language) =>
  passages.map(({ text, source }) => `${text}\n${SOURCE[language]}: ${source}`).join("\n\n") || NOT_FOUND[language];

/** A model answers from the passages in its own words. A bot without one can only quote them. */
function searchKb(library: Promise<Library>, quotes: boolean) {
  let ownerIsTold = false;
  return defineFunction({
    name: "search_kb",
    description:
      "Ищет ответ в базе знаний: цены, услуги, условия. Вызывай перед ответом о них. Отвечай только по найденному и называй источник.",
    effect: "read",
    local: true,
    // The first search after a start may have to wait for the index.
    timeoutSeconds: 30,
    examples: [
      "Сколько стоит?",
      "Какие цены?",
      "Какие условия?",
      "Расскажите об услугах",
      "Бағасы қанша?",
      "Шарттары қандай?",
      "How much does it cost?",
      "What are the terms?",
    ],
    parameters: z.object({
      query: z.string().trim().min(1).describe("Вопрос. Ключевые слова на языке базы"),
      top_k: z.int().min(1).max(10).default(3),
    }),
    async handler({ query, top_k }, { emit }) {
      const { index, problems } = await library;
      const detail = problems.join("\n");
      if (index.passages.length === 0) throw serviceFault("knowledge_unavailable", detail);
      if (detail && !ownerIsTold) emit({ type: "needs_human", reason: "function_failed", name: "search_kb", detail });
      ownerIsTold = true;
      return { passages: index.search(query, top_k).map(cited) };
    },
    reply: quotes ? (_request, { passages }, language) => quote(passages, language) : undefined,
  });
}

export default defineIntegration({
  title: { ru: "База знаний", en: "Knowledge" },
  summary: {
    ru: "Ответы по вашим текстам и прайс-листам, с указанием источника.",
    en: "Answers from your texts and price lists, with their sources.",
  },
  settings: z.strictObject({
    paths: z.array(z.string().min(1)).min(1).default(["knowledge"]).meta({
      title: "Файлы и папки",
      description: "Текст, Markdown, CSV и Excel (.xlsx). Всё, что в них написано, бот может показать клиенту.",
    }),
  }),
  async connect({ paths }, { files, document }) {
    const closing = new AbortController();
    const library = readLibrary(files, paths, closing.signal);
    return {
      functions: [searchKb(library, document.models[0]?.provider === "rules")],
      async test() {
        const { index, problems } = await library;
        if (problems.length > 0) throw new UserError(problems.join("\n"));
        return `Файлы прочитаны. Фрагментов для поиска: ${index.passages.length}.`;
      },
      async preview() {
        const shown = (await library).index.passages.slice(0, PREVIEW_ROWS).map(cited);
        return { columns: ["Источник", "Текст"], rows: shown.map(({ source, text }) => [source, text]) };
      },
      close: async () => closing.abort(),
    };
  },
});
