import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { call, scriptedModel, testBot } from "sdelano/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { closedAfterTest, movableClock } from "../support/bots.ts";
import { PROGRAM } from "../support/process.ts";

const OPS = fileURLToPath(new URL("../../templates/ops", import.meta.url));
const DEPLOY = "Выложи api 1.4.2 на production";

async function askedForCode() {
  const terminal = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => terminal.mockRestore());
  const clock = movableClock();
  const ops = closedAfterTest(await testBot(OPS, { now: clock.now }));
  const staff = ops.client("max:1", { role: "admin" });
  expect((await staff.say(DEPLOY)).text + (await staff.press()).text).not.toMatch(/\d{6}/);
  return { ops, staff, clock, code: terminal.mock.lastCall[0].match(/\d{6}/)[0] };
}

test("in `sdelano chat` the code is shown in the chat, and each job is done", async () => {
  const chat = spawn(process.execPath, [PROGRAM, "chat", OPS, "--role", "admin"], { env: {} });
  onTestFinished(() => chat.kill());
  let screen = "";
  chat.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  const code = () => screen.match(/код виден здесь: (\d{6})/)?.[1];

  chat.stdin.write(`${DEPLOY}\n1\n`);
  await expect.poll(code).toBeDefined();
  chat.stdin.end(`${code()}\n1\nВыдай доступ ivanov к grafana\n1\nПокажи отчёт\n`);

  await expect.poll(() => screen).toMatch(/за 7 дн.: 2\n.*ivanov → grafana.*\n.*api 1.4.2 → production/);
});

test("the code stays out of the journal, works once, and opens the way for five minutes", async () => {
  const { staff, clock, code } = await askedForCode();
  expect((await staff.say(code)).text).toContain("Выложить api 1.4.2 → production?");
  await staff.press();
  expect(JSON.stringify((await staff.journal()).turns)).not.toMatch(new RegExp(`\\b${code}\\b`));
  expect((await staff.say(`Мой код ${code}`)).calls).toMatchObject([{ error: "code_used_up" }]);

  clock.advance(6 * 60_000);
  expect((await staff.say("Выложи web 2.0 на staging")).calls).toMatchObject([{ error: "guard_called" }]);
});

test("three wrong codes burn the right one", async () => {
  const { ops, staff, code } = await askedForCode();
  for (const guess of ["000001", "000002", "000003"]) await staff.say(guess);
  expect((await staff.say(code)).calls).toMatchObject([{ error: "code_used_up" }]);
  expect(await ops.bot.records.list("operations")).toEqual([]);
});

test.each([
  ["developer", ["deploy", "report", "request_code", "verify_code", "call_operator"]],
  ["manager", ["report", "call_operator"]],
  ["client", ["call_operator"]],
])("a %s is offered only their own functions, and cannot grant access", async (role, offered) => {
  const model = scriptedModel(call("grant_access", { login: "ivanov", system: "vpn" }), "Не могу.");
  const ops = closedAfterTest(await testBot(OPS, { model }));

  expect((await ops.client("max:1", { role }).say("Выдай доступ")).calls).toMatchObject([
    { error: "function_unavailable" },
  ]);
  expect(model.requests[0].tools.map(({ name }) => name).sort()).toEqual(offered.sort());
});
