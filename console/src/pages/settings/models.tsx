import { NativeSelect } from "@mantine/core";
import type { WrittenDocument } from "../../api/types.ts";
import { Editor } from "../../editing/editor.tsx";
import { NumberField, SelectField, TextField } from "../../editing/fields.tsx";
import { type Path, useField } from "../../editing/form.ts";
import { ListField, OptionalGroup } from "../../editing/lists.tsx";
import { SecretField } from "../../editing/secret-field.tsx";
import { Folded, Hint, Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";
import { EditedCheck } from "./edited-check.tsx";
import { GIGACHAT_SCOPES, PROVIDERS } from "./providers.ts";

const blankModel = (provider: string) => ({ provider, model: PROVIDERS[provider]?.models?.[0] });
const withModels = (saved: WrittenDocument): WrittenDocument => ({
  ...saved,
  models: saved.models ?? [{ provider: "rules" }],
});

function RemoteModel({ path, provider }: { path: Path; provider: string }) {
  const { models = [], key } = PROVIDERS[provider] ?? {};
  const address = (
    <TextField path={[...path, "baseUrl"]} required={provider === "openai-compatible"} placeholder="https://…/v1" />
  );
  return (
    <>
      <div className="columns schema-fields">
        <TextField path={[...path, "model"]} label={t("Название модели", "Model name")} suggestions={models} required />
        <SecretField path={[...path, "apiKey"]} description={key} required={Boolean(key)} />
        {!key && address}
        {provider === "yandex" && <TextField path={[...path, "folder"]} required />}
        {provider === "gigachat" && (
          <SelectField path={[...path, "scope"]} options={GIGACHAT_SCOPES} fallback="GIGACHAT_API_PERS" />
        )}
      </div>
      <Folded label={t("Цены и дополнительные настройки", "Prices and more settings")}>
        <div className="columns schema-fields">
          {key && address}
          <TextField path={[...path, "proxy"]} placeholder="http://…" />
          <NumberField path={[...path, "temperature"]} />
          <NumberField path={[...path, "timeoutSeconds"]} fallback={60} />
        </div>
        <OptionalGroup
          path={[...path, "price"]}
          itemLabel={fieldName("price")}
          addLabel={t("Указать цены, чтобы видеть расходы", "Add prices to see spending")}
          blank={{}}
        >
          <div className="columns">
            <NumberField
              path={[...path, "price", "input"]}
              label={t("За миллион токенов на входе", "Per million tokens in")}
              required
            />
            <NumberField
              path={[...path, "price", "output"]}
              label={t("За миллион токенов на выходе", "Per million tokens out")}
              required
            />
          </div>
        </OptionalGroup>
      </Folded>
    </>
  );
}

function Model({ path, label, index }: { path: Path; label: string; index: string }) {
  const { value, set } = useField<{ provider: string }>(path);
  const provider = value?.provider ?? "rules";
  if (provider === "code")
    return <Hint>{t("Эта модель задана в коде бота.", "This model is set in the bot's code.")}</Hint>;
  return (
    <>
      <NativeSelect
        label={label}
        data={Object.entries(PROVIDERS).map(([id, one]) => ({ value: id, label: one.label }))}
        value={provider}
        onChange={({ target }) => set(blankModel(target.value))}
      />
      {provider === "rules" ? (
        <Hint>
          {t(
            "Работает без ИИ и без ключа: выбирает функцию по примерам фраз. Годится для пробы и как последний запасной вариант.",
            "Runs without AI or a key, choosing functions by their example phrases. Good for a try, and as the last fallback.",
          )}
        </Hint>
      ) : (
        <>
          <RemoteModel path={path} provider={provider} />
          <EditedCheck kind="models" name={index} />
        </>
      )}
    </>
  );
}

export function Models({ title }: { title: string }) {
  const strong = fieldName("strongModel");
  return (
    <Editor title={title} start={withModels}>
      <Section
        title={title}
        about={t(
          "Отвечает первая. Если она недоступна, бот перейдёт к следующей.",
          "The first one answers. If it is down, the bot goes on to the next.",
        )}
      >
        <ListField
          path={["models"]}
          itemLabel={fieldName("model")}
          addLabel={t("Добавить запасную", "Add a fallback")}
          blank={blankModel("gigachat")}
          least={1}
        >
          {(path, place) => (
            <Model
              path={path}
              index={String(place)}
              label={place === 0 ? t("Основная модель", "Main model") : t("Запасная модель", "Fallback model")}
            />
          )}
        </ListField>
      </Section>
      <Section
        title={strong}
        about={t(
          "Необязательно. Берёт на себя длинные и многошаговые просьбы.",
          "Optional. It takes over long and multi-step requests.",
        )}
      >
        <OptionalGroup
          path={["strongModel"]}
          itemLabel={strong}
          addLabel={t("Добавить сильную модель", "Add a strong model")}
          blank={blankModel("gigachat")}
        >
          <Model path={["strongModel"]} index="strong" label={fieldName("provider")} />
        </OptionalGroup>
      </Section>
      <Section title={t("Расходы", "Spending")}>
        <NumberField
          path={["dailySpendCap"]}
          placeholder={t("Без лимита", "No cap")}
          description={t(
            "В валюте цен модели. Действует, только если цены указаны.",
            "In the currency of the model's prices. It works only when prices are set.",
          )}
        />
      </Section>
    </Editor>
  );
}
