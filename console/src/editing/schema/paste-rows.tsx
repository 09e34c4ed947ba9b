import { Button, Checkbox, Modal, Stack, Textarea } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconTableImport } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { DataTable } from "../../parts/data-table.tsx";
import { Hint } from "../../parts/page.tsx";
import { t } from "../../words/language.ts";
import { type Path, useField } from "../form.ts";
import { isNumeric, type Schema, titleOf, typeOf } from "./json-schema.ts";
import type { Pasted } from "./pasted-rows.ts";

const TITLE = t("Вставить из Excel", "Paste from Excel");

function faultIn(pasted: Pasted, wanted: number): string | undefined {
  if ("rows" in pasted) return undefined;
  if (pasted.fault === "columns") {
    return t(
      `Столбцов нужно ${wanted}, а вставлено ${pasted.count}.`,
      `${wanted} columns are needed, and ${pasted.count} were pasted.`,
    );
  }
  const { fault, row, cell } = pasted;
  const advice = {
    not_number: t(`вместо «${cell}» нужно одно число.`, `write one number in place of “${cell}”.`),
    hours: t(`столбец «${cell}» нужен в минутах.`, `the column “${cell}” must be in minutes.`),
    no_name: t("нет названия.", "the name is missing."),
    twice: t(`«${cell}» уже есть выше. Назовите их по-разному.`, `“${cell}” is there twice. Name them differently.`),
  };
  return `${t("Строка", "Row")} ${row}: ${advice[fault]}`;
}

const isSame = (one: Record<string, unknown>, other: Record<string, unknown>) =>
  String(one.name).toLowerCase() === String(other.name).toLowerCase();

/** Fills a list of named things with figures, such as services and their prices, from a spreadsheet's cells. */
export function PasteRows({ path, row }: { path: Path; row: Schema }) {
  const { value: items = [], set } = useField<Record<string, unknown>[]>(path);
  const [opened, { open, close }] = useDisclosure();
  const [text, setText] = useState("");
  const [dropsOthers, setDropsOthers] = useState(false);
  const columns = Object.entries(row.properties ?? {})
    .filter(([, field]) => typeOf(field) === "string" || isNumeric(field))
    .map(([key, field]) => ({ key, title: titleOf(field, key), isNumeric: isNumeric(field) }));
  const { data: pasted, error } = useQuery({
    queryKey: ["pasted rows", text, columns],
    queryFn: async () => (await import("./pasted-rows.ts")).readPastedRows(text, columns),
    enabled: opened,
  });
  if (columns[0]?.key !== "name" || !columns.some((column) => column.isNumeric)) return null;

  const { rows, skipped } = pasted && "rows" in pasted ? pasted : { rows: [], skipped: [] };
  const others = items.filter((item) => !rows.some((one) => isSame(one, item)));
  const titles = columns.map(({ title }) => title);

  function add() {
    const kept = dropsOthers ? items.filter((item) => !others.includes(item)) : items;
    const updated = kept.map((item) => ({ ...item, ...rows.find((one) => isSame(one, item)), name: item.name }));
    set([...updated, ...rows.filter((one) => !kept.some((item) => isSame(one, item)))]);
    setDropsOthers(false);
    setText("");
    close();
  }

  return (
    <>
      <Button variant="subtle" size="xs" leftSection={<IconTableImport size={14} aria-hidden />} onClick={open}>
        {TITLE}
      </Button>
      <Modal opened={opened} onClose={close} title={TITLE} size="lg">
        <Stack>
          <Textarea
            data-autofocus
            rows={6}
            label={t("Скопируйте ячейки и вставьте сюда", "Copy the cells and paste them here")}
            description={t(
              `Нужны столбцы: ${titles.join(" | ")}. Если копируете без заголовков, то в этом порядке. Строки с тем же названием обновятся.`,
              `Columns needed: ${titles.join(" | ")}; in this order if there are no headers. Rows of the same name are updated.`,
            )}
            error={pasted ? faultIn(pasted, titles.length) : error?.message}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          {rows.length > 0 && (
            <DataTable
              maxHeight={280}
              label={TITLE}
              columns={titles}
              rows={rows.map((one) => columns.map(({ key }) => one[key]))}
            />
          )}
          {skipped.length > 0 && (
            <Hint>{`${t("Пропущены как заголовки", "Skipped as headings")}: ${skipped.join(", ")}`}</Hint>
          )}
          {rows.length > 0 && others.length > 0 && (
            <Checkbox
              label={t("Убрать из списка остальные", "Remove the others from the list")}
              description={others.map(({ name }) => name).join(", ")}
              checked={dropsOthers}
              onChange={(event) => setDropsOthers(event.target.checked)}
            />
          )}
          <Button disabled={rows.length === 0} onClick={add}>
            {t("Добавить в список", "Add to the list")}
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
