import { invalidArguments } from "../functions/failures.ts";
import { eventsOfCall } from "../functions/record.ts";
import { refused, type Verdict } from "../functions/run.ts";
import { eventsOf, isAnswered, type Journal, type TurnRecord } from "../journal/journal.ts";
import type { ToolSpec } from "../models/port.ts";
import { askedTheClient } from "./awaiting.ts";
import { clientText } from "./rounds.ts";
import { type Groups, MAX_OFFERED, OPEN_GROUP } from "./toolbox.ts";
import type { Turn } from "./turn.ts";
import { resembles, stemsOf, vocabularyOf } from "./vocabulary.ts";

// A group that fits less than half as well as the best one is left for the model to open.
const SHARE_OF_BEST = 0.5;

const openedIn = (turn: TurnRecord | undefined) =>
  turn ? eventsOf(turn, "groups_opened").flatMap(({ groups }) => groups) : [];

/** The groups that the client's words point to, best first. A word that many groups share counts for little. */
function groupsMatching(text: string, groups: Groups): string[] {
  const scores = new Map<string, number>();
  for (const stem of new Set(stemsOf(text))) {
    const matching = [...groups].filter(([, members]) => members.some((fn) => resembles(stem, vocabularyOf(fn))));
    for (const [name] of matching) scores.set(name, (scores.get(name) ?? 0) + 1 / matching.length);
  }
  const best = Math.max(...scores.values());
  return [...scores]
    .filter(([, score]) => score >= best * SHARE_OF_BEST)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name);
}

function chooseGroups(journal: Journal, groups: Groups): string[] {
  const previous = journal.turns.at(-2);
  const matching = groupsMatching(clientText(journal.turn), groups);
  const staysOnTopic = matching.length === 0 || askedTheClient(previous);
  const candidates = new Set([...(staysOnTopic ? openedIn(previous) : []), ...matching]);

  const chosen: string[] = [];
  let offered = 0;
  for (const name of candidates) {
    const size = groups.get(name)?.length ?? 0;
    if (size === 0 || (offered > 0 && offered + size > MAX_OFFERED)) continue;
    chosen.push(name);
    offered += size;
  }
  return chosen;
}

/** The functions for the next request. The choice of groups is journalled, so it holds for the whole turn. */
export function offerTools({ bot, journal, caller }: Turn): readonly ToolSpec[] {
  const groups = bot.toolbox.groupsFor(caller.role);
  if (!groups) return bot.toolbox.toolsFor(caller.role);
  if (eventsOf(journal.turn, "groups_opened").length === 0) {
    journal.append({ type: "groups_opened", groups: chooseGroups(journal, groups) });
  }
  return bot.toolbox.toolsFor(caller.role, openedIn(journal.turn));
}

/** Answers the model's requests for another group, and opens the group of a function that it called unseen. */
export function openRequestedGroups({ bot, journal, caller }: Turn): void {
  const groups = bot.toolbox.groupsFor(caller.role);
  if (!groups) return;
  for (const call of journal.turn.calls.filter((open) => !isAnswered(open))) {
    const isOpener = call.name === OPEN_GROUP;
    const [name, members = []] =
      [...groups].find(([group, all]) =>
        isOpener ? group === call.arguments.group : all.some((fn) => fn.name === call.name),
      ) ?? [];
    if (name && !openedIn(journal.turn).includes(name)) journal.append({ type: "groups_opened", groups: [name] });
    if (!isOpener) continue;

    const response = { available: members.map((fn) => fn.name) };
    const verdict: Verdict = name
      ? { outcome: "done", response }
      : refused(invalidArguments(["group is not in the list"], [], ["group"]));
    const finished = {
      callId: call.id,
      name: OPEN_GROUP,
      effect: "read",
      request: call.arguments,
      durationMs: 0,
    } as const;
    for (const event of eventsOfCall(bot, finished, verdict)) journal.append(event);
  }
}
