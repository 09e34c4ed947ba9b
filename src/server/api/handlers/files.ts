import { UserError } from "../../../bot/problems.ts";
import { readPassages } from "../../../integrations/knowledge/passages.ts";
import { timeSlices } from "../../../integrations/time-slices.ts";
import { KNOWLEDGE } from "../../../runtime/registry/bot-files.ts";
import { saveEdit } from "../../../runtime/registry/edit.ts";
import { listUploads } from "../../../store/console/bots.ts";
import type { Actor } from "../access.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, OK, type Services, storedBot } from "../handler.ts";

const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_UPLOADED_BYTES = 100 * 1024 * 1024;
// Up to 120 characters, with no slash, no control character and no dot at the start.
const FILE_NAME = /^[^./\\\p{Cc}][^/\\\p{Cc}]{0,119}$/u;

const pathOf = (name: string) => `${KNOWLEDGE}/${name.normalize()}`;

export function fileHandlers({ runtime, registry }: Services) {
  const { db, now } = runtime;

  /** A change of files is a version too: it says who made it, and has every process read them again. */
  async function changeFile(actor: Actor, id: string, path: string, content?: Buffer): Promise<void> {
    const { version: baseVersion, document } = await storedBot(registry, id);
    const files = new Map([[path, content]]);
    await saveEdit(registry, id, { baseVersion, document, files, kind: "upload", author: actor.name, note: path });
  }

  return {
    async "GET /api/bots/:bot/files"({ params }) {
      const uploads = await listUploads(db, params.bot);
      const origin = await registry.originFor(await storedBot(registry, params.bot));
      const inFolder = (await origin?.source.files?.list(KNOWLEDGE).catch(() => [])) ?? [];
      const others = inFolder.filter((path) => !uploads.some((upload) => upload.path === path));
      return {
        items: [
          ...uploads.map((file) => ({ ...file, uploaded: true })),
          ...others.map((path) => ({ path, uploaded: false })),
        ],
      };
    },

    async "PUT /api/bots/:bot/files/:name"({ params, actor, body }) {
      if (!FILE_NAME.test(params.name))
        throw new UserError("A file's name has at most 120 characters, no slash, and no dot at its start");
      const path = pathOf(params.name);
      const content = Buffer.from(body.base64, "base64");
      const others = (await listUploads(db, params.bot)).filter((file) => file.path !== path);
      const total = others.reduce((sum, { size }) => sum + size, content.length);
      if (content.length > MAX_FILE_BYTES || total > MAX_UPLOADED_BYTES)
        throw new Refused("too_large", "A file may have 5 MB, and a bot's files 100 MB in all");
      // Read once now, so that a file which the bot could not search is refused with the cause.
      await readPassages({ list: async () => [path], read: async () => content }, path, timeSlices());
      await changeFile(actor, params.bot, path, content);
      return { path, uploaded: true, size: content.length, at: now() };
    },

    async "DELETE /api/bots/:bot/files/:name"({ params, actor }) {
      const path = pathOf(params.name);
      const isUploaded = (await listUploads(db, params.bot)).some((file) => file.path === path);
      found(isUploaded, "uploaded file");
      await changeFile(actor, params.bot, path);
      return OK;
    },
  } satisfies Partial<Handlers>;
}
