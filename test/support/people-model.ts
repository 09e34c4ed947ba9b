import { call, scriptedModel } from "sdelano/testing";

/** A model that makes the call which a message spells out, like `!book {"id": 1}`, and otherwise echoes the message. */
export function obedientModel() {
  return scriptedModel(({ messages }) => {
    const last = messages.at(-1);
    if (last.role === "tool") return last.failed ? "Не получилось." : "Понятно.";
    const said = (last.said ?? last.text).split("\n").at(-1);
    const [, name, args] = said.match(/!(\w+) ?(.*)/) ?? [];
    return name ? call(name, JSON.parse(args || "{}")) : `Эхо: ${said}`;
  });
}

export const STANDARD = ["call_operator", "notify_managers", "pause_reminders", "end_dialog"].map((name) => ({ name }));
