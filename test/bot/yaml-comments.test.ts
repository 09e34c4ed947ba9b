import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { stringifyWithComments } from "../../src/bot/yaml-comments.ts";
import { parseYaml } from "../../src/bot/yaml-file.ts";
import { listTemplates } from "../../src/runtime/bots/templates.ts";

const commentsIn = (text) => text.match(/(?<=^|\s)# .*/gm) ?? [];

test.each(listTemplates())("the $id template keeps its values and all its comments", ({ folder }) => {
  const text = readFileSync(join(folder, "bot.yaml"), "utf8");
  const { value } = parseYaml(text, "bot.yaml");
  const written = stringifyWithComments({ id: "bot", ...value }, text);
  expect(parseYaml(written, "bot.yaml").value).toEqual({ id: "bot", ...value });
  expect(written.split("\n")[0]).toBe(text.split("\n")[0]);
  expect(commentsIn(written)).toEqual(commentsIn(text));
});

test("a comment follows its function, and goes when the function does", () => {
  const text = "functions:\n  # первая\n  - name: a\n  # вторая\n  - name: b\n  - name: c # третья\n";
  expect(stringifyWithComments({ functions: [{ name: "c" }, { name: "b" }] }, text)).toBe(
    "functions:\n  - name: c # третья\n  # вторая\n  - name: b\n",
  );
});

test("a value that has become several lines or a list is whole beside its comment", () => {
  const document = { prompt: "Раз\n# два\n", roles: ["admin"], copy: { a: 2 } };
  const written = stringifyWithComments(
    document,
    "prompt: Раз # тон\nroles: all # кому\nbase: &x { a: 1 }\ncopy: *x\n",
  );
  expect(parse(written)).toEqual(document);
  expect(written).toMatch(/# тон.*# кому/s);
});

test("a comment's line that looks like a credential is left out", () => {
  const kept = ["# Ключ: в личном кабинете", "# apiKey: ${MODEL_KEY}"];
  const secret = [
    "# token: hunter22",
    "# { token: hunter22, proxy: ${PROXY} }",
    "# пароль = hunter22",
    "# https://bot:hunter22@proxy.example",
    "# был f9LHodD0cOKx71ab3Qz",
  ];
  expect(commentsIn(stringifyWithComments({ name: "Лавка" }, [...secret, ...kept, "name: Лавка"].join("\n")))).toEqual(
    kept,
  );
});

test("an earlier text that is broken is ignored", () => {
  expect(stringifyWithComments({ name: "Лавка" }, "name: [ # имя")).toBe("name: Лавка\n");
});
