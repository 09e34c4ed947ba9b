import { fileURLToPath } from "node:url";

/** The file of a module that runs in its own thread or process. It is the built one, even when tests run the sources. */
export const builtModule = (path: string) =>
  fileURLToPath(new URL(`../../dist/integrations/${path}.js`, import.meta.url));
