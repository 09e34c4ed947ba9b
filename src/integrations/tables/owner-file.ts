import { isUtf8 } from "node:buffer";
import { UserError } from "../../bot/problems.ts";
import type { BotFiles } from "../port.ts";

const MAX_FILE_MB = 30;

export async function readOwnerFile(files: BotFiles, path: string): Promise<Buffer> {
  const bytes = await files.read(path);
  if (bytes.length > MAX_FILE_MB * 2 ** 20) throw new UserError(`${path}: is larger than ${MAX_FILE_MB} MB; split it`);
  return bytes;
}

export function checkUtf8(path: string, bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  throw new UserError(`${path}: is not UTF-8 text; save it again as UTF-8 (in Excel: "CSV UTF-8", or .xlsx)`);
}
