import { NO_AI } from "../../words/format.ts";
import { t } from "../../words/language.ts";

interface Provider {
  label: string;
  /** Offered, never enforced: models' names change often. */
  models?: string[];
  /** Where to get the key. A provider without this runs on the owner's own server. */
  key?: string;
}

const FROM_ACCOUNT = t("Из личного кабинета провайдера.", "From your account with the provider.");

export const PROVIDERS: Record<string, Provider> = {
  rules: { label: NO_AI },
  gigachat: {
    label: "GigaChat",
    models: ["GigaChat-2-Pro", "GigaChat-2-Max", "GigaChat-2"],
    key: t("«Ключ авторизации» из проекта GigaChat API.", "The authorization key of your GigaChat API project."),
  },
  yandex: {
    label: "YandexGPT",
    models: ["yandexgpt"],
    key: t("API-ключ сервисного аккаунта Yandex Cloud.", "The API key of a Yandex Cloud service account."),
  },
  openai: { label: "OpenAI", key: FROM_ACCOUNT },
  anthropic: { label: "Anthropic", key: FROM_ACCOUNT },
  deepseek: { label: "DeepSeek", key: FROM_ACCOUNT },
  "openai-compatible": { label: t("Другой, совместимый с OpenAI", "Another, OpenAI-compatible") },
  ollama: { label: "Ollama" },
  vllm: { label: "vLLM" },
  "llama.cpp": { label: "llama.cpp" },
};

export const GIGACHAT_SCOPES = {
  GIGACHAT_API_PERS: t("Физическое лицо", "A private person"),
  GIGACHAT_API_B2B: t("Компания или ИП, пакеты токенов", "A company, with prepaid tokens"),
  GIGACHAT_API_CORP: t("Компания или ИП, оплата по факту", "A company, paying as it goes"),
};
