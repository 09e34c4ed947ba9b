import { join } from "node:path";
import { exportBot } from "../runtime/registry/export.ts";
import { type StoreOptions, withDatabase } from "../store/open.ts";

export type ExportOptions = StoreOptions & { force?: boolean };

export async function exportCommand(id: string, folder: string, options: ExportOptions): Promise<void> {
  const { secrets, lacksCode } = await withDatabase(options, (db) => exportBot(db, id, folder, options));
  console.log(`Wrote ${join(folder, "bot.yaml")}`);
  if (lacksCode) console.log("The bot's own code and files are not on this machine; copy them there yourself.");
  if (secrets.length > 0) console.log(`Secrets are not exported. Set these in its .env: ${secrets.join(", ")}`);
}
