import { Button, Modal, Stack, Textarea } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconTableImport } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { DataTable } from "../../parts/data-table.tsx";
import { t } from "../../words/language.ts";
import { type Path, useField } from "../form.ts";
import { isNumeric, type Schema, titleOf, typeOf } from "./json-schema.ts";
import type { Pasted } from "./pasted-rows.ts";

const TITLE = t("Вставить из Excel", "Paste from Excel");

function faultIn(pasted: Pasted, wanted: number): string | undefined {
  if ("rows" in pasted) return undefined;
  if ("columns" in pasted)
    return t(
      `Столбцов нужно ${wanted}, а вставлено ${pasted.columns}.`,
      `${wanted} columns are needed, and ${pasted.columns} were pasted.`,
    );
  const { row, notNumber } = pasted;
  return t(
    `Строка ${row}: вместо «${notNumber}» нужно одно число.`,
    `Row ${row}: write one number in place of “${notNumber}”.`,
  );
}

/** Fills a list of named things with figures, such as services and their prices, from a spreadsheet's cells. */
export function PasteRows({ path, row }: { path: Path; row: Schema }) {
  const { value: items = [], set } = useField<Record<string, unknown>[]>(path);
  const [opened, { open, close }] = useDisclosure();
  const [text, setText] = useState("");
  const columns = Object.entries(row.properties ?? {})
    .filter(([, field]) => typeOf(field) === "string" || isNumeric(field))
    .map(([key, field]) => ({ key, title: titleOf(field, key), isNumeric: isNumeric(field) }));
  const { data: pasted, error } = useQuery({
    queryKey: ["pasted rows", text, columns],
    queryFn: async () => (await import("./pasted-rows.ts")).readPastedRows(text, columns),
    enabled: opened,
  });
  if (columns[0]?.key !== "name" || !columns.some((column) => column.isNumeric)) return null;

  const rows = pasted && "rows" in pasted ? pasted.rows : [];
  const titles = columns.map(({ title }) => title);

  function add() {
    const updated = items.map((item) => ({ ...item, ...rows.find(({ name }) => name === item.name) }));
    set([...updated, ...rows.filter(({ name }) => !items.some((item) => item.name === name))]);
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
            description={`${t("Столбцы по порядку", "Columns, in order")}: ${titles.join(" | ")}. ${t("Строки с тем же названием обновятся.", "Rows of the same name are updated.")}`}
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
          <Button disabled={rows.length === 0} onClick={add}>
            {t("Добавить в список", "Add to the list")}
          </Button>
        </Stack>
      </Modal>
    </>
  );
}
