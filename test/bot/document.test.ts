import { join } from "node:path";
import { call, scriptedModel, testBot } from "sdelano/testing";
import { expect, test } from "vitest";
import { closedAfterTest, tempFolder } from "../support/bots.ts";
import { runCli } from "../support/process.ts";

const FUNCTION = `functions:
  - name: cancel_order
    description: Отменяет заказ.
    parameters: { type: object, properties: { order_id: { type: integer } } }
    http:
      url: https://shop.example/cancel
`;

async function errorOf(files) {
  const folder = tempFolder(files);
  const error = await testBot(folder).then(closedAfterTest, (thrown) => thrown);
  return error.message?.replaceAll(`${folder}/`, "");
}

test.each([
  ["name: Магазин\npromt: Привет", 'bot.yaml:2: promt: unknown key; did you mean "prompt"?'],
  [
    "models:\n  - provider: gigachad",
    'bot.yaml:2: models[0].provider: "gigachad" is not allowed; did you mean "gigachat"?',
  ],
  [`${FUNCTION}    confirm: no`, "bot.yaml:7: functions[0].confirm: write true, false or the question"],
  [`${FUNCTION}    reply: Заказ #{order_id} отменён.`, "bot.yaml:7: # begins a comment"],
  ["timezone: Москва", "bot.yaml:1: timezone: use an IANA name"],
  ["prompt:\nname: x", "bot.yaml:1: prompt: is empty"],
  ["name: a\nname: b", "bot.yaml:2: Map keys must be unique; keep one of the two"],
  ["faq:\n\t- answer: x", "bot.yaml:2: Tabs are not allowed as indentation; indent with spaces"],
  ["- just\n- a list", "bot.yaml:1: must be"],
  ["staff:\n  - user: 42", "bot.yaml:2: staff[0].user: must be text"],
  ["functions:\n  - name: cancel", 'bot.yaml:2: functions[0]: nothing provides "cancel"'],
  [`${FUNCTION}    timeoutSeconds: 600`, "bot.yaml:7: functions[0].timeoutSeconds: "],
  [`${FUNCTION}    confirm: Отменить {order}?`, 'bot.yaml:7: functions[0].confirm: "order" is not a parameter'],
  [
    `${FUNCTION}    guards: [{ called: get_status }]`,
    'bot.yaml:7: functions[0].guards[0]: there is no function "get_status"',
  ],
  [`${FUNCTION}    guards: [{ sms: true }]`, "bot.yaml:7: functions[0].guards[0]: a guard is one of"],
  [
    `${FUNCTION}      headers: { Authorization: "Bearer \${NO_SUCH_KEY}" }`,
    "bot.yaml:7: functions[0].http.headers.Authorization: the secret NO_SUCH_KEY is not set",
  ],
  [FUNCTION.replace("integer", "int"), "bot.yaml:4: functions[0].parameters: is not a valid JSON Schema"],
  [
    FUNCTION.replace("shop.example", "{order_id}.example"),
    "bot.yaml:6: functions[0].http.url: an argument cannot choose the host",
  ],
  [FUNCTION + FUNCTION.replace("functions:\n", ""), 'bot.yaml:7: functions[1].name: "cancel_order" is defined twice'],
  [Buffer.from("name: Магазин", "utf16le"), "bot.yaml"],
  [Buffer.from([0x6e, 0x3a, 0x20, 0xcc, 0xe0]), "bot.yaml: is not UTF-8 text"],
])("a wrong document (%#) gets its file, line, field and fix", async (text, message) => {
  expect(await errorOf({ "bot.yaml": text })).toContain(message);
});

test("files saved on Windows read the same as clean ones", async () => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const document = `prompt: |\n  Раз\n  Два\n${FUNCTION}      headers: { X-Key: "\${SHOP_KEY}" }\n`;
  const { bot } = closedAfterTest(
    await testBot(tempFolder({ "bot.yaml": windows(document), ".env": windows("SHOP_KEY=key-123456\n") })),
  );
  expect([bot.document.prompt, bot.document.functions[0].http.headers]).toEqual([
    "Раз\nДва\n",
    { "X-Key": "key-123456" },
  ]);
});

test("functions.ts is loaded with nothing installed beside it, and the document can set its policy", async () => {
  const code = `import { defineFunction, Refusal, z } from "sdelano";
    export const hello = defineFunction({
      name: "hello", description: "Здоровается.", parameters: z.object({ name: z.string() }),
      handler({ name }: { name: string }) { throw new Refusal("busy", name); },
    });`;
  const folder = tempFolder({ "bot.yaml": "functions: [{ name: hello, confirm: true }]", "functions.ts": code });
  const client = closedAfterTest(
    await testBot(folder, { model: scriptedModel(call("hello", { name: "мир" }), "Не вышло.") }),
  ).client();
  await client.say("Привет");
  expect((await client.press()).calls).toMatchObject([{ outcome: "refused", error: "busy" }]);
});

test("a secret is never cut short, nor taken from another bot", async () => {
  const document = `${FUNCTION}      headers: { X-Key: "\${SHOP_KEY}" }\n`;
  expect(await errorOf({ "bot.yaml": document, ".env": "SHOP_KEY=abc#123" })).toContain(
    "would cut the value of SHOP_KEY",
  );
  const other = tempFolder({ "bot.yaml": document, ".env": "SHOP_KEY=key-123456" });
  const { stderr } = await runCli(["chat", tempFolder({ "bot.yaml": document })], { cwd: other });
  expect(stderr).toContain("the secret SHOP_KEY is not set");
});

test("a broken functions.ts is named", async () => {
  expect(await errorOf({ "bot.yaml": "name: x", "functions.ts": "export const = ;" })).toMatch(/^functions\.ts: /);
  expect(await errorOf({ "bot.yaml": "name: x", "functions.ts": "export const a = 1;" })).toContain(
    "exports no function",
  );
});

test("the CLI prints the message with no stack trace, and fails", async () => {
  const folder = tempFolder({ "bot.yaml": "batchMs: скоро" });
  const { code, stderr } = await runCli(["serve", folder, "--port", "0", "--data", join(folder, "data")]);
  expect([code, stderr.trim()]).toEqual([1, `${join(folder, "bot.yaml")}:1: batchMs: must be a number`]);
});
