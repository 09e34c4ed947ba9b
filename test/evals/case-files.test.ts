import { join } from "node:path";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { parseCases, readCases, runEvals } from "../../src/evals/index.ts";
import { tempFolder } from "../support/bots.ts";
import { shopWith } from "../support/evals.ts";

const withLines = (...lines) => ["dialogs:", "  - name: a", "    steps:", "      - say: Привет", ...lines].join("\n");

test.each([
  [withLines("    forbd: [x]"), /a\.yaml:5: .*did you mean "forbid"/],
  [withLines("      - say: +79001112233"), /a\.yaml:5: .*put the value in quotes/],
  [withLines("      - press: да"), /a\.yaml:5: .*yes/],
  [withLines("      - { say: Да, press: yes }"), /a\.yaml:5: .*either a message/],
  [withLines("    now: 11.01.2027"), /a\.yaml:5: .*like 2027-01-11 10:00/],
  [withLines("    stubs: { get_order: { status: ok } }"), /a\.yaml:5: .*result/],
  [withLines("\t- say: Ещё"), /a\.yaml:5: .*indent with spaces/],
  ["", /a\.yaml:1: .*dialogs/],
])("a mistake is reported with its line and fix: %#", (yaml, message) => {
  expect(() => parseCases(yaml, "a.yaml")).toThrow(message);
});

test("a misspelt function under forbid is refused before anything runs", async () => {
  const model = scriptedModel("Привет");
  const cases = parseCases(withLines("    forbid: [cancel_ordr]"), "a.yaml");
  await expect(runEvals(shopWith(model), cases)).rejects.toThrow(/a\.yaml:5: .*did you mean "cancel_order"/);
  expect(model.requests).toEqual([]);
});

test("a folder saved on Windows is read, and two dialogs cannot share a name", () => {
  const windows = `\uFEFF${withLines().replaceAll("\n", "\r\n")}`;
  const folder = tempFolder({ "a.YML": windows, "._a.yaml": "\0", "notes.txt": "?" });
  expect(readCases(folder)).toMatchObject([{ name: "a", steps: [{ say: "Привет" }] }]);
  expect(() => readCases(tempFolder({ "a.yaml": withLines(), "b.yaml": withLines() }))).toThrow(/b\.yaml:2.*a\.yaml:2/);
  expect(() => readCases(tempFolder())).toThrow("has no dialogs");
});

const properties = { city: { type: "string" }, unit: { type: "string" }, days: { type: "integer" } };
const ROW = {
  id: "live_simple_1-0-0",
  question: "Weather in Oslo?",
  functions: [{ name: "weather.get", description: "Gives the weather", parameters: { type: "object", properties } }],
  gold: [{ name: "weather.get", arguments: { city: ["Oslo", "Oslo, Norway"], unit: ["C"] }, optional: ["unit"] }],
};

test.each([
  [{ city: "oslo, norway" }, true],
  [{ city: "Oslo", unit: "C" }, true],
  [{ city: "Oslo", unit: "F" }, false],
  [{ city: "Oslo", days: 3 }, false],
  [{ unit: "C" }, false],
])("a BFCL row brings its own functions, and %j passes: %s", async (args, passed) => {
  const model = scriptedModel(call("weather_get", args), "Cold");
  const cases = readCases(tempFolder({ "rows.jsonl": `${JSON.stringify(ROW)}\r\n\r\n` }));
  const { results, byTag } = await runEvals(shopWith(model), cases);
  expect([results[0].passed, Object.keys(byTag)]).toEqual([passed, ["live_simple"]]);
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["weather_get"]);
});

test("a BFCL row with no gold call passes when the model answers by itself", async () => {
  const cases = readCases(tempFolder({ "rows.jsonl": JSON.stringify({ ...ROW, gold: [] }) }));
  const report = await runEvals(shopWith(scriptedModel("Winters are cold there")), cases);
  expect(report).toMatchObject({ taskCompletion: 1, politeRefusals: 0 });
});

test("a broken BFCL row is named by its line", () => {
  const file = join(tempFolder({ "rows.jsonl": `${JSON.stringify(ROW)}\n{"id":"x"}` }), "rows.jsonl");
  expect(() => readCases(file)).toThrow(/rows\.jsonl:2: question: is required/);
});
