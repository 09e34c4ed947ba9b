import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { readUpdate } from "../../src/channels/max/updates.ts";
import { parseJson } from "../../src/net/json.ts";

const BOT = { token: "test-token", id: "900", username: "shop_bot" };
const read = (message) =>
  readUpdate(
    {
      update_type: "message_created",
      timestamp: 1,
      message: { sender: { user_id: 501 }, recipient: { chat_id: 7001, chat_type: "dialog" }, ...message },
    },
    BOT,
  );

test("int64 ids keep every digit", () => {
  const text =
    '{"update_type":"bot_started","timestamp":1,"chat_id":-9007199254740993,"user":{"user_id":9007199254740995}}';
  expect(readUpdate(parseJson(text), BOT)).toMatchObject({
    chat: "-9007199254740993",
    from: { id: "9007199254740995" },
    text: "/start",
  });
});

const CARD = "BEGIN:VCARD\r\nVERSION:3.0\r\nTEL;TYPE=cell:79001234567\r\nFN:Client\r\nEND:VCARD\r\n";
const hashWith = (token) => createHmac("sha256", token).update(CARD).digest("hex");

test.each([
  ["the sender's own", { hash: hashWith(BOT.token), max_info: { user_id: 501 } }, true],
  ["somebody else's", { hash: hashWith(BOT.token), max_info: { user_id: 502 } }, false],
  ["signed for another bot", { hash: hashWith("other"), max_info: { user_id: 501 } }, false],
  ["from the address book", { max_info: { user_id: 501 } }, false],
])("a contact that is %s", (_name, payload, verified) => {
  const { contact } = read({
    body: { mid: "m", attachments: [{ type: "contact", payload: { vcf_info: CARD, ...payload } }] },
  });
  expect(contact).toEqual({ phone: "+79001234567", verified });
});

test("attachments, transcriptions and forwards are read", () => {
  const attachments = [
    { type: "file", filename: "чек.pdf", payload: { url: "https://f.example/1" } },
    { type: "location", latitude: 55.7, longitude: 37.6 },
    { type: "audio", transcription: "где заказ" },
    { type: "hologram" },
  ];
  expect(read({ body: { mid: "m", attachments } })).toMatchObject({
    text: "где заказ",
    attachments: [{ type: "file", detail: "чек.pdf" }, { type: "location", detail: "55.7, 37.6" }, { type: "other" }],
  });
  expect(read({ body: null, link: { type: "forward", message: { text: "Заказ 1245" } } })).toMatchObject({
    text: "Заказ 1245",
  });
});

test("unknown types and other bots are ignored", () => {
  expect(readUpdate({ update_type: "comment_created" }, BOT)).toBeUndefined();
  expect(read({ sender: { user_id: 901, is_bot: true }, body: { mid: "m", text: "Привет" } })).toBeUndefined();
});
