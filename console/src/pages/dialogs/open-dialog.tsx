import { Alert, Button, Group, Stack } from "@mantine/core";
import { randomId } from "@mantine/hooks";
import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/hooks.ts";
import type { Conversation, JournalEvent } from "../../api/types.ts";
import { Composer } from "../../conversation/composer.tsx";
import { Timeline } from "../../conversation/timeline.tsx";
import { Hint } from "../../parts/page.tsx";
import { Loaded, More } from "../../parts/states.tsx";
import { useFilters } from "../../parts/use-filters.ts";
import { useBot, useClock, useMay } from "../../shell/context.ts";
import { BY_HAND, reasonName } from "../../words/events.ts";
import { t } from "../../words/language.ts";
import { DialogHead } from "./dialog-head.tsx";
import { Settle } from "./settle.tsx";

const CONVERSATION = "GET /api/bots/:bot/dialogs/:dialog";

/** The latest events, and earlier ones on request or as far back as the one that is sought. */
function useConversation(dialog: string, sought?: number) {
  const { id: bot } = useBot();
  const query = useInfiniteQuery({
    queryKey: [CONVERSATION, { bot, dialog }],
    initialPageParam: undefined as number | undefined,
    queryFn: ({ pageParam: before, signal }) => api(CONVERSATION, { bot, dialog, query: { before } }, signal),
    getNextPageParam: ({ hasEarlier, events }) => (hasEarlier ? events[0]?.seq : undefined),
    select: ({ pages }) => ({
      ...(pages[0] as Conversation),
      events: pages.toReversed().flatMap(({ events }) => events),
    }),
  });
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = query;
  const isShort =
    sought !== undefined && (data?.events[0]?.seq ?? 0) > sought && hasNextPage && !isFetching && !isError;
  useEffect(() => {
    if (isShort) void fetchNextPage();
  }, [isShort, fetchNextPage]);
  return query;
}

function Reply({ dialog: { id, paused, pausedUntil }, onSent }: Pick<Conversation, "dialog"> & { onSent: () => void }) {
  const { id: bot } = useBot();
  const clock = useClock();
  const unsent = useRef<{ text: string; key: string }>(undefined);
  const reply = useAction("POST /api/bots/:bot/dialogs/:dialog/reply");

  // A reply that failed on its way back keeps its key, so sending it again cannot reach the client twice.
  async function send(text: string) {
    if (unsent.current?.text !== text) unsent.current = { text, key: randomId() };
    await reply.mutateAsync({ bot, dialog: id, body: unsent.current });
    unsent.current = undefined;
    onSent();
  }

  const until = pausedUntil
    ? `${t("до", "until")} ${clock.moment(pausedUntil)}`
    : t("пока вы не вернёте ему диалог", "until you resume it");
  return (
    <Stack className="pane-foot" gap={6}>
      <Composer
        id={`${bot}/${id}`}
        label={t("Ответ клиенту", "Reply to the client")}
        maxLength={16_000}
        isBusy={reply.isPending}
        onSend={send}
      />
      <Hint>
        {paused
          ? `${t("Бот молчит", "The bot is silent")} ${until}.`
          : t(
              "После вашего ответа бот замолчит в этом диалоге.",
              "After your reply the bot goes silent in this dialog.",
            )}
      </Hint>
    </Stack>
  );
}

const hasResult = (events: JournalEvent[], id: string) =>
  events.some((event) => event.type === "function_call" && event.callId === id);

export function OpenDialog({ id }: { id: string }) {
  const { id: bot } = useBot();
  const mayAnswer = useMay("dialogs:write");
  const [{ event }] = useFilters();
  const sought = Number(event) || undefined;
  const conversation = useConversation(id, sought);
  const handled = useAction("POST /api/bots/:bot/dialogs/:dialog/handled");
  const thread = useRef<HTMLDivElement>(null);
  return (
    <Loaded query={conversation}>
      {({ dialog, phone, events, unsettled }) => (
        <>
          <DialogHead dialog={dialog} phone={phone} />
          {dialog.needsHuman && (
            <Alert color="orange" radius={0} py={6} flex="none" role="status">
              <Group justify="space-between" gap={6}>
                <span>
                  <b>{BY_HAND}:</b> {reasonName(dialog.needsHuman)}
                </span>
                <Button
                  size="compact-sm"
                  variant="default"
                  loading={handled.isPending}
                  onClick={() => handled.mutate({ bot, dialog: id })}
                >
                  {t("Решено", "Handled")}
                </Button>
              </Group>
            </Alert>
          )}
          <div className="pane-body thread" ref={thread}>
            <Stack gap={8} role="log" aria-label={t("Переписка", "Conversation")}>
              <More query={conversation} label={t("Показать более ранние", "Show earlier")} />
              {unsettled
                .filter(({ callId }) => !hasResult(events, callId))
                .map(({ callId, name }) => (
                  <Alert key={callId} color="orange">
                    {t(
                      "В более ранних сообщениях есть вызов с неизвестным исходом",
                      "An earlier call has an unknown outcome",
                    )}
                    : {name}
                  </Alert>
                ))}
              <Timeline
                events={events}
                sought={sought}
                underCall={(call) =>
                  mayAnswer &&
                  unsettled.some(({ callId }) => callId === call.id) && <Settle dialog={id} call={call.id} />
                }
              />
            </Stack>
          </div>
          {mayAnswer && <Reply dialog={dialog} onSent={() => thread.current?.scrollTo({ top: 0 })} />}
        </>
      )}
    </Loaded>
  );
}
