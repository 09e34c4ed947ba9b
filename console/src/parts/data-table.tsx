import { Table } from "@mantine/core";
import type { ReactNode } from "react";

interface DataTableProps {
  label: string;
  columns: string[];
  rows: ReactNode[][];
  maxHeight?: number;
}

export function DataTable({ label, columns, rows, maxHeight }: DataTableProps) {
  return (
    <Table.ScrollContainer
      minWidth={columns.length * 100}
      maxHeight={maxHeight}
      type="native"
      tabIndex={0}
      role="group"
      aria-label={label}
    >
      <Table
        aria-label={label}
        data={{ head: columns, body: rows }}
        verticalSpacing="xs"
        borderColor="var(--line-color)"
      />
    </Table.ScrollContainer>
  );
}
