import { copyTemplate, modelForKeys } from "../runtime/bots/templates.ts";

const WITHOUT_AI = `Model: rules. It runs without AI, on keywords, because no provider's key is set.
For a real model, change "models" in bot.yaml, or run init with one of these set: GIGACHAT_API_KEY,
YANDEX_API_KEY with YANDEX_FOLDER_ID, OPENAI_API_KEY, ANTHROPIC_API_KEY, DEEPSEEK_API_KEY.`;

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}_./-]+$/u;

export async function init(folder: string, template: string): Promise<void> {
  const model = modelForKeys((name) => Boolean(process.env[name]?.trim()));
  const files = await copyTemplate(template, folder, model);
  const place = NEEDS_NO_QUOTES.test(folder) ? folder : `"${folder}"`;
  console.log(`Made ${folder} from the template "${template}": ${files.join(", ")}`);
  console.log(model ? `Model: ${model.provider} ${model.model}, with the key ${model.apiKey}.` : WITHOUT_AI);
  console.log(`\nTry it:   sdelano chat ${place}\nServe it: sdelano serve ${place}`);
}
