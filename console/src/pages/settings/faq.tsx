import { Editor } from "../../editing/editor.tsx";
import { TagsField, TextField } from "../../editing/fields.tsx";
import { ListField } from "../../editing/lists.tsx";
import { Section } from "../../parts/page.tsx";
import { t } from "../../words/language.ts";

export function Faq({ title }: { title: string }) {
  return (
    <Editor title={title}>
      <Section
        title={title}
        about={t(
          "На эти вопросы бот отвечает сразу и дословно, не обращаясь к модели и функциям.",
          "The bot answers these at once and word for word, with no model or function.",
        )}
      >
        <ListField
          path={["faq"]}
          itemLabel={t("Готовый ответ", "FAQ entry")}
          addLabel={t("Добавить ответ", "Add an answer")}
          blank={{}}
        >
          {(path) => (
            <>
              <TagsField path={[...path, "questions"]} required />
              <TextField path={[...path, "answer"]} rows={1} required />
            </>
          )}
        </ListField>
      </Section>
    </Editor>
  );
}
