import { Badge, Button, Group, Paper, Stack, Text } from "@mantine/core";
import { IconPlus, IconRobot } from "@tabler/icons-react";
import { Link, Redirect, useLocation } from "wouter";
import { useApi } from "../../api/hooks.ts";
import type { BotSummary } from "../../api/types.ts";
import { Hint, Page } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { AccountMenu } from "../../shell/account-menu.tsx";
import { botAddress, useAccount } from "../../shell/context.ts";
import { BY_HAND } from "../../words/events.ts";
import { MESSENGERS, NO_AI } from "../../words/format.ts";
import { lookUp, t } from "../../words/language.ts";
import { NewBot } from "./new-bot.tsx";

const STATUSES = {
  running: { color: "teal", label: t("Работает", "Running") },
  stopped: { color: "gray", label: t("Выключен", "Off") },
  broken: { color: "red", label: t("Не запустился", "Could not start") },
  absent: { color: "gray", label: t("Не запущен", "Not started") },
};
const REFRESH_MS = 15_000;

const troubleOf = ({ status, attention }: BotSummary) =>
  Number(status === "broken") + attention.channels + attention.dialogs + attention.alerts;

function BotCard({ id, name, status, attention, checklist, channels }: BotSummary) {
  const messengers = channels.map((channel) => lookUp(MESSENGERS, channel.name)).join(", ");
  return (
    <Paper component={Link} href={botAddress(id)} withBorder p="md" className="row-link">
      <Stack gap={6}>
        <Text fw={600} truncate>
          {name}
        </Text>
        <Hint>{messengers || t("Мессенджер не подключён", "No messenger yet")}</Hint>
        <Group gap={6} mt={4}>
          <Badge color={STATUSES[status].color}>{STATUSES[status].label}</Badge>
          {attention.channels > 0 && (
            <Badge color="red">{t("Нет связи с мессенджером", "A messenger is failing")}</Badge>
          )}
          {attention.dialogs > 0 && <Badge color="orange">{`${BY_HAND}: ${attention.dialogs}`}</Badge>}
          {attention.alerts > 0 && <Badge color="red">{`${t("Оповещения", "Alerts")}: ${attention.alerts}`}</Badge>}
          {status === "running" && !checklist.model && <Badge color="gray">{NO_AI}</Badge>}
        </Group>
      </Stack>
    </Paper>
  );
}

export default function Bots() {
  const { admin } = useAccount();
  const [here, navigate] = useLocation();
  const bots = useApi("GET /api/bots", {}, { pollMs: () => REFRESH_MS });
  const [only, second] = bots.data?.items ?? [];
  if (here === "/" && only && !second) return <Redirect to={botAddress(only.id)} replace />;

  const add = admin && (
    <Button component={Link} href="/new-bot" leftSection={<IconPlus size={16} aria-hidden />}>
      {t("Новый бот", "New bot")}
    </Button>
  );
  return (
    <main>
      <Page
        title={t("Боты", "Bots")}
        about={t("Первыми идут те, которым нужно внимание.", "Those that need attention come first.")}
        actions={
          <>
            {add}
            <AccountMenu />
          </>
        }
      >
        <Loaded query={bots}>
          {({ items }) =>
            items.length > 0 ? (
              <div className="cards">
                {items
                  .toSorted((a, b) => troubleOf(b) - troubleOf(a))
                  .map((bot) => (
                    <BotCard key={bot.id} {...bot} />
                  ))}
              </div>
            ) : (
              <Empty
                icon={IconRobot}
                title={t("Ботов пока нет", "No bots yet")}
                text={
                  admin
                    ? t("Начните с шаблона: он работает сразу.", "Start from a template: it works at once.")
                    : t("Попросите приглашение у владельца бота.", "Ask a bot's owner for an invitation.")
                }
              >
                {add}
              </Empty>
            )
          }
        </Loaded>
      </Page>
      {admin && here === "/new-bot" && <NewBot onClose={() => navigate("/bots")} />}
    </main>
  );
}
