import { Table } from "@mantine/core";
import type { ReactNode } from "react";

export function DataTable({ label, columns, rows }: { label: string; columns: string[]; rows: ReactNode[][] }) {
  return (
    <Table.ScrollContainer minWidth={columns.length * 100} type="native" tabIndex={0} role="group" aria-label={label}>
      <Table
        aria-label={label}
        data={{ head: columns, body: rows }}
        verticalSpacing="xs"
        borderColor="var(--line-color)"
      />
    </Table.ScrollContainer>
  );
}
