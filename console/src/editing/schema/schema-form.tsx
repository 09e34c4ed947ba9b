import { Checkbox, Group, Input, NativeSelect, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Hint } from "../../parts/page.tsx";
import { Values } from "../../parts/values.tsx";
import { t } from "../../words/language.ts";
import { type FieldProps, NumberField, SelectField, SwitchField, TagsField, TextField } from "../fields.tsx";
import { FileField } from "../files.tsx";
import { type Path, useField } from "../form.ts";
import { ListField, OptionalGroup, RecordField } from "../lists.tsx";
import { SecretField } from "../secret-field.tsx";
import {
  blankOf,
  branchesOf,
  choicesOf,
  isGroup,
  isNumeric,
  type Schema,
  tagOf,
  titleOf,
  typeOf,
} from "./json-schema.ts";
import { PasteRows } from "./paste-rows.tsx";

type NodeProps = Omit<FieldProps, "fallback"> & { schema: Schema; label: string };

const ADD = t("Добавить", "Add");

function Block({ label, description, children }: Pick<NodeProps, "label" | "description"> & { children: ReactNode }) {
  return (
    <Stack gap={6} role="group" aria-label={label} className="whole-row">
      <div>
        <Input.Label labelElement="div" fw={600} mb={0}>
          {label}
        </Input.Label>
        {description && <Hint>{description}</Hint>}
      </div>
      {children}
    </Stack>
  );
}

function Union({ schema, tag, path, label, description }: NodeProps & { tag: string }) {
  const { value, set, error } = useField<Record<string, unknown>>(path);
  const branches = branchesOf(schema);
  const idOf = (branch: Schema) => String(branch.properties?.[tag]?.const);
  const chosen = branches.find((branch) => idOf(branch) === value?.[tag]) ?? branches[0] ?? {};
  return (
    <Stack gap="sm" className="whole-row">
      <NativeSelect
        label={label}
        // A union's own description speaks of its first, default branch.
        description={chosen.description ?? (chosen === branches[0] && description)}
        error={error}
        value={idOf(chosen)}
        data={branches.map((branch) => ({
          value: idOf(branch),
          label: titleOf(branch, idOf(branch)),
          disabled: branch.fileOnly,
        }))}
        onChange={({ target }) => set(blankOf(branches[target.selectedIndex] ?? {}) as typeof value)}
      />
      <SchemaFields key={idOf(chosen)} schema={chosen} path={path} />
    </Stack>
  );
}

function ManyOf({ schema, path, label, description }: NodeProps) {
  const { value, set, error } = useField<string[]>(path);
  const chosen = value ?? (schema.default as string[] | undefined) ?? [];
  return (
    <Checkbox.Group className="whole-row" {...{ label, description, error }} value={chosen} onChange={set}>
      <Group gap="sm">
        {Object.entries(choicesOf(schema.items ?? {})).map(([choice, name]) => (
          <Checkbox key={choice} value={choice} label={name} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}

/** A named thing, such as a service, folds into one line, so that a long list can be taken in. */
function ListItem({ schema, path }: Pick<NodeProps, "schema" | "path">) {
  const { value = {}, hasProblem } = useField<Record<string, unknown>>(path);
  const [isNew] = useState(!value.name);
  const fields = <SchemaFields schema={schema} path={path} />;
  if (!schema.properties?.name) return fields;
  const figures = Object.entries(schema.properties)
    .filter(([key]) => typeof value[key] === "number")
    .map(([key, field]) => `${titleOf(field, key)}: ${value[key]}`);
  return (
    <details open={isNew || hasProblem}>
      <Text component="summary" size="sm" py={4}>
        <b>{String(value.name ?? "…")}</b>{" "}
        <Text span size="xs" c="dimmed">
          {figures.join(" · ")}
        </Text>
      </Text>
      {fields}
    </details>
  );
}

function List({ schema, items, ...field }: NodeProps & { items: Schema }) {
  if (items.enum) return <ManyOf schema={schema} {...field} />;
  if (!isGroup(items)) {
    return <TagsField {...field} numeric={isNumeric(items)} fallback={schema.default as unknown[] | undefined} />;
  }
  return (
    <Block {...field}>
      <ListField
        path={field.path}
        itemLabel={field.label}
        addLabel={ADD}
        blank={blankOf(items)}
        least={schema.minItems}
        most={schema.maxItems}
        actions={<PasteRows path={field.path} row={items} />}
      >
        {(path) =>
          tagOf(items) ? (
            <Node schema={items} path={path} label={field.label} required />
          ) : (
            <ListItem schema={items} path={path} />
          )
        }
      </ListField>
    </Block>
  );
}

function Nested({ schema, ...field }: NodeProps) {
  const { path, label, required } = field;
  if (!schema.properties) {
    const values = typeof schema.additionalProperties === "object" ? schema.additionalProperties : {};
    return (
      <Block {...field}>
        <RecordField path={path} itemLabel={t("Имя", "Name")} addLabel={ADD} blank={blankOf(values) ?? ""}>
          {(entry) => <Node schema={values} path={entry} label={t("Значение", "Value")} required />}
        </RecordField>
      </Block>
    );
  }
  const fields = <SchemaFields schema={schema} path={path} />;
  return (
    <Block {...field}>
      {required || schema.default ? (
        fields
      ) : (
        <OptionalGroup path={path} itemLabel={label} addLabel={ADD} blank={blankOf(schema)}>
          {fields}
        </OptionalGroup>
      )}
    </Block>
  );
}

function Node({ schema, ...field }: NodeProps): ReactNode {
  const { value } = useField<unknown>(field.path);
  const tag = tagOf(schema);
  const [plainest] = branchesOf(schema);
  const fallback = schema.default?.toString();
  if (schema.fileOnly) {
    return (
      <Block label={field.label} description={t("Меняется только в файле bot.yaml.", "Set only in bot.yaml.")}>
        <Values value={value} />
      </Block>
    );
  }
  if (schema.secret) return <SecretField {...field} />;
  if (tag) return <Union schema={schema} tag={tag} {...field} />;
  if (plainest) return <Node schema={{ default: schema.default, ...plainest }} {...field} />;
  if (schema.enum) {
    const parse = (chosen: string) => schema.enum?.find((choice) => String(choice) === chosen);
    return <SelectField {...field} options={choicesOf(schema)} fallback={fallback} parse={parse} />;
  }
  if (isNumeric(schema)) {
    return (
      <NumberField {...field} whole={typeOf(schema) === "integer"} fallback={schema.default as number | undefined} />
    );
  }
  switch (typeOf(schema)) {
    case "boolean":
      return (
        <div className="whole-row">
          <SwitchField {...field} fallback={schema.default === true} />
        </div>
      );
    case "array":
      return <List schema={schema} items={schema.items ?? {}} {...field} />;
    case "object":
      return <Nested schema={schema} {...field} />;
    default:
      return schema.pattern?.includes("xlsx") ? (
        <FileField {...field} />
      ) : (
        <TextField {...field} placeholder={fallback} />
      );
  }
}

/** The fields of an object that a JSON Schema describes. */
export function SchemaFields({ schema, path }: { schema: Schema; path: Path }) {
  const fields = Object.entries(schema.properties ?? {}).filter(([, field]) => field.const === undefined);
  if (fields.length === 0) return null;
  return (
    <div className="columns schema-fields">
      {fields.map(([key, field]) => (
        <Node
          key={key}
          schema={field}
          path={[...path, key]}
          label={titleOf(field, key)}
          description={field.description}
          required={schema.required?.includes(key) && field.default === undefined}
        />
      ))}
    </div>
  );
}
