// Writes the JSON Schema of bot.yaml into the package, for editors.
import { writeFileSync } from "node:fs";
import { z } from "zod";
import { botSchema } from "../src/bot/schema.ts";
import { INTEGRATIONS } from "../src/integrations/catalog.ts";

const settings = await Promise.all(
  Object.entries(INTEGRATIONS).map(async ([id, load]) => [id, (await load()).default.settings.nullish()]),
);
const document = botSchema
  .partial({ id: true })
  .extend({ integrations: z.strictObject(Object.fromEntries(settings)).optional() });
const schema = z.toJSONSchema(document.meta({ title: "Sdelano bot" }), {
  io: "input",
  target: "draft-7",
  // An editor must not underline what loads: a `${NAME}` in place of an address, or a spelling that is converted.
  override({ zodSchema, jsonSchema, path }) {
    if (path.includes("integrations")) jsonSchema.pattern = jsonSchema.format = undefined;
    const { def } = zodSchema._zod;
    const isConverted = def.type === "pipe" || ("coerce" in def && def.coerce);
    if (isConverted && !jsonSchema.properties) jsonSchema.type = jsonSchema.enum = undefined;
  },
});
writeFileSync(new URL("../dist/bot.schema.json", import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
