import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { FairSlots } from "../../src/net/fair-slots.ts";

test("owners that wait take turns, one at a time, and a failure frees its slot", async () => {
  const slots = new FairSlots();
  const steps = [];
  const run = (owner) =>
    slots.run(owner, 1, async () => {
      steps.push(owner);
      await setImmediate();
      steps.push(".");
      throw new Error("failed");
    });
  await Promise.allSettled([..."aaaabc"].map(run));
  expect(steps.join("")).toBe("a.a.b.c.a.a.");
});
