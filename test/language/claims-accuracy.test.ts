// Floors on businesses left out of training. They also fail when features have changed and weights have not.
import { findUnbackedClaims } from "sdelano";
import { expect, test } from "vitest";
import { readBatch } from "../../training/claims/corpus.ts";
import { readDialogFolder } from "../../training/claims/dialogs.ts";
import { rowsOf } from "../../training/claims/rows.ts";

const rowsByKind = {
  "names alone": ["mixed", "typical"]
    .flatMap((name) => readBatch(`training/claims/tuning/${name}.txt`))
    .flatMap(rowsOf),
  "arguments and results": readDialogFolder("training/claims/dialogs/tuning").flat(),
};

test.each([
  ["names alone", "ru", 0.94, 0.02],
  ["names alone", "kk", 0.95, 0.02],
  ["names alone", "en", 0.94, 0.045],
  ["arguments and results", "ru", 0.9, 0.04],
  ["arguments and results", "kk", 0.92, 0.025],
  ["arguments and results", "en", 0.88, 0.05],
])("with calls' %s, accuracy holds in %s", (kind, language, caught, falseAlarms) => {
  const rows = rowsByKind[kind].filter((row) => row.language === language);
  const flagged = (unbacked) => {
    const group = rows.filter((row) => row.unbacked === unbacked);
    return group.filter((row) => findUnbackedClaims(row.reply, row).length > 0).length / group.length;
  };

  expect(flagged(true)).toBeGreaterThanOrEqual(caught);
  expect(flagged(false)).toBeLessThanOrEqual(falseAlarms);
});
