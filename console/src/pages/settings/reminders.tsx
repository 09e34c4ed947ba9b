import { Switch, TextInput } from "@mantine/core";
import { Editor } from "../../editing/editor.tsx";
import { NumberField, TagsField, TextField } from "../../editing/fields.tsx";
import { useField } from "../../editing/form.ts";
import { ListField } from "../../editing/lists.tsx";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";

const NIGHT = { from: "21:00", to: "09:00" };
const ENDS = [
  ["from", t("С", "From")],
  ["to", t("До", "To")],
] as const;

function QuietHours() {
  const { value: hours = NIGHT, set } = useField<false | typeof NIGHT>(["reminders", "quietHours"]);
  return (
    <Section title={fieldName("quietHours")}>
      <Switch
        label={t("Не писать клиентам первым ночью", "Do not write to clients first at night")}
        checked={hours !== false}
        onChange={({ target }) => set(target.checked && NIGHT)}
      />
      {hours && (
        <div className="columns narrow-fields">
          {ENDS.map(([end, label]) => (
            <TextInput
              key={end}
              type="time"
              label={label}
              required
              value={hours[end].padStart(5, "0")}
              onChange={({ target }) => set({ ...hours, [end]: target.value })}
            />
          ))}
        </div>
      )}
    </Section>
  );
}

export function Reminders({ title }: { title: string }) {
  return (
    <Editor title={title}>
      <Section title={t("Напоминания о записи", "Booking reminders")}>
        <TagsField
          path={["reminders", "hoursBefore"]}
          fallback={[24, 2]}
          numeric
          description={t(
            "До четырёх напоминаний. Пустой список их отключает.",
            "Up to four. An empty list sends none.",
          )}
        />
      </Section>
      <Section
        title={fieldName("followUps")}
        about={t(
          "Бот напишет сам. Время считается от предыдущего сообщения.",
          "The bot writes first. Each is counted from the message before.",
        )}
      >
        <ListField
          path={["reminders", "followUps"]}
          itemLabel={t("Сообщение", "Message")}
          addLabel={t("Добавить сообщение", "Add a message")}
          blank={{ afterMinutes: 60 }}
          most={5}
        >
          {(path) => (
            <>
              <NumberField path={[...path, "afterMinutes"]} required />
              <TextField
                path={[...path, "text"]}
                rows={1}
                placeholder={t("Стандартная фраза", "The standard phrase")}
              />
            </>
          )}
        </ListField>
      </Section>
      <QuietHours />
    </Editor>
  );
}
