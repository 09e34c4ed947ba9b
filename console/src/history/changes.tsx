import { Stack, Text } from "@mantine/core";
import type { Change } from "../api/types.ts";
import { Values } from "../parts/values.tsx";
import { fieldName, placeName } from "../words/fields.ts";
import { NO_AI } from "../words/format.ts";
import { t } from "../words/language.ts";

const CONTEXT_WORDS = 12;

/** Marks the stretch of words between the first difference and the last. */
function TextChange({ before, after }: { before: string; after: string }) {
  const [old = [], now = []] = [before, after].map((text) => text.split(/(?<=[\s/])/));
  const shortest = Math.min(old.length, now.length);
  let start = 0;
  while (start < shortest && old[start] === now[start]) start++;
  let end = 0;
  while (end < shortest - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  return (
    <div className="diff plain-text">
      {start > CONTEXT_WORDS && "… "}
      {now.slice(Math.max(0, start - CONTEXT_WORDS), start).join("")}
      <del>{old.slice(start, old.length - end).join("")}</del>
      <ins>{now.slice(start, now.length - end).join("")}</ins>
      {now
        .slice(now.length - end)
        .slice(0, CONTEXT_WORDS)
        .join("")}
      {end > CONTEXT_WORDS && " …"}
    </div>
  );
}

const notIn = (others: unknown[]) => (item: unknown) =>
  !others.some((other) => JSON.stringify(other) === JSON.stringify(item));

/** Of two lists, only the items that differ, unless all that changed is their order. */
function differing({ before, after }: Change): unknown[] {
  if (!Array.isArray(before) || !Array.isArray(after)) return [before, after];
  const parts = [before.filter(notIn(after)), after.filter(notIn(before))];
  return parts.flat().length > 0 ? parts.map((items) => (items.length > 0 ? items : undefined)) : [before, after];
}

const labelRules = (key: string, value: unknown) => (key === "provider" && value === "rules" ? NO_AI : value);

function Side({ mark: Mark, label, value }: { mark: "del" | "ins"; label: string; value: unknown }) {
  if (value === undefined) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <Mark>
          <Values value={value} nameOf={fieldName} />
        </Mark>
      </dd>
    </>
  );
}

function ValueChange({ change, labels }: { change: Change; labels: [string, string] }) {
  const [before, after] = differing(JSON.parse(JSON.stringify(change), labelRules));
  return (
    <dl className="values diff">
      <Side mark="del" label={labels[0]} value={before} />
      <Side mark="ins" label={labels[1]} value={after} />
    </dl>
  );
}

export function Changes({ changes, labels }: { changes: Change[]; labels?: [string, string] }) {
  return changes.map((change) => {
    const { path, before, after } = change;
    return (
      <Stack key={path.join("/")} gap={2}>
        <Text size="xs" fw={600} className="plain-text">
          {placeName(path)}
        </Text>
        {!labels && typeof before === "string" && typeof after === "string" ? (
          <TextChange before={before} after={after} />
        ) : (
          <ValueChange change={change} labels={labels ?? [t("Было", "Was"), t("Стало", "Now")]} />
        )}
      </Stack>
    );
  });
}
