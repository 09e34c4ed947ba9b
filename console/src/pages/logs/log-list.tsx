import { Group, Paper, Text } from "@mantine/core";
import { IconListDetails } from "@tabler/icons-react";
import { Link } from "wouter";
import { usePages } from "../../api/hooks.ts";
import type { LogEntry, LogFilter } from "../../api/types.ts";
import { StateBadge } from "../../conversation/call-card.tsx";
import { Hint } from "../../parts/page.tsx";
import { Empty, Loaded, More } from "../../parts/states.tsx";
import { dialogAddress, useBot, useClock } from "../../shell/context.ts";
import { stateOfResult } from "../../words/calls.ts";
import { EVENT_NAMES, gistOf } from "../../words/events.ts";
import { userName } from "../../words/format.ts";
import { t } from "../../words/language.ts";

function Row({ dialog, client, failed, event }: LogEntry) {
  const isCall = event.type === "function_call";
  return (
    <li>
      <Link href={dialogAddress(dialog, event.seq)} className="row-link log-row">
        <Hint>{useClock().moment(event.at)}</Hint>
        <Text size="sm" truncate>
          {client ?? userName(dialog)}
        </Text>
        {isCall ? (
          <Text size="sm" fw={600} ff="monospace" truncate>
            {event.name}
          </Text>
        ) : (
          <Text size="sm" fw={500} c={failed ? "orange" : undefined}>
            {EVENT_NAMES[event.type]}
          </Text>
        )}
        <Group gap="2px 8px">
          {isCall && <StateBadge state={stateOfResult(event)} />}
          <Text size="sm" c="dimmed" lineClamp={2} flex="1 1 200px" className="plain-text">
            {gistOf(event)}
          </Text>
        </Group>
      </Link>
    </li>
  );
}

/** Each row opens its dialog at that very event. */
export function LogList({ filter, whenEmpty }: { filter: LogFilter; whenEmpty: string }) {
  const entries = usePages("GET /api/bots/:bot/logs", { bot: useBot().id, query: filter });
  return (
    <Paper withBorder>
      <Loaded query={entries}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconListDetails} title={t("Событий нет", "No events")} text={whenEmpty} />
          ) : (
            <ul className="rows" aria-label={t("События", "Events")}>
              {items.map((entry) => (
                <Row key={entry.id} {...entry} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <More query={entries} />
    </Paper>
  );
}
