import { Divider, Stack } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import type { JournalEvent } from "../api/types.ts";
import { useClock } from "../shell/context.ts";
import { CallCard } from "./call-card.tsx";
import { type CallView, callsIn } from "./calls.ts";
import { BotMessage, Bubble, ClientMessage, Note, WithheldClaim } from "./messages.tsx";

interface TimelineProps {
  events: JournalEvent[];
  /** The reader plays the client, as in the test chat. */
  asClient?: boolean;
  simulated?: string[];
  /** The `seq` of an event to bring into view. */
  sought?: number;
  underCall?: (call: CallView) => ReactNode;
  /** Goes after an event, whether or not that is shown. */
  after?: (event: JournalEvent) => ReactNode;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

/** A conversation as it happened: messages, with a card for each call in its place. */
export function Timeline({ events, asClient = false, simulated, sought, underCall, after }: TimelineProps) {
  const clock = useClock();
  const calls = callsIn(events, simulated);
  const replies = events.filter((event) => event.type === "model_reply");
  const cards = new Map(calls.map((call) => [call.seqs.at(-1), call]));
  const soughtCard = calls.find(({ seqs }) => seqs.some((seq) => seq === sought))?.seqs.at(-1);

  function show(event: JournalEvent): ReactNode {
    const call = cards.get(event.seq);
    if (call) {
      return (
        <CallCard call={call} open={event.seq === soughtCard}>
          {underCall?.(call)}
        </CallCard>
      );
    }
    switch (event.type) {
      case "client_message":
        return <ClientMessage event={event} own={asClient} />;
      case "bot_message":
        return (
          <BotMessage
            event={event}
            own={!asClient}
            withoutAi={replies.findLast(({ seq }) => seq < event.seq)?.provider === "rules"}
          />
        );
      case "operator_message":
        return <Bubble text={event.text} own byOperator note={`${event.by} · ${clock.time(event.at)}`} />;
      case "confirmation_repeated":
        return <Bubble text={event.text} own={asClient} note={clock.time(event.at)} />;
      case "action_claim_unbacked":
        return <WithheldClaim event={event} />;
      case "needs_human":
        return <Note event={event} color="orange" />;
      case "model_failed":
      case "delivery_failed":
        return <Note event={event} color="red" />;
      case "confirmation_answered":
      case "call_settled":
      case "handled":
      case "paused":
      case "resumed":
      case "fact":
        return <Note event={event} />;
      default:
        return event.seq === sought && <Note event={event} />;
    }
  }

  return events.map((event, place) => {
    const shown = show(event);
    const day = clock.day(event.at);
    const isNewDay = !asClient && (place === 0 || day !== clock.day(events[place - 1]?.at ?? 0));
    const isSought = event.seq === (soughtCard ?? sought);
    return (
      <Fragment key={event.seq}>
        {isNewDay && <Divider label={day} color="var(--line-color)" />}
        {shown && (
          <Stack data-sought={isSought || undefined} ref={isSought ? bringIntoView : undefined}>
            {shown}
          </Stack>
        )}
        {after?.(event)}
      </Fragment>
    );
  });
}
