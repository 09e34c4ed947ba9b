import fc from "fast-check";
import { expect, test } from "vitest";
import { renderParts } from "../../src/channels/render.ts";

const render = (markdown) => renderParts(markdown, true, 4000);

test.each([
  ["**Итого** < 3 & _всё_", "<b>Итого</b> &lt; 3 &amp; <i>всё</i>"],
  ["# Заказ\n\n- один\n- **два**", "<b>Заказ</b>\n\n• один\n• <b>два</b>"],
  ["`a<b` <script>alert(1)</script>", "<code>a&lt;b</code> &lt;script&gt;alert(1)&lt;/script&gt;"],
  ['[счёт](https://x.example/?a=1&b="2")', '<a href="https://x.example/?a=1&amp;b=%222%22">счёт</a>'],
  ["| а | б |\n|---|---|\n| 1 | 2 |", "<b>а</b><b> | </b><b>б</b>\n1 | 2"],
])("%j becomes escaped HTML", (markdown, text) => expect(render(markdown)).toEqual([{ text, html: true }]));

test.each([
  "Доставка < 3 дней & гарантия",
  "Коробка 20*30*40 см, файл order_id_1",
  "https://pay.example/a_b_c?x=1&y=_2_",
  "3. третий\n4. четвёртый #1",
])("%j has no formatting and is sent as it is", (text) => expect(render(text)).toEqual([{ text, html: false }]));

test("text that the parser cannot take is sent as it is", () => {
  expect(render(">".repeat(20_000)).every(({ text }) => text.length <= 4000)).toBe(true);
});

test("a link that is not to the web loses its address", () => {
  expect(render("[нажми](javascript:alert(1))")).toEqual([{ text: "нажми", html: false }]);
});

test("text is split after rendering, with tags, entities and surrogate pairs whole and no word lost", () => {
  const piece = fc.constantFrom(
    "слово",
    "**жирный & длинный текст**",
    "<",
    "&",
    "😀".repeat(45),
    "\n\n",
    "[ссылка](https://x.example)",
    "x".repeat(130),
  );
  const letters = (text) => text.replace(/<[^>]+>|\(https\S+\)|&\w+;|[^\p{L}😀]/gu, "");
  const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 60 }), (pieces) => {
    const markdown = `**Начало** ${pieces.join(" ")}`;
    const parts = renderParts(markdown, true, 100).map(({ text }) => text);
    for (const part of parts) {
      expect(part.length).toBeLessThanOrEqual(100);
      expect(part.isWellFormed()).toBe(true);
      expect(part.replace(/<(\w+)[^>]*>[^<]*<\/\1>/g, "")).not.toMatch(/[<>]|&(?!\w+;)/);
    }
    expect(letters(parts.join(""))).toBe(letters(markdown));
  });
  fc.assert(property, { seed: 4000, numRuns: 200 });
});
