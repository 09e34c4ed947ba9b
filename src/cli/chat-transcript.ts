import { stripVTControlCharacters } from "node:util";
import type { LocalMessage } from "../channels/local.ts";
import { withoutMarkup } from "../channels/markdown.ts";
import type { Button, JournalEvent } from "../journal/events.ts";
import { allEvents } from "../journal/journal.ts";
import { forDisplay } from "../journal/masking.ts";
import type { SandboxClient } from "../runtime/sandbox.ts";

const said = (who: string, text: string) => `${who}: ${text.replaceAll("\n", `\n${" ".repeat(who.length + 2)}`)}`;

const plainText = ({ text, html }: LocalMessage) => (html ? withoutMarkup(text) : text);

function linesOf(event: JournalEvent): string[] {
  const shown = forDisplay(event);
  switch (shown.type) {
    case "function_call":
      return [
        `  call ${shown.name} ${JSON.stringify(shown.request)}`,
        `  ${shown.outcome} ${JSON.stringify(shown.response)}${shown.detail ? ` (${shown.detail})` : ""}`,
      ];
    case "bot_message": {
      const buttons = shown.buttons?.map(({ label }, index) => `[${index + 1}] ${label}`).join("  ");
      return [said("bot", buttons ? `${shown.text}\n${buttons}` : shown.text)];
    }
    case "model_failed":
      return [`  model failed: ${shown.error}`];
    case "action_claim_unbacked":
      return [`  withheld, as no call backs it: ${shown.sentence}`];
    case "needs_human":
      return [`  marked for a person: ${shown.reason}`];
    case "paused":
      return ["  the bot is paused: a person answers now"];
    default:
      return [];
  }
}

// Results come from outside, and must not drive the terminal.
function print(lines: string[]): void {
  for (const line of lines) console.log(stripVTControlCharacters(line));
}

/** Prints what happens in the test client's dialog, each thing once. */
export class Transcript {
  readonly #client: SandboxClient;
  readonly #manager: SandboxClient;
  readonly #shownToStaff = new Set<string>();
  #nextSeq = 0;
  #lastMessage?: JournalEvent<"bot_message">;

  private constructor(client: SandboxClient, manager: SandboxClient) {
    this.#client = client;
    this.#manager = manager;
  }

  /** Starts after whatever an earlier run has left in the dialog. */
  static async open(client: SandboxClient, manager: SandboxClient): Promise<Transcript> {
    const transcript = new Transcript(client, manager);
    await transcript.#takeNewEvents();
    return transcript;
  }

  /** The buttons under the bot's latest message. */
  get buttons(): readonly Button[] {
    return this.#lastMessage?.buttons ?? [];
  }

  async #takeNewEvents(): Promise<JournalEvent[]> {
    const journal = await this.#client.journal();
    const events = allEvents(journal).filter(({ seq }) => seq >= this.#nextSeq);
    this.#nextSeq = Math.max(this.#nextSeq, journal.nextSeq);
    this.#lastMessage = events.findLast((event) => event.type === "bot_message") ?? this.#lastMessage;
    return events;
  }

  showWaitingQuestion(): void {
    if (this.#lastMessage?.buttons) print(linesOf(this.#lastMessage));
  }

  /** False when there was nothing new. */
  async showNews(): Promise<boolean> {
    const dialog = (await this.#takeNewEvents()).flatMap(linesOf);
    const notices = this.#manager.messages.filter(({ id }) => !this.#shownToStaff.has(id));
    for (const { id } of notices) this.#shownToStaff.add(id);
    print([...dialog, ...notices.map((notice) => said("to staff", plainText(notice)))]);
    return dialog.length + notices.length > 0;
  }
}
