import { language, lookUp, t } from "../../words/language.ts";

/** The part of JSON Schema that forms are built from. `secret` and `fileOnly` are the integrations' own marks. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  oneOf?: Schema[];
  anyOf?: Schema[];
  secret?: boolean;
  fileOnly?: boolean;
}

export const typeOf = ({ type }: Schema) => [type].flat().find((name) => name !== "null");
export const isNumeric = (schema: Schema) => ["number", "integer"].includes(typeOf(schema) ?? "");
export const isGroup = (schema: Schema) => typeOf(schema) === "object" || Boolean(tagOf(schema));
export const branchesOf = ({ oneOf, anyOf }: Schema) => (oneOf ?? anyOf ?? []).filter(({ type }) => type !== "null");

/** The key whose value tells the branches of a union apart. */
export function tagOf(schema: Schema): string | undefined {
  const branches = branchesOf(schema);
  const isTag = (key: string) => branches.every(({ properties }) => properties?.[key]?.const !== undefined);
  return Object.keys(branches[0]?.properties ?? {}).find(isTag);
}

/** What a new value starts as. Its required parts are there, to be filled in. */
export function blankOf(schema: Schema): unknown {
  if (schema.const !== undefined) return schema.const;
  const [first] = branchesOf(schema).filter(({ fileOnly }) => !fileOnly);
  if (first) return blankOf(first);
  if (schema.items) return schema.minItems && isGroup(schema.items) ? [blankOf(schema.items)] : undefined;
  if (typeOf(schema) !== "object") return undefined;
  const parts = (schema.required ?? []).map((key) => [key, blankOf(schema.properties?.[key] ?? {})]);
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

/** Integrations describe their settings in Russian, so the English console falls back on the key. */
export function titleOf({ title }: Schema, key: string): string {
  if (!title) return key;
  const spelledOut = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return language === "ru" ? title : spelledOut.replace(/^./, (letter) => letter.toUpperCase());
}

const CHOICES = {
  mon: t("Пн", "Mon"),
  tue: t("Вт", "Tue"),
  wed: t("Ср", "Wed"),
  thu: t("Чт", "Thu"),
  fri: t("Пт", "Fri"),
  sat: t("Сб", "Sat"),
  sun: t("Вс", "Sun"),
  email: t("Почта", "Email"),
  phone: t("Телефон", "Phone"),
  text: t("Текст", "Text"),
  number: t("Число", "Number"),
  when: t("Дата и время", "Date and time"),
};

export const choicesOf = (schema: Schema): Record<string, string> =>
  Object.fromEntries((schema.enum ?? []).map(String).map((value) => [value, lookUp(CHOICES, value) ?? value]));
