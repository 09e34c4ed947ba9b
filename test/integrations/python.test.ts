import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "../support/bots.ts";
import { actingBot, eventsIn } from "../support/business.ts";

async function pythonBot(python = { seconds: 20 }) {
  const rig = await actingBot({ integrations: { python }, functions: [{ name: "run_python" }] });
  return { ...rig, run: (code) => rig.act("run_python", { code }) };
}

test("gives what was printed and the last value, exactly", async () => {
  const { run } = await pythonBot();
  expect((await run("print('итого', 7 * 6)\n2 ** 70")).response).toEqual({
    output: "итого 42\n",
    value: "1180591620717411303424",
  });
  expect((await run("{'sum': [1, 2 ** 70]}")).response.value).toBe('{"sum":[1,"1180591620717411303424"]}');
});

test("an error in the code goes to the model, and is not held against the function", async () => {
  const { run } = await pythonBot();
  expect(await run("print(1)\n1 / 0")).toMatchObject({
    blame: "client",
    response: { error_code: "python_error", error: expect.stringContaining("ZeroDivisionError"), output: "1\n" },
  });
});

test("has no files and no network", async () => {
  const { run } = await pythonBot();
  const file = join(tempFolder({ "note.txt": "private" }), "note.txt");
  expect((await run(`open(${JSON.stringify(file)}).read()`)).error).toBe("python_error");
  expect((await run("import socket")).response.error).toContain("ModuleNotFoundError");
});

test("output is cut", async () => {
  const { run } = await pythonBot();
  const { output } = (await run("for i in range(5000): print('line', i)")).response;
  expect(output).toHaveLength(4000 + "… (cut)".length);
});

test.each(["'a' * 10 ** 10", "[[0] * 10000] * 100000"])("%s stops at the memory limit", async (code) => {
  expect((await (await pythonBot()).run(code)).error).toBe("python_out_of_memory");
});

test("another dialog is answered while an endless loop runs", async () => {
  const { bot, client, run, model } = await pythonBot({ seconds: 2 });
  const looping = run("while True: pass");
  await expect.poll(() => model.requests.length).toBe(1);
  const other = bot.client("max:2");
  const answering = other.say("Привет");

  await expect.poll(() => other.messages.length).toBe(1);
  expect(await eventsIn(client, "function_call")).toEqual([]);
  expect((await looping).error).toBe("python_timeout");
  await answering;
});

test("runs from the build, whatever the working folder", async () => {
  const module = new URL("../../dist/integrations/python/index.js", import.meta.url);
  const script = `import("${module}").then((m) => m.default.connect({ seconds: 20, memoryMb: 64 })).then((c) => c.test()).then(console.log)`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--eval", script], { cwd: tempFolder() });
  expect(stdout).toContain("2 + 2 = 4");
});
