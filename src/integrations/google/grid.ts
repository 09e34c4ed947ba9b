export interface Cell {
  row: number;
  column: number;
  /** As shown, on one line. Every cell of a merge has the merge's text. */
  text: string;
  number?: number;
  /** Set when the number is a date or a time of day. */
  format?: "DATE" | "TIME" | "DATE_TIME";
  formula?: boolean;
  /** It has a fill that is not white or nearly so. */
  filled?: boolean;
  /** Hidden under a merge, so a write into it would not be seen. */
  covered?: boolean;
  /** In a row or column that the owner has hidden. */
  hidden?: boolean;
}

export interface Tab {
  title: string;
  /** Rectangular, though Google's answers are ragged. */
  rows: Cell[][];
}

interface CellData {
  formattedValue?: string;
  userEnteredValue?: { formulaValue?: string };
  effectiveValue?: { numberValue?: number };
  effectiveFormat?: { numberFormat?: { type?: string }; backgroundColor?: Record<string, number> };
}

type Line = { hiddenByUser?: boolean };

export interface SheetData {
  properties: { title: string; hidden?: boolean };
  merges?: { startRowIndex?: number; endRowIndex: number; startColumnIndex?: number; endColumnIndex: number }[];
  data?: { rowData?: { values?: CellData[] }[]; rowMetadata?: Line[]; columnMetadata?: Line[] }[];
}

export const GRID_FIELDS =
  "sheets(properties(title),merges,data(rowMetadata(hiddenByUser),columnMetadata(hiddenByUser)," +
  "rowData(values(formattedValue,userEnteredValue(formulaValue)," +
  "effectiveValue(numberValue),effectiveFormat(numberFormat(type),backgroundColor)))))";

/** Lighter than this in every channel is the banding of a table, and means nothing. */
const NEARLY_WHITE = 0.945;

export const oneLine = (text: string) => text.replace(/[\s\u200b]+/g, " ").trim();

function toCell(data: CellData, row: number, column: number): Cell {
  const { numberFormat, backgroundColor: fill } = data.effectiveFormat ?? {};
  return {
    row,
    column,
    text: oneLine(data.formattedValue ?? ""),
    number: data.effectiveValue?.numberValue,
    format: (["DATE", "TIME", "DATE_TIME"] as const).find((type) => type === numberFormat?.type),
    formula: Boolean(data.userEnteredValue?.formulaValue),
    // A channel that is zero is left out.
    filled: fill && Math.min(fill.red ?? 0, fill.green ?? 0, fill.blue ?? 0) < NEARLY_WHITE,
  };
}

export function toTab({ properties, merges = [], data }: SheetData): Tab {
  const given = data?.[0]?.rowData?.map(({ values = [] }) => values) ?? [];
  const isUsed = (cell: CellData) => Boolean(cell.formattedValue);
  const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0);
  const width = most([
    ...given.map((row) => row.findLastIndex(isUsed) + 1),
    ...merges.map((merge) => merge.endColumnIndex),
  ]);
  const height = given.findLastIndex((row) => row.some(isUsed)) + 1;
  const rows = given
    .slice(0, height)
    .map((cells, row) => Array.from({ length: width }, (_, column) => toCell(cells[column] ?? {}, row, column)));

  for (const { startRowIndex = 0, endRowIndex, startColumnIndex = 0, endColumnIndex } of merges) {
    const [first, ...covered] = rows
      .slice(startRowIndex, endRowIndex)
      .flatMap((row) => row.slice(startColumnIndex, endColumnIndex));
    for (const cell of covered) Object.assign(cell, first, { row: cell.row, column: cell.column, covered: true });
  }
  const { rowMetadata = [], columnMetadata = [] } = data?.[0] ?? {};
  for (const cell of rows.flat()) {
    if (rowMetadata[cell.row]?.hiddenByUser || columnMetadata[cell.column]?.hiddenByUser) cell.hidden = true;
  }
  return { title: properties.title, rows };
}

const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

export const addressOf = ({ row, column }: Pick<Cell, "row" | "column">) => `${letters(column)}${row + 1}`;

/** The place of a cell such as "B7". */
export function placeOf(address: string): Pick<Cell, "row" | "column"> {
  const [, name = "", number] = /^([A-Z]+)(\d+)/.exec(address) ?? [];
  const column = [...name].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(number) - 1, column };
}
