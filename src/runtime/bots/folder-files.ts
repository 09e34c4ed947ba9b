import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../bot/problems.ts";
import type { BotFiles } from "../../integrations/port.ts";

const isHidden = (path: string) => path.split(sep).some((part) => part.startsWith(".") || part === "node_modules");

/** The files in a bot's folder. Nothing outside it can be reached, by path or by link, and neither can `.env`. */
export function folderFiles(folder: string): BotFiles {
  async function locate(path: string): Promise<string> {
    const real = await realpath(resolve(folder, path)).catch(() => {
      throw new UserError(`${path}: there is no such file or folder in ${folder}`);
    });
    const inside = relative(await realpath(folder), real);
    if (isAbsolute(inside) || isHidden(inside))
      throw new UserError(`${path}: is hidden or outside the bot's folder; move it there`);
    return real;
  }

  return {
    read: async (path) => readFile(await locate(path)),
    async list(path) {
      const root = await locate(path);
      if ((await stat(root)).isFile()) return [path];
      const entries = await readdir(root, { recursive: true, withFileTypes: true });
      const found = entries
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)));
      return found
        .filter((file) => !isHidden(file))
        .map((file) => join(path, file).replaceAll(sep, "/"))
        .sort();
    },
  };
}
