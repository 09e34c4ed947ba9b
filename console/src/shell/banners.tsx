import { Alert, Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { keyOf, storeDraft, useDrafts } from "../editing/drafts.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { explainCause, serverText } from "../words/errors.ts";
import { MESSENGERS } from "../words/format.ts";
import { lookUp, t } from "../words/language.ts";
import { useBot, useMay } from "./context.ts";
import { useLiveUpdates } from "./live.ts";

const STATUSES = {
  stopped: t("Бот выключен и никому не отвечает.", "The bot is off and answers nobody."),
  broken: t("Бот не запустился.", "The bot could not start."),
  absent: t("Бот не запущен: серверу не передали его папку.", "The bot is not running: the server lacks its folder."),
};

function Banner({
  color,
  href,
  action,
  children,
}: {
  color: string;
  href?: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  const mayFix = useMay("settings:write");
  return (
    <Alert color={color} radius={0} py={6} flex="none" role="status" className="plain-text">
      {children}{" "}
      {href && mayFix && (
        <Anchor component={Link} href={href} size="sm" fw={600}>
          {t("Открыть", "Open")}
        </Anchor>
      )}
      {action}
    </Alert>
  );
}

/** What the owner should know on any page. */
export function Banners() {
  const { id, status, problem, channels } = useBot();
  const isCut = useLiveUpdates(id);
  const [here] = useLocation();
  const elsewhere = Object.values(useDrafts()).filter(({ bot, page }) => bot === id && page !== here);
  return (
    <>
      {isCut && <Banner color="gray">{t("Нет связи с сервером, подключаемся…", "Reconnecting to the server…")}</Banner>}
      {status !== "running" && (
        <Banner color="red" href={status === "stopped" ? "/settings/general" : "/settings/versions"}>
          {STATUSES[status]} {serverText(problem)}
        </Banner>
      )}
      {channels
        .filter(({ failingSince }) => failingSince)
        .map(({ name, error }) => (
          <Banner key={name} color="red" href="/settings/channels">
            {t("Нет связи с", "No connection to")} {lookUp(MESSENGERS, name)}.{" "}
            {explainCause(error) ?? serverText(error)}
          </Banner>
        ))}
      {elsewhere.map(({ page, title }) => (
        <Banner
          key={page}
          color="orange"
          href={page}
          action={
            <ConfirmButton
              size="compact-sm"
              ml="xs"
              label={t("Сбросить", "Discard")}
              text={`${t("Эти правки пропадут", "These edits will be lost")}: ${title}.`}
              onConfirm={() => storeDraft(keyOf({ bot: id, page }), undefined)}
            />
          }
        >
          {t("Остались несохранённые правки", "You have unsaved edits")}: {title}.
        </Banner>
      ))}
    </>
  );
}
