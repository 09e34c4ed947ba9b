import { crc32 } from "node:zlib";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const numbers = (bytes, ...values) =>
  Buffer.concat(values.map((value) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes)));

/** A ZIP archive with nothing compressed. */
function zip(files) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const facts = [
      numbers(2, 20, 0, 0, 0, 33),
      numbers(4, crc32(data), data.length, data.length),
      numbers(2, name.length, 0),
    ];
    bodies.push(Buffer.concat([numbers(4, 0x04034b50), ...facts, name, data]));
    directory.push(
      Buffer.concat([
        numbers(4, 0x02014b50),
        numbers(2, 20),
        ...facts,
        numbers(2, 0, 0, 0),
        numbers(4, 0, offset),
        name,
      ]),
    );
    offset += bodies.at(-1).length;
  }
  const index = Buffer.concat(directory);
  const end = [
    numbers(4, 0x06054b50),
    numbers(2, 0, 0, bodies.length, bodies.length),
    numbers(4, index.length, offset),
    numbers(2, 0),
  ];
  return Buffer.concat([...bodies, index, ...end]);
}

function sheetXml(rows, hiddenColumn, hiddenRow) {
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, number) =>
    `<row r="${number}" hidden="${number === hiddenRow}">${cells.map((value, column) => (value === null ? "" : cell(value, "ABCDEFGH"[column] + number))).join("")}</row>`;
  const columns = hiddenColumn ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>` : "";
  return `<worksheet ${MAIN}>${columns}<sheetData>${rows.map((cells, index) => row(cells, index + 1)).join("")}</sheetData></worksheet>`;
}

/** An .xlsx file of sheets by name, each a list of rows. */
export function workbook(sheets, { hiddenSheet = "", hiddenColumn = 0, hiddenRow = 0 } = {}) {
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, index) =>
      `<sheet name="${name}" state="${name === hiddenSheet ? "hidden" : "visible"}" sheetId="${index + 1}" r:id="s${index}"/>`,
  );
  const linked = names.map(
    (_name, index) =>
      `<Relationship Id="s${index}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${index + 1}.xml"/>`,
  );
  return zip({
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${linked.join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        sheetXml(sheets[name], hiddenColumn, hiddenRow),
      ]),
    ),
  });
}
