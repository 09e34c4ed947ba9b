import { readFileSync, statSync } from "node:fs";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { type Path, UserError } from "./problems.ts";

const MAX_FILE_BYTES = 5 * 1024 * 1024;

export interface YamlFile {
  value: unknown;
  /** "file:line" of a field, or of its nearest parent when the field is missing. */
  locate(path: Path): string;
}

export function readTextFile(file: string): string {
  if (statSync(file).size > MAX_FILE_BYTES) throw new UserError(`${file}: is larger than 5 MB`);
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`${file}: is not UTF-8 text; save it again with the UTF-8 encoding`);
  }
}

function adviceFor(error: YAMLError, text: string): string {
  if (/^```/m.test(text)) return "remove the lines with ```";
  if (/^ *\u00A0|[:-]\u00A0/m.test(text)) return "the file has no-break spaces; type ordinary ones";
  if (/\r(?!\n)/.test(text)) return "save the file with Windows or Unix line ends";
  if (error.code === "TAB_AS_INDENT") return "indent with spaces";
  if (error.code === "DUPLICATE_KEY") return "keep one of the two";
  return "check the indentation, and put text that has : # { or [ in quotes";
}

export const readYamlFile = (file: string) => parseYaml(readTextFile(file), file);

/** `file` names the text in errors. */
export function parseYaml(text: string, file: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const place = (offset = 0) => `${file}:${lineCounter.linePos(offset).line}`;

  const [error] = document.errors;
  if (error) throw new UserError(`${place(error.pos[0])}: ${error.message}; ${adviceFor(error, text)}`);

  visit(document, {
    Scalar(_key, { comment, range }) {
      // «Заказ #{order_id} отменён» would silently become «Заказ».
      if (/^[{\d]/.test(comment ?? ""))
        throw new UserError(
          `${place(range?.[0])}: # begins a comment and cuts this text short; put the text in quotes`,
        );
    },
  });

  const locate = (path: Path) => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker) && marker.range) offset = marker.range[0];
    }
    return place(offset);
  };
  try {
    return { value: document.toJS(), locate };
  } catch (cause) {
    throw new UserError(`${file}: ${(cause as Error).message}`);
  }
}
