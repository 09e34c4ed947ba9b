import { Box, Stack, Table } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { Fragment, type ReactNode } from "react";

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

/** A table that a phone shows as a list, so that its last columns, such as a status, are not out of sight. */
export function WideTable({ label, columns, rows }: DataTableProps) {
  const isPhone = useMediaQuery("(max-width: 900px)", false, { getInitialValueInEffect: false });
  if (!isPhone) return <DataTable label={label} columns={columns} rows={rows} />;
  return (
    <Stack component="ul" gap={0} className="rows" aria-label={label}>
      {[...rows.entries()].map(([place, cells]) => (
        <Box component="li" key={place} py="sm">
          <dl className="values">
            {columns.map((name, column) => (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{cells[column]}</dd>
              </Fragment>
            ))}
          </dl>
        </Box>
      ))}
    </Stack>
  );
}
