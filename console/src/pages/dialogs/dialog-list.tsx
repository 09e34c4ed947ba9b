import { Avatar, Badge, Button, Group, SegmentedControl, Stack, Text, TextInput, Title } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconCircleCheck, IconMessages, IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { usePages } from "../../api/hooks.ts";
import type { Dialog } from "../../api/types.ts";
import { Hint } from "../../parts/page.tsx";
import { Empty, Loaded, More } from "../../parts/states.tsx";
import { useFilters } from "../../parts/use-filters.ts";
import { dialogAddress, useBot, useClock, useMay } from "../../shell/context.ts";
import { BY_HAND } from "../../words/events.ts";
import { userName } from "../../words/format.ts";
import { optionsOf, t } from "../../words/language.ts";

const PAUSED = t("На паузе", "Paused");
const FILTERS = { all: t("Все", "All"), needs_human: BY_HAND, paused: PAUSED };
type Filter = keyof typeof FILTERS;

function Row({ dialog, isOpen }: { dialog: Dialog; isOpen: boolean }) {
  const { id, name, user, lastAt, lastText, needsHuman, paused } = dialog;
  return (
    <li>
      <Link href={dialogAddress(id)} className="row-link" aria-current={isOpen ? "page" : undefined}>
        <Group wrap="nowrap" align="flex-start" gap="sm" px="md" py="sm">
          <Avatar name={name} color={name ? "initials" : "gray"} aria-hidden />
          <Stack gap={2} flex={1} miw={0}>
            <Group wrap="nowrap" gap="xs">
              <Text size="sm" fw={600} flex={1} truncate>
                {name ?? userName(user)}
              </Text>
              <Hint>{useClock().brief(lastAt)}</Hint>
            </Group>
            <Text size="sm" c="dimmed" truncate>
              {lastText}
            </Text>
            {(needsHuman || paused) && (
              <Group gap={6} mt={2}>
                {needsHuman && <Badge color="orange">{BY_HAND}</Badge>}
                {paused && <Badge color="gray">{PAUSED}</Badge>}
              </Group>
            )}
          </Stack>
        </Group>
      </Link>
    </li>
  );
}

function Nothing({ search, filter }: { search: string; filter: Filter }) {
  const { checklist } = useBot();
  const mayConnect = useMay("settings:write") && !checklist.messenger;
  if (search) {
    return (
      <Empty
        icon={IconSearch}
        title={t("Ничего не нашлось", "Nothing found")}
        text={t(
          "Попробуйте начало слова, имя, номер заказа или телефон.",
          "Try the start of a word, a name, an order number or a phone.",
        )}
      />
    );
  }
  if (filter !== "all") {
    return (
      <Empty
        icon={IconCircleCheck}
        title={t("Таких диалогов нет", "No such dialogs")}
        text={t("Бот справляется сам.", "The bot is coping by itself.")}
      />
    );
  }
  return (
    <Empty
      icon={IconMessages}
      title={t("Клиенты ещё не писали", "No client has written yet")}
      text={t(
        "Диалоги из мессенджера появятся здесь сами.",
        "Dialogs from the messenger will appear here by themselves.",
      )}
    >
      {mayConnect && (
        <Button component={Link} href="/settings/channels">
          {t("Подключить мессенджер", "Connect a messenger")}
        </Button>
      )}
    </Empty>
  );
}

export function DialogList({ openId }: { openId?: string }) {
  const [{ filter: linked }] = useFilters();
  const [chosen, setChosen] = useState<Filter>("all");
  const [lastLinked, setLastLinked] = useState<string>();
  // A link can set the filter, which then stays while dialogs are opened.
  if (linked !== lastLinked) {
    setLastLinked(linked);
    if (linked === "needs_human") setChosen(linked);
  }
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.trim(), 250);
  const dialogs = usePages("GET /api/bots/:bot/dialogs", { bot: useBot().id, query: { search, filter: chosen } });
  return (
    <>
      <Stack className="pane-head" gap="xs">
        <Title order={1}>{t("Диалоги", "Dialogs")}</Title>
        <TextInput
          type="search"
          aria-label={t("Поиск", "Search")}
          placeholder={t("Имя, телефон или слова", "A name, a phone or words")}
          leftSection={<IconSearch size={16} aria-hidden />}
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <SegmentedControl
          size="xs"
          aria-label={t("Фильтр", "Filter")}
          data={optionsOf(FILTERS)}
          value={chosen}
          onChange={(value) => setChosen(value as Filter)}
        />
      </Stack>
      <div className="pane-body">
        <Loaded query={dialogs}>
          {(items) =>
            items.length === 0 ? (
              <Nothing search={search} filter={chosen} />
            ) : (
              <ul className="rows">
                {items.map((dialog) => (
                  <Row key={dialog.id} dialog={dialog} isOpen={dialog.id === openId} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <More query={dialogs} />
      </div>
    </>
  );
}
