import { Stack } from "@mantine/core";
import { Fragment } from "react";
import { t } from "../words/language.ts";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function asText(value: unknown): string {
  if (typeof value === "boolean") return value ? t("да", "yes") : t("нет", "no");
  if (Array.isArray(value)) return value.map(asText).join(", ") || "—";
  return isObject(value) ? "—" : String(value ?? "") || "—";
}

/** Any data as names and values, for people who do not read JSON. It is only ever text. */
export function Values({ value, nameOf = String }: { value: unknown; nameOf?: (key: string) => string }) {
  if (Array.isArray(value) && value.some(isObject)) {
    return (
      <Stack gap={4} className="rows">
        {[...value.entries()].map(([place, item]) => (
          <Values key={place} value={item} nameOf={nameOf} />
        ))}
      </Stack>
    );
  }
  const entries = isObject(value) ? Object.entries(value) : [];
  if (entries.length === 0) return <span className="plain-text">{asText(value)}</span>;
  return (
    <dl className="values">
      {entries.map(([key, child]) => (
        <Fragment key={key}>
          <dt>{nameOf(key)}</dt>
          <dd>
            <Values value={child} nameOf={nameOf} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
