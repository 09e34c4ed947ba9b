import type { BotFunction } from "../../functions/function.ts";
import { detectLanguage, type Language } from "../../language/language.ts";
import { contentWords } from "../../language/words.ts";
import { isObject } from "../../net/json.ts";
import { type Finding, finding } from "./findings.ts";

const FEWEST_TELLING_WORDS = 3;
const EMPTY_WORD =
  /^(функци|метод|данн|информаци|обраб|работ|выполн|запрос|действи|операци|разн|различн|нужн|необходим|вызыва|когда|использ|function|method|data|info|handle|process|work|manage|request|stuff|thing|various|operation|helper|needed|call|when|use|this|with|and)/;
// Whole words: «последние заказы» and «передаёт заявку» say nothing of when.
const SAYS_WHEN =
  /(?<!\p{L})(когда|если|вызыва(й|ть|ется)|вызови|использу(й|ется)|использовать|перед|после|прежде|при|кезде|егер|(шақыр|қолдан)\p{L}*|\p{L}+(ғанда|генде|қанда|кенде)|when(ever)?|if|call|use (it|this|for|to)|before|after)(те)?(?!\p{L})/iu;
const QUOTED = /«([^»]+)»|"([^"]+)"/g;

// Whole verbs: «отменяет созданную запись» and cancel_booking each do one thing.
const ACTIONS: Record<string, RegExp> = {
  create: /^((create|add|book)s?|(созда|добав|оформ)(ет|ть|ние|ляет|ить|ление))$/,
  change:
    /^((update|edit|change|reschedule)s?|(измен|обнов|редактир|перенос|перенес)(л?яет|ует|ит|ить|овать|ти|л?ение))$/,
  remove: /^((delete|remove|cancel)s?|(удал|отмен)(яет|ить|ение|а))$/,
};
const SWITCH_NAME = /^(action|operation|op|command|mode|method)$/i;
const COMPUTED_NAME =
  /(^|_)(cell|row|col|column|index|idx)(_?(number|num|no|index|address|letter))?$|^(a1_|sheet_)?range$/;
const COMPUTED_TEXT =
  /ячейк|номер (строки|столбца|колонки)|индекс (строки|элемента)|\bcell (address|like)|\bA1\b|(zero|0)-based/i;
const KNOWN_TO_CLIENT = /почтов|постамат|postal|post_|zip|locker/i;
const IDENTITY_NAME = /^(user|client|customer|chat|sender|telegram|tg|max)(_user)?_?id$/;
// One bare word. Names, as in «Мастер: Анна, Ольга», are matched loosely in code and need no enum.
const CHOICE = `["'«]?([\\p{Ll}_]+|[A-Z_]+)["'»]?`;
const LISTS_CHOICES = [
  /одно из|один из|одна из|(допустимые|возможные) значения|one of|(allowed|possible) values|(варианты|options):/i,
  new RegExp(`(^|: ?)${CHOICE}((, ?| ?[|/] ?|,? или |,? or )${CHOICE})+\\.?$`, "u"),
];
const IS_OPEN_ENDED = /например|наприм\.|и т\. ?[дп]|как (сказал|назвал)|словами|e\.g\.|such as|for example|like |etc/i;

const snakeCase = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();

/** Unlike a client's message, a description in Latin letters is English whatever its words. */
const languageOf = (text: string) => detectLanguage(text) ?? (/[a-z]{3}/i.test(text) ? "en" : undefined);

function actionsIn(text: string): string[] {
  const said = contentWords(text);
  return Object.keys(ACTIONS).filter((action) => said.some((word) => ACTIONS[action]?.test(word)));
}

/** Every parameter, the nested ones too. */
function parametersOf(schema: unknown): [string, Record<string, unknown>][] {
  if (!isObject(schema)) return [];
  const own = Object.entries(isObject(schema.properties) ? schema.properties : {});
  return [
    ...own.flatMap(([name, child]): [string, Record<string, unknown>][] =>
      isObject(child) ? [[name, child], ...parametersOf(child)] : [],
    ),
    ...parametersOf(schema.items),
  ];
}

function severalThings(fn: BotFunction): string | undefined {
  for (const [name, schema] of parametersOf(fn.parameters)) {
    if (SWITCH_NAME.test(name) && actionsIn(JSON.stringify([schema.enum, schema.description])).length > 1) return name;
  }
  // Only the opening says what it does: the rest may name other functions' work, to tell them apart.
  const opening = fn.description.split(/[.:;(]/)[0] ?? "";
  const actions = [snakeCase(fn.name), opening].map(actionsIn).find((found) => found.length > 1);
  return fn.effect === "write" ? actions?.join(", ") : undefined;
}

export function checkDescription(fn: BotFunction, clients: Language): Finding[] {
  const found: Finding[] = [];
  const telling = contentWords(fn.description).filter((word) => !EMPTY_WORD.test(word));
  if (telling.length < FEWEST_TELLING_WORDS) found.push(finding("description_vague", fn));
  else if (!SAYS_WHEN.test(fn.description)) found.push(finding("description_no_trigger", fn));

  const quoted = [...fn.description.matchAll(QUOTED)].map(([, russian, english]) => russian ?? english ?? "");
  const examples = [...fn.examples, ...quoted.filter((text) => text.includes(" "))];
  const languages = new Set(examples.flatMap((example) => languageOf(example) ?? []));
  if (languageOf(fn.description) !== clients && !languages.has(clients)) {
    found.push(finding("description_language", fn, clients));
  }
  if (languages.size === 1) found.push(finding("examples_one_language", fn, [...languages].join()));

  const things = severalThings(fn);
  return things ? [...found, finding("several_things", fn, things)] : found;
}

export function checkParameters(fn: BotFunction): Finding[] {
  const isForClients = !fn.roles || fn.roles.includes("client");
  return parametersOf(fn.parameters).flatMap(([written, schema]) => {
    const name = snakeCase(written);
    const about = String(schema.description ?? "");
    const isComputed =
      (COMPUTED_NAME.test(name) || COMPUTED_TEXT.test(about)) && !KNOWN_TO_CLIENT.test(`${name} ${about}`);
    const isFreeText = schema.type === "string" && !["enum", "const", "pattern", "format"].some((key) => key in schema);
    if (name === "id") return finding("bare_id", fn, written);
    if (IDENTITY_NAME.test(name) && isForClients) return finding("identity_parameter", fn, written);
    if (isComputed) return finding("computed_parameter", fn, written);
    const hasChoices = isFreeText && LISTS_CHOICES.some((list) => list.test(about)) && !IS_OPEN_ENDED.test(about);
    return hasChoices ? finding("choices_without_enum", fn, written) : [];
  });
}
