import { Editor } from "../../editing/editor.tsx";
import { NumberField, TextField } from "../../editing/fields.tsx";
import { OptionalGroup } from "../../editing/lists.tsx";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";

export function Prompt({ title }: { title: string }) {
  const experiment = fieldName("experiment");
  return (
    <Editor title={title}>
      <Section
        title={title}
        about={t(
          "Кто такой бот и как он говорит. Без ИИ промпт не действует.",
          "Who the bot is and how it speaks. Without AI the prompt has no effect.",
        )}
      >
        <TextField
          path={["prompt"]}
          label={t("Инструкция для модели", "Instructions for the model")}
          rows={10}
          description={t(
            "Когда вызывать функцию, пишите в её описании. Цены и графики держите в готовых ответах и базе знаний.",
            "Say when to call a function in its own description. Keep prices and hours in the FAQ and the knowledge files.",
          )}
        />
      </Section>
      <Section
        title={experiment}
        about={t(
          "Часть новых диалогов получит другой промпт. Итоги — в разделе «Обзор».",
          "A share of new dialogs gets another prompt. The Overview shows the results.",
        )}
      >
        <OptionalGroup
          path={["experiment"]}
          itemLabel={experiment}
          addLabel={t("Начать A/B-тест", "Start an A/B test")}
          blank={{ variant: {} }}
        >
          <div className="columns">
            <TextField path={["experiment", "name"]} required />
            <NumberField path={["experiment", "share"]} fallback={0.5} description={t("От 0 до 1.", "From 0 to 1.")} />
          </div>
          <TextField
            path={["experiment", "variant", "prompt"]}
            label={t("Другой промпт", "The other prompt")}
            rows={5}
          />
        </OptionalGroup>
      </Section>
    </Editor>
  );
}
