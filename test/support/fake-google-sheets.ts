// A cell is text, a number, or { text, number, format, formula, fill }.

export const googleError = (code, message, errors = undefined) => ({
  status: code,
  body: { error: { code, message, errors } },
});

const textOf = (cell) => String((typeof cell === "object" ? cell?.text : cell) ?? "");
const columnOf = (letters) => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
const trimmed = (items, isUsed) => items.slice(0, items.findLastIndex(isUsed) + 1);

function corners(address) {
  const [, letters, row, endLetters = letters, endRow = row] = /^([A-Z]+)(\d+)(?::([A-Z]+)(\d+))?$/.exec(address);
  return { row: row - 1, column: columnOf(letters), endRow: Number(endRow), endColumn: columnOf(endLetters) + 1 };
}

function rangeIn({ tabs }, range) {
  const [, quoted, address] = /^'((?:[^']|'')+)'(?:!(.+))?$/.exec(range) ?? [];
  const title = quoted?.replaceAll("''", "'");
  if (!tabs[title]) throw googleError(400, `Unable to parse range: ${range}`);
  return { title, tab: tabs[title], ...(address && corners(address)) };
}

function cellData(given) {
  const cell = typeof given === "number" ? { number: given } : (given ?? {});
  const backgroundColor = cell.fill ?? { red: 1, green: 1, blue: 1 };
  if (!textOf(given) && !cell.fill && !cell.formula) return {};
  return {
    formattedValue: textOf(given) || undefined,
    userEnteredValue: cell.formula && { formulaValue: cell.formula },
    effectiveValue: cell.number === undefined ? undefined : { numberValue: cell.number },
    effectiveFormat: { backgroundColor, numberFormat: cell.format && { type: cell.format } },
  };
}

function sheetData({ title, tab }) {
  const merges = tab.merges?.map(corners).map(({ row, column, endRow, endColumn }) => ({
    startRowIndex: row || undefined,
    startColumnIndex: column || undefined,
    endRowIndex: endRow,
    endColumnIndex: endColumn,
  }));
  const rowData = tab.rows.map((row) => {
    const values = trimmed(Array.from(row, cellData), (cell) => cell.effectiveFormat);
    return values.length > 0 ? { values } : {};
  });
  const lines = (hidden = []) =>
    Array.from({ length: 26 }, (_, at) => (hidden.includes(at) ? { hiddenByUser: true } : {}));
  const data = [{ rowData, rowMetadata: lines(tab.hiddenRows), columnMetadata: lines(tab.hiddenColumns) }];
  return { properties: { title }, merges, data };
}

function store(tab, row, column, values, option) {
  if (!option) throw googleError(400, "'valueInputOption' is required but not specified");
  for (const [offset, value] of values.entries()) {
    const isFormula = option !== "RAW" && /^[=+]/.test(value);
    if (value !== null) tab.rows[row][column + offset] = isFormula ? { formula: value, text: "#ERROR!" } : value;
  }
}

/** Like Google, it writes below the block of rows at the range, from that block's first used column. */
function append({ title, tab, row }, { query, body }) {
  const isUsed = (cells = []) => cells.some(textOf);
  let [top, end] = [row, row];
  while (isUsed(tab.rows[top - 1])) top--;
  while (isUsed(tab.rows[end])) end++;
  const column = Math.min(...tab.rows.slice(top, end).map((cells) => cells.findIndex(textOf)), 25);
  tab.rows.splice(end, query.get("insertDataOption") === "INSERT_ROWS" ? 0 : 1, []);
  store(tab, end, column, body.values[0], query.get("valueInputOption"));
  return { updates: { updatedRange: `'${title}'!${String.fromCharCode(65 + column)}${end + 1}:Z${end + 1}` } };
}

function act(google, request) {
  const { path, query, body } = request;
  const [, id, rest = ""] = /^\/v4\/spreadsheets\/([^/]+)(?:\/values(.*))?$/.exec(path);
  if (id !== "spreadsheet-1") throw googleError(404, "Requested entity was not found.");
  if (query.has("ranges")) return { sheets: query.getAll("ranges").map((range) => sheetData(rangeIn(google, range))) };
  if (!rest)
    return { sheets: Object.entries(google.tabs).map(([title, { hidden }]) => ({ properties: { title, hidden } })) };
  if (rest === ":batchUpdate") {
    const writes = body.data.map(({ range, values }) => ({ ...rangeIn(google, range), values }));
    if (writes.some(({ tab, row }) => !tab.rows[row])) throw googleError(400, "Range exceeds grid limits");
    for (const { tab, row, column, values } of writes) store(tab, row, column, values[0], body.valueInputOption);
    return { totalUpdatedCells: writes.length };
  }
  const range = rangeIn(google, decodeURIComponent(rest.slice(1).replace(/:append$/, "")));
  if (rest.endsWith(":append")) return append(range, request);
  const values = trimmed(
    range.tab.rows.map((row) => trimmed(Array.from(row, textOf), Boolean)),
    (row) => row.length,
  );
  return values.length > 0 ? { values } : {};
}

export function answerSheets(google, request) {
  try {
    return { body: act(google, request) };
  } catch (error) {
    if (error instanceof Error) throw error;
    return error;
  }
}
