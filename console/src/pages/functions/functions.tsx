import { Anchor, Button, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import { IconBolt, IconPlus, IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/hooks.ts";
import type { FunctionState } from "../../api/types.ts";
import { Folded, Hint, Page } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { functionAddress, useBot } from "../../shell/context.ts";
import { count, tokens } from "../../words/format.ts";
import { language, t } from "../../words/language.ts";
import { summaryOf } from "../../words/ready-functions.ts";
import { ActiveSwitch, AdviceList, FUNCTIONS, HealthBadge, OWN_API } from "./status.tsx";

const SEARCH_FROM = 8;

function Row(fn: FunctionState) {
  const { name, health, advice, active } = fn;
  const concern = active && advice.find(({ severity }) => severity !== "info");
  const week = [
    health.calls > 0 && count(health.calls, ["вызов", "вызова", "вызовов"], "call"),
    health.failures > 0 && count(health.failures, ["сбой", "сбоя", "сбоев"], "failure"),
    `≈ ${tokens(fn.tokens)}`,
  ];
  return (
    <Group component="li" align="flex-start" wrap="nowrap" px="md" py="sm">
      <ActiveSwitch {...fn} />
      <Group flex={1} miw={0} align="flex-start" gap={6}>
        <Stack gap={2} flex="1 1 320px" miw={0}>
          <Anchor
            component={Link}
            href={functionAddress(name)}
            size="sm"
            fw={600}
            ff="monospace"
            className="plain-text"
            w="fit-content"
          >
            {name}
          </Anchor>
          <Text size="sm" c="dimmed" lineClamp={2} className="plain-text">
            {summaryOf(fn)}
          </Text>
          {concern && (
            <Text size="xs" c={concern.severity === "error" ? "red" : "orange"}>
              {concern.message[language]} {concern.fix[language]}
            </Text>
          )}
        </Stack>
        <Stack gap={4} w={240}>
          <HealthBadge {...fn} />
          <Hint>{week.filter(Boolean).join(" · ")}</Hint>
        </Stack>
      </Group>
    </Group>
  );
}

export default function Functions() {
  const functions = useApi("GET /api/bots/:bot/functions", { bot: useBot().id });
  const [search, setSearch] = useState("");
  const fits = (fn: FunctionState) => `${fn.name} ${summaryOf(fn)}`.toLowerCase().includes(search.trim().toLowerCase());
  const isBroken = ({ health }: FunctionState) => Number(health.state === "broken");
  return (
    <Page
      title={FUNCTIONS.label}
      about={t(
        "Что бот умеет делать. Вызовы и сбои — за 7 дней, токены — в каждом запросе к модели.",
        "What the bot can do. Calls and failures are for 7 days; tokens are for each model request.",
      )}
      actions={
        <>
          <Button component={Link} href="/new-function" variant="default">
            {OWN_API}
          </Button>
          <Button component={Link} href="/catalog" leftSection={<IconPlus size={16} aria-hidden />}>
            {t("Из каталога", "From the catalogue")}
          </Button>
        </>
      }
    >
      <Loaded query={functions}>
        {({ items, advice }) => {
          const notes = advice.filter(({ severity }) => severity === "info");
          const shown = items.filter(fits).sort((a, b) => isBroken(b) - isBroken(a));
          return (
            <>
              <AdviceList advice={advice.filter(({ severity }) => severity !== "info")} />
              {items.length >= SEARCH_FROM && (
                <TextInput
                  type="search"
                  aria-label={t("Поиск", "Search")}
                  placeholder={t("Найти по имени или описанию", "Find by name or description")}
                  leftSection={<IconSearch size={16} aria-hidden />}
                  value={search}
                  onChange={(event) => setSearch(event.target.value)}
                />
              )}
              <Paper withBorder>
                <ul className="rows">
                  {shown.map((fn) => (
                    <Row key={fn.name} {...fn} />
                  ))}
                </ul>
                {shown.length === 0 && (
                  <Empty
                    icon={IconBolt}
                    title={
                      search
                        ? t("Такой функции нет", "No such function")
                        : t("Пока бот умеет только говорить", "So far the bot can only talk")
                    }
                    text={t(
                      "Добавьте готовую функцию из каталога или подключите свою систему по API.",
                      "Add a ready-made function from the catalogue, or connect your own system by API.",
                    )}
                  />
                )}
              </Paper>
              {notes.length > 0 && (
                <Folded label={`${t("Советы по боту", "Advice on the bot")}: ${notes.length}`}>
                  <AdviceList advice={notes} />
                </Folded>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
