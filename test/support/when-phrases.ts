import { readFileSync } from "node:fs";
import { resolveWhen } from "sdelano";

/** Each labelled phrase of a file, with what `resolveWhen` makes of it. A label with no year is in 2027. */
export function answeredPhrases(file) {
  let options;
  return readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => {
      const [mark, now, timezone] = line.split(" ");
      if (mark === "@") options = { now: new Date(now), timezone };
      if (["@", "#", ""].includes(mark)) return [];
      const [phrase, label] = line.split(" = ");
      const { date, time } = resolveWhen(phrase, options);
      return { phrase, expected: label.replace(/^(?=\d\d-)/, "2027-"), got: [date ?? "?", time].join(" ").trim() };
    });
}
