import { Autocomplete, NativeSelect, NumberInput, Switch, TagsInput, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import { fieldName } from "../words/fields.ts";
import { optionsOf, t } from "../words/language.ts";
import { type Path, useField } from "./form.ts";

export interface FieldProps<Value = string> {
  path: Path;
  /** By default, the name of the path's last key. */
  label?: string;
  description?: string;
  placeholder?: string;
  required?: boolean;
  /** What holds while the document says nothing. */
  fallback?: Value;
  /** What is left when the field is emptied. By default its key goes. */
  empty?: string;
}

export const labelAt = (path: Path) => fieldName(String(path.at(-1)));

/** An emptied field is left out of the document, but an item of a list has to keep its place. */
const emptyAt = (path: Path) => (typeof path.at(-1) === "number" ? "" : undefined);

export function TextField(props: FieldProps & { rows?: number; type?: string; suggestions?: string[] }) {
  const { path, fallback, empty = emptyAt(path), rows, type, suggestions, ...rest } = props;
  const { value, set, error } = useField<string>(path);
  // Otherwise the fallback would jump back in as soon as the last letter is deleted.
  const [isEmptied, setEmptied] = useState(false);
  const shown = value ?? (isEmptied ? "" : (fallback ?? ""));
  const input = { ...rest, label: rest.label ?? labelAt(path), error, value: shown, onBlur: () => setEmptied(false) };
  const change = (text: string) => {
    setEmptied(!text);
    set(text || empty);
  };
  if (suggestions) return <Autocomplete {...input} data={suggestions} onChange={change} />;
  if (rows)
    return (
      <Textarea {...input} autosize minRows={rows} maxRows={24} onChange={(event) => change(event.target.value)} />
    );
  return <TextInput {...input} type={type} autoComplete="off" onChange={(event) => change(event.target.value)} />;
}

export function NumberField({
  path,
  fallback,
  empty = emptyAt(path),
  whole,
  ...rest
}: FieldProps<number> & { whole?: boolean }) {
  const { value, set, error } = useField<number | string>(path);
  // "0." and "1.0" are on the way to a number, and must stay as they are typed.
  const [typed, setTyped] = useState<number | string>();
  return (
    <NumberInput
      placeholder={fallback?.toString()}
      {...rest}
      label={rest.label ?? labelAt(path)}
      hideControls
      allowDecimal={!whole}
      error={error}
      value={typed ?? value ?? ""}
      onBlur={() => setTyped(undefined)}
      onChange={(next) => {
        setTyped(next);
        set(next === "" || Number.isNaN(Number(next)) ? empty : Number(next));
      }}
    />
  );
}

export function SwitchField({ path, fallback = false, label, description }: FieldProps<boolean>) {
  const { value, set, error } = useField<boolean>(path);
  return (
    <Switch
      label={label ?? labelAt(path)}
      description={description}
      error={error}
      checked={value ?? fallback}
      onChange={(event) => set(event.target.checked)}
    />
  );
}

type SelectProps = FieldProps & { options: Record<string, string>; parse?: (chosen: string) => unknown };

export function SelectField({ path, fallback, empty = emptyAt(path), options, parse = String, ...rest }: SelectProps) {
  const { value, set, error } = useField<unknown>(path);
  const chosen = String(value ?? fallback ?? "");
  const canBeEmpty = fallback === undefined;
  return (
    <NativeSelect
      {...rest}
      label={rest.label ?? labelAt(path)}
      error={error}
      data={optionsOf({
        ...(canBeEmpty && { "": "—" }),
        ...options,
        ...(chosen && { [chosen]: options[chosen] ?? chosen }),
      })}
      value={chosen}
      onChange={({ target }) => set(target.value ? parse(target.value) : empty)}
    />
  );
}

type TagsProps = FieldProps<unknown[]> & { suggestions?: string[]; numeric?: boolean; keepEmpty?: boolean };

export function TagsField({ path, fallback = [], suggestions, numeric, keepEmpty, ...rest }: TagsProps) {
  const { value = fallback, set, error } = useField<unknown[]>(path);
  function change(tags: string[]) {
    const items = numeric ? tags.map((tag) => Number(tag.replace(",", "."))).filter(Number.isFinite) : tags;
    set(items.length > 0 || keepEmpty || fallback.length > 0 ? items : undefined);
  }
  return (
    <TagsInput
      placeholder={t("Введите и нажмите Enter", "Type and press Enter")}
      {...rest}
      required={rest.required && value.length === 0}
      label={rest.label ?? labelAt(path)}
      error={error}
      data={suggestions}
      splitChars={[]}
      value={[value].flat().map(String)}
      onChange={change}
    />
  );
}
