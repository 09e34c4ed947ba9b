import { Checkbox, NativeSelect } from "@mantine/core";
import { NumberField, TagsField, TextField } from "../../editing/fields.tsx";
import { type Path, useField, withValue } from "../../editing/form.ts";
import { AddButton, Item, KeyInput, withKeyRenamed } from "../../editing/lists.tsx";
import { isNumeric, type Schema } from "../../editing/schema/json-schema.ts";
import { Folded, Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";

const TYPES: Record<string, { label: string; schema: Schema }> = {
  string: { label: t("Текст", "Text"), schema: { type: "string" } },
  integer: { label: t("Целое число", "Whole number"), schema: { type: "integer" } },
  number: { label: t("Число", "Number"), schema: { type: "number" } },
  boolean: { label: t("Да или нет", "Yes or no"), schema: { type: "boolean" } },
  phone: { label: t("Телефон", "Phone"), schema: { type: "string", format: "phone" } },
  when: { label: t("Дата и время", "Date and time"), schema: { type: "string", format: "when" } },
  list: { label: t("Список строк", "List of texts"), schema: { type: "array", items: { type: "string" } } },
};
const FROM_FILE = { value: "", label: t("Составной, из файла", "Compound, from the file"), disabled: true };

const kindOf = ({ type, format, items }: Schema) =>
  Object.entries(TYPES).find(
    ([, { schema }]) => schema.type === type && schema.format === format && schema.items?.type === items?.type,
  )?.[0];

function Limits({ path, schema }: { path: Path; schema: Schema }) {
  const numeric = isNumeric(schema);
  if (!numeric && kindOf(schema) !== "string") return null;
  const { enum: choices, minimum, maximum, pattern } = schema;
  const set = [choices, minimum, maximum, pattern].filter((limit) => limit !== undefined).length;
  return (
    <Folded label={t("Ограничения", "Limits") + (set ? `: ${set}` : "")}>
      <TagsField path={[...path, "enum"]} numeric={numeric} />
      {numeric ? (
        <div className="columns narrow-fields">
          <NumberField path={[...path, "minimum"]} />
          <NumberField path={[...path, "maximum"]} />
        </div>
      ) : (
        <TextField path={[...path, "pattern"]} placeholder="^[A-Z]{2}-\d{4}$" />
      )}
    </Folded>
  );
}

/** Edits a JSON Schema of arguments as a list. Whatever else a file has put in the schema is kept. */
export function Parameters({ path }: { path: Path }) {
  const { value: whole = {}, set } = useField<Schema>(path);
  const { properties = {}, required = [] } = whole;
  const names = Object.keys(properties);
  const update = (changes: Schema) => set({ type: "object", ...whole, ...changes });
  const othersThan = (name: string) => required.filter((other) => other !== name);

  return (
    <Section
      title={fieldName("parameters")}
      about={t(
        "Что бот должен узнать у клиента. Неподходящие значения до вашей системы не дойдут.",
        "What the bot must learn from the client. Values that do not fit never reach your system.",
      )}
    >
      {[...Object.entries(properties).entries()].map(([place, [name, schema]]) => (
        <Item
          key={place}
          label={`${t("Параметр", "Parameter")} ${place + 1}`}
          onRemove={() => update({ properties: withValue(properties, [name], undefined), required: othersThan(name) })}
        >
          <div className="columns narrow-fields">
            <KeyInput
              label={t("Имя параметра", "Parameter name")}
              placeholder="order_id"
              name={name}
              taken={names}
              onRename={(next) =>
                update({
                  properties: withKeyRenamed(properties, name, next),
                  required: required.map((one) => (one === name ? next : one)),
                })
              }
            />
            <NativeSelect
              label={t("Тип", "Type")}
              data={[
                ...Object.entries(TYPES).map(([value, { label }]) => ({ value, label })),
                ...(kindOf(schema) ? [] : [FROM_FILE]),
              ]}
              value={kindOf(schema) ?? ""}
              onChange={({ target }) =>
                update({
                  properties: {
                    ...properties,
                    [name]: { ...TYPES[target.value]?.schema, description: schema.description },
                  },
                })
              }
            />
          </div>
          <TextField
            path={[...path, "properties", name, "description"]}
            label={t("Что это", "What it is")}
            placeholder={t("Номер заказа", "The order's number")}
          />
          <Checkbox
            label={t("Обязательный", "Required")}
            checked={required.includes(name)}
            onChange={({ target }) => update({ required: target.checked ? [...required, name] : othersThan(name) })}
          />
          <Limits path={[...path, "properties", name]} schema={schema} />
        </Item>
      ))}
      <AddButton
        label={t("Добавить параметр", "Add a parameter")}
        disabled={names.includes("")}
        onClick={() => update({ properties: { ...properties, "": { type: "string" } }, required: [...required, ""] })}
      />
    </Section>
  );
}
