import { ActionIcon, Anchor, Badge, Button, Drawer, Group, Indicator, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconBell } from "@tabler/icons-react";
import { Link } from "wouter";
import { useAction, useApi } from "../api/hooks.ts";
import type { Scope } from "../api/types.ts";
import { Hint } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { serverText } from "../words/errors.ts";
import { t } from "../words/language.ts";
import { useBot, useClock } from "./context.ts";

const TITLE = t("Оповещения", "Alerts");

/** Where each kind of alert is dealt with. */
const PLACES: [kind: RegExp, href: string, label: string, needs: Scope][] = [
  [/^function/, "/logs?only=failed_calls", t("Неудачные вызовы", "Failed calls"), "reports:read"],
  [/^(model|spend)/, "/settings/models", t("Модели", "Models"), "settings:read"],
  [/^payment/, "/records/payments", t("Платежи", "Payments"), "dialogs:read"],
  [/^(mail|group)/, "/settings/staff", t("Сотрудники", "Staff"), "settings:read"],
  [/^file_conflict/, "/settings", t("Настройки", "Settings"), "settings:read"],
  [/^channel/, "/settings/channels", t("Каналы", "Channels"), "settings:read"],
  [/^(needs_human|could_not_answer)/, "/dialogs?filter=needs_human", t("Диалоги", "Dialogs"), "dialogs:read"],
];

function Alerts({ onNavigate }: { onNavigate: () => void }) {
  const { id: bot, scopes } = useBot();
  const clock = useClock();
  const alerts = useApi("GET /api/bots/:bot/alerts", { bot });
  const markRead = useAction("POST /api/bots/:bot/alerts/read");
  return (
    <Loaded query={alerts}>
      {({ items, unread }) => (
        <Stack gap={0} className="rows">
          {items.length === 0 && (
            <Empty
              icon={IconBell}
              title={t("Всё спокойно", "All is quiet")}
              text={t(
                "Если функция проекта перестанет работать или модель замолчит, вы увидите это здесь.",
                "If a function stops working or the model goes silent, you will see it here.",
              )}
            />
          )}
          {unread > 0 && (
            <Button
              variant="default"
              mb="sm"
              loading={markRead.isPending}
              onClick={() => markRead.mutate({ bot, body: {} })}
            >
              {t("Отметить все прочитанными", "Mark all as read")}
            </Button>
          )}
          {items.map(({ id, kind, title, text, at, read }) => {
            const [, href, label] =
              PLACES.find(([kinds, , , needs]) => kinds.test(kind) && scopes.includes(needs)) ?? [];
            return (
              <Stack key={id} component="article" gap={4} py="sm">
                <Group gap="xs">
                  <Hint>{clock.moment(at)}</Hint>
                  {!read && <Badge size="sm">{t("новое", "new")}</Badge>}
                </Group>
                <Text size="sm" fw={600} className="plain-text">
                  {title}
                </Text>
                <div className="plain-text">{serverText(text)}</div>
                {href && (
                  <Anchor component={Link} href={href} size="sm" onClick={onNavigate}>
                    {label} →
                  </Anchor>
                )}
              </Stack>
            );
          })}
        </Stack>
      )}
    </Loaded>
  );
}

export function Bell() {
  const { alerts: unread } = useBot().attention;
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Indicator label={unread} disabled={!unread} color="red" size={16} offset={6} zIndex={1}>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={`${TITLE}: ${unread}`} onClick={open}>
          <IconBell size={19} stroke={1.7} aria-hidden />
        </ActionIcon>
      </Indicator>
      <Drawer opened={opened} onClose={close} position="right" title={TITLE}>
        <Alerts onNavigate={close} />
      </Drawer>
    </>
  );
}
