import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import staticFiles from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { Refused } from "./errors.ts";

const PAGES = fileURLToPath(new URL("../../../dist/console", import.meta.url));

/** The console's built files. Any other address that a browser opens is one of its pages. */
export async function addPages(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(`${PAGES}/index.html`);
  if (isBuilt) {
    await app.register(staticFiles, {
      root: PAGES,
      wildcard: false,
      preCompressed: true,
      cacheControl: false,
      // Vite puts a hash in the name of each asset.
      setHeaders: (response, file) =>
        response.setHeader("cache-control", /[\\/]assets[\\/]/.test(file) ? "max-age=31536000, immutable" : "no-cache"),
    });
  }
  app.setNotFoundHandler((request, reply) => {
    if (!["GET", "HEAD"].includes(request.method) || /^\/(api|assets|hooks|metrics)\b/.test(request.url))
      throw new Refused("not_found", "There is no such address; /api/openapi.json lists the API's");
    return isBuilt
      ? reply.sendFile("index.html")
      : reply.code(503).send("The console is not built. Run: npm run build");
  });
}
