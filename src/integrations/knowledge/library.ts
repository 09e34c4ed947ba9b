import { describeError } from "../../functions/failures.ts";
import type { BotFiles } from "../port.ts";
import { timeSlices } from "../time-slices.ts";
import { readPassages } from "./passages.ts";
import { SearchIndex } from "./search-index.ts";

const MAX_PASSAGES = 500_000;
// What Excel and Windows leave beside the owner's files.
const LITTER = /(^|\/)(~\$[^/]*|thumbs\.db|desktop\.ini)$/i;

export interface Library {
  index: SearchIndex;
  /** Why each file that is missing from the index could not be read. */
  problems: string[];
}

/** Indexes the files under some paths, a few milliseconds at a time. One bad file does not hide the others. */
export async function readLibrary(files: BotFiles, paths: string[], signal?: AbortSignal): Promise<Library> {
  const breathe = timeSlices(signal);
  const index = new SearchIndex();
  const problems: string[] = [];
  const note = (error: unknown): [] => {
    problems.push(describeError(error));
    return [];
  };

  async function add(path: string): Promise<void> {
    await breathe();
    for (const passage of await readPassages(files, path, breathe)) {
      if (index.passages.length >= MAX_PASSAGES)
        throw new Error(`${path}: the knowledge is over ${MAX_PASSAGES} passages; remove some files`);
      index.add(passage);
      await breathe();
    }
  }

  const listed = await Promise.all(paths.map((path) => files.list(path).catch(note)));
  for (const path of new Set(listed.flat())) {
    if (!LITTER.test(path) && !signal?.aborted) await add(path).catch(note);
  }
  if (index.passages.length + problems.length === 0) problems.push(`${paths.join(", ")}: has no text yet; add a file`);
  return { index, problems };
}
