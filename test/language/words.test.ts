import { expect, test } from "vitest";
import { stem } from "../../src/language/words.ts";

test.each([
  ["тапсырыс", "тапсырысқа тапсырысымды тапсырысыңыз тапсырыстарды тапсырыстың"],
  ["уақыт", "уақыты уақытыңыз уақытта уақытқа"],
  ["шәйнек", "шәйнекті шәйнектер шәйнекпен"],
  ["дәрігер", "дәрігерге дәрігердің дәрігерлерге"],
])("the Kazakh forms of «%s» share one stem", (word, forms) => {
  expect(new Set(forms.split(" ").map(stem))).toEqual(new Set([stem(word)]));
});

test("Russian and English words keep their own stemmers", () => {
  expect(["заказами", "orders"].map(stem)).toEqual(["заказ", "order"]);
});
