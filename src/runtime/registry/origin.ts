import { type FieldMarks, liftCredentials } from "../../bot/credentials.ts";
import type { Written } from "../../bot/merge.ts";
import type { BotSource } from "../bots/source.ts";
import { fieldMarks } from "./field-marks.ts";

/** What a bot has from outside the console: its folder, its code or its template. The server's operator wrote it. */
export interface Origin {
  source: BotSource;
  /** Its document with no credential in it, as it is versioned. */
  document: Written;
  marks: FieldMarks;
  readSecret: BotSource["readSecret"];
}

export async function originOf(source: BotSource): Promise<Origin> {
  const { id: _id, ...written } = JSON.parse(JSON.stringify(source.document)) as Written;
  const marks = await fieldMarks(written);
  const { document, values } = liftCredentials(written, marks, "FILE_");
  return { source, document, marks, readSecret: (name, path) => values.get(name) ?? source.readSecret(name, path) };
}

/** A bot made in the console has its template's code and files, and none of the server's secrets. */
export async function templateOrigin(template: string): Promise<Origin | undefined> {
  const readSecret = () => undefined;
  if (!template) return originOf({ id: "", document: {}, functions: [], readSecret });
  const [{ listTemplates }, { readBotFolder }] = await Promise.all([
    import("../bots/templates.ts"),
    import("../bots/bot-folder.ts"),
  ]);
  const folder = listTemplates().find(({ id }) => id === template)?.folder;
  return folder ? originOf({ ...(await readBotFolder(folder)), readSecret, locate: undefined }) : undefined;
}
