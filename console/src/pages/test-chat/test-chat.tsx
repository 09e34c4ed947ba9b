import { ActionIcon, Anchor, Button, Group, Loader, NativeSelect, Stack, Title } from "@mantine/core";
import { IconFlask, IconRefresh } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { refresh, sayFailed, useAction, useApi } from "../../api/hooks.ts";
import type { TestChat as Chat, TestInput } from "../../api/types.ts";
import { SIMULATED } from "../../conversation/call-card.tsx";
import { Composer } from "../../conversation/composer.tsx";
import { Bubble } from "../../conversation/messages.tsx";
import { Timeline } from "../../conversation/timeline.tsx";
import { Hint, usePageTitle } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { useBot } from "../../shell/context.ts";
import { NoAiBadge } from "../../shell/no-ai-badge.tsx";
import { roleName } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { Checklist } from "./checklist.tsx";
import { Inspector } from "./inspector.tsx";

const TITLE = t("Тест-чат", "Test chat");
const DETAILS = t("Разбор ответа", "Inspect the reply");
const TEST_PHONE = "+79000000000";

/** An example has "…" where the client names something. Without it, the bot asks. */
const withoutGaps = (example: string) => example.replace(/\s*…/g, "");

function OpenChat({ role, roles, exchanges, suggestions }: Chat) {
  const { id: bot } = useBot();
  const [inspected, setInspected] = useState<number>();
  const [showsAside, setShowsAside] = useState(false);
  const restart = useAction("PUT /api/bots/:bot/test-chat", { onDone: () => setInspected(undefined) });
  const send = useMutation({
    mutationFn: (body: TestInput) => api("POST /api/bots/:bot/test-chat/messages", { bot, body }),
    onMutate: () => setInspected(undefined),
    onSuccess: () => refresh("GET /api/bots/:bot/test-chat"),
    onError: sayFailed,
  });
  const shown = inspected ?? exchanges.length - 1;

  function afterExchange(exchange: number) {
    const next = exchanges[exchange + 1];
    const isAnswered = next !== undefined && next.input.kind !== "message";
    const buttons = isAnswered ? [] : (exchanges[exchange]?.buttons ?? []);
    const inspect = () => {
      setInspected(exchange);
      setShowsAside(true);
    };
    return (
      <Group gap="xs">
        {[...buttons.entries()].map(([button, { label, asksForContact }]) => (
          <Button
            key={button}
            size="xs"
            variant="light"
            disabled={send.isPending}
            onClick={() => send.mutate(asksForContact ? { phone: TEST_PHONE } : { press: { exchange, button } })}
          >
            {label}
          </Button>
        ))}
        <Anchor
          component="button"
          type="button"
          size="xs"
          c={exchange === shown ? undefined : "dimmed"}
          onClick={inspect}
        >
          {DETAILS}
        </Anchor>
      </Group>
    );
  }

  return (
    <div className="panes try-out">
      <div className="pane" data-aside={showsAside || undefined}>
        <Group className="pane-head" gap="xs">
          <Title order={1} flex="1 0 auto">
            {TITLE}
          </Title>
          <NativeSelect
            size="xs"
            aria-label={t("Писать в роли", "Write as")}
            data={roles.map((value) => ({ value, label: roleName(value) }))}
            value={role}
            onChange={({ target }) => restart.mutate({ bot, body: { role: target.value } })}
          />
          <ActionIcon
            variant="default"
            size={30}
            title={t("Начать заново", "Start afresh")}
            loading={restart.isPending}
            onClick={() => restart.mutate({ bot, body: { role } })}
          >
            <IconRefresh size={16} aria-hidden />
          </ActionIcon>
          <Button className="phone-only" size="xs" variant="default" onClick={() => setShowsAside(true)}>
            {t("Шаги", "Steps")}
          </Button>
        </Group>
        <div className="pane-body thread">
          {exchanges.length === 0 && !send.isPending && (
            <Empty
              icon={IconFlask}
              title={t("Напишите боту, как клиент", "Write to the bot as a client would")}
              text={t("Он ответит так же, как в мессенджере.", "It answers just as it does in a messenger.")}
            >
              <Group gap={6} justify="center">
                {suggestions.map(withoutGaps).map((text) => (
                  <Button
                    key={text}
                    size="xs"
                    radius="xl"
                    variant="default"
                    fw={400}
                    onClick={() => send.mutate({ text })}
                  >
                    {text}
                  </Button>
                ))}
              </Group>
            </Empty>
          )}
          <Stack gap={8} role="log" aria-label={TITLE}>
            <Timeline
              asClient
              events={exchanges.flatMap(({ events }) => events)}
              simulated={exchanges.flatMap(({ simulated }) => simulated)}
              after={(event) => {
                const ended = exchanges.findIndex(({ events }) => events.at(-1) === event);
                return ended >= 0 && afterExchange(ended);
              }}
            />
            {send.isPending && "text" in send.variables && <Bubble text={send.variables.text} own />}
            {send.isPending && (
              <Loader type="dots" size="sm" role="status" aria-label={t("Бот отвечает", "The bot is answering")} />
            )}
          </Stack>
        </div>
        <Stack className="pane-foot" gap={6}>
          <NoAiBadge />
          <Composer
            id={`${bot}/test`}
            label={t("Сообщение боту", "Message to the bot")}
            maxLength={4000}
            isBusy={send.isPending}
            onSend={(text) => send.mutateAsync({ text })}
          />
          <Hint>{SIMULATED}</Hint>
        </Stack>
      </div>
      <aside className="pane" aria-label={DETAILS} data-aside={!showsAside || undefined}>
        <Button className="phone-only" variant="subtle" flex="none" radius={0} onClick={() => setShowsAside(false)}>
          ← {TITLE}
        </Button>
        <div className="pane-body">
          <Checklist isOpen={exchanges.length === 0} />
          <Inspector exchange={exchanges[shown]} earlier={exchanges.slice(0, shown)} />
        </div>
      </aside>
    </div>
  );
}

export default function TestChat() {
  usePageTitle(TITLE);
  const chat = useApi("GET /api/bots/:bot/test-chat", { bot: useBot().id });
  return <Loaded query={chat}>{(data) => <OpenChat {...data} />}</Loaded>;
}
