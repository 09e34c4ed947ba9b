import type { Attachment, Button } from "../journal/events.ts";
import { normalizePhone } from "../language/phone.ts";
import { phrases } from "../language/phrases.ts";
import { words } from "../language/words.ts";
import type { SandboxClient } from "../runtime/sandbox.ts";

export const COMMANDS = "Commands: /contact PHONE, /attach TYPE [NAME], /exit.";

const ATTACHMENT_TYPES: Attachment["type"][] = ["image", "file", "voice", "video", "sticker", "location"];
const HOW_TO_SHARE = "To share a number, type it like this: /contact +7 916 123-45-67";

const plain = (text: string) => words(text).join(" ");

/** «Да» and «нет» work in any language. */
function spellingsOf(label: string): string[] {
  const translations: string[][] = [Object.values(phrases.yes), Object.values(phrases.no)];
  return translations.find((all) => all.includes(label)) ?? [label];
}

/** The button that a line names by its number or its label. */
function buttonNamed(line: string, buttons: readonly Button[]): Button | undefined {
  return buttons.find(({ label }, index) => [`${index + 1}`, ...spellingsOf(label)].map(plain).includes(plain(line)));
}

/** Sends a typed line as a message, a press, a contact or an attachment. Gives a complaint if it cannot. */
export async function sendLine(
  line: string,
  client: SandboxClient,
  buttons: readonly Button[],
): Promise<string | undefined> {
  const [command, ...rest] = line.split(/\s+/);
  const button = buttonNamed(line, buttons);
  if (command === "/contact") {
    const phone = normalizePhone(rest.join(" "));
    if (!phone) return HOW_TO_SHARE;
    await client.say("", { contact: { phone, verified: true } });
  } else if (command === "/attach") {
    const type = ATTACHMENT_TYPES.find((known) => known === rest[0]);
    if (!type) return `Name the type: ${ATTACHMENT_TYPES.join(", ")}. For example: /attach image receipt.jpg`;
    await client.say("", { attachments: [{ type, detail: rest.slice(1).join(" ") || undefined }] });
  } else if (button) {
    if ("requestContact" in button) return HOW_TO_SHARE;
    await client.press(button);
  } else {
    await client.say(line);
  }
  return undefined;
}
