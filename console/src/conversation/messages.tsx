import { Anchor, Badge, Group, Stack, Text } from "@mantine/core";
import { IconShieldCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { JournalEvent } from "../api/types.ts";
import { Hint } from "../parts/page.tsx";
import { functionAddress, useClock, useMay } from "../shell/context.ts";
import { EVENT_NAMES, gistOf } from "../words/events.ts";
import { t } from "../words/language.ts";
import { toneOf } from "./call-card.tsx";

const SOURCES: Record<JournalEvent<"bot_message">["source"], string> = {
  model: t("Бот", "Bot"),
  platform: t("Бот", "Bot"),
  confirmation: t("Бот", "Bot"),
  faq: t("Бот, готовый ответ", "Bot, from the FAQ"),
  receipt: t("Бот, квитанция", "Bot, receipt"),
  timer: t("Бот, напоминание", "Bot, reminder"),
};

const ATTACHMENTS = {
  image: t("Фото", "Photo"),
  file: t("Файл", "File"),
  voice: t("Голосовое", "Voice note"),
  video: t("Видео", "Video"),
  sticker: t("Стикер", "Sticker"),
  location: t("Геопозиция", "Location"),
  other: t("Вложение", "Attachment"),
};

interface BubbleProps {
  text: string;
  /** On the right, as the reader's own side. */
  own: boolean;
  byOperator?: boolean;
  note?: string;
  children?: ReactNode;
}

export function Bubble({ text, own, byOperator, note, children }: BubbleProps) {
  return (
    <div className="bubble" data-own={own || undefined} data-operator={byOperator || undefined}>
      <div className="plain-text">{text}</div>
      {children}
      <Text size="xs" c="dimmed" ta={own ? "right" : "left"} mt={2}>
        {note}
      </Text>
    </div>
  );
}

export function ClientMessage({ event, own }: { event: JournalEvent<"client_message">; own: boolean }) {
  const { text, at, contact, attachments = [] } = event;
  return (
    <Bubble text={text} own={own} note={useClock().time(at)}>
      {contact && <div>{`${t("Телефон", "Phone")}: ${contact.phone}`}</div>}
      {[...attachments.entries()].map(([place, { type, detail, url }]) => (
        <div key={place} className="plain-text">
          {url?.startsWith("https://") ? (
            <Anchor href={url} target="_blank" rel="noreferrer" size="sm">
              {ATTACHMENTS[type]}
            </Anchor>
          ) : (
            <i>{ATTACHMENTS[type]}</i>
          )}{" "}
          {detail}
        </div>
      ))}
    </Bubble>
  );
}

export function BotMessage({
  event,
  own,
  withoutAi,
}: {
  event: JournalEvent<"bot_message">;
  own: boolean;
  withoutAi: boolean;
}) {
  const { text, at, source, buttons } = event;
  const author = withoutAi && source === "model" ? t("Бот, без ИИ", "Bot, no AI") : SOURCES[source];
  return (
    <Bubble text={text} own={own} note={`${author} · ${useClock().time(at)}`}>
      {own && buttons && (
        <Group gap={6} mt={6}>
          {buttons.map(({ label }) => (
            <Badge key={label} variant="default" fw={500}>
              {label}
            </Badge>
          ))}
        </Group>
      )}
    </Bubble>
  );
}

export function WithheldClaim({ event }: { event: JournalEvent<"action_claim_unbacked"> }) {
  const { sentence, likelyFunction } = event;
  const mayOpen = useMay("settings:read");
  return (
    <Stack component="article" gap={4} className="event-card" style={toneOf("grape")}>
      <Group gap={6} fw={600} fz="sm" wrap="nowrap">
        <IconShieldCheck size={17} aria-hidden />
        {EVENT_NAMES[event.type]}
      </Group>
      <Text size="sm" td="line-through" c="dimmed" className="plain-text">
        {sentence}
      </Text>
      <Hint>
        {t(
          "Модель написала это без успешного вызова. Клиент этого не увидел.",
          "The model wrote this with no successful call. The client never saw it.",
        )}{" "}
        {likelyFunction && mayOpen && (
          <Anchor component={Link} href={functionAddress(likelyFunction)} size="xs" display="inline-block">
            {t("Открыть", "Open")} {likelyFunction} →
          </Anchor>
        )}
      </Hint>
    </Stack>
  );
}

export function Note({ event, color = "dimmed" }: { event: JournalEvent; color?: string }) {
  return (
    <Text size="xs" c={color} ta="center" className="plain-text">
      {EVENT_NAMES[event.type]}: {gistOf(event)} · {useClock().time(event.at)}
    </Text>
  );
}
