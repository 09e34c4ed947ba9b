import { Badge, Group, Stack, Text } from "@mantine/core";
import {
  type Icon,
  IconBolt,
  IconChartBar,
  IconClipboardList,
  IconFlask,
  IconListDetails,
  IconMessages,
  IconSelector,
  IconSettings,
} from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Scope } from "../api/types.ts";
import { BY_HAND } from "../words/events.ts";
import { t } from "../words/language.ts";
import { AccountMenu } from "./account-menu.tsx";
import { useBot } from "./context.ts";
import { NoAiBadge } from "./no-ai-badge.tsx";

const SECTIONS: { href: string; label: string; icon: Icon; needs: Scope }[] = [
  { href: "/dialogs", label: t("Диалоги", "Dialogs"), icon: IconMessages, needs: "dialogs:read" },
  { href: "/test-chat", label: t("Тест-чат", "Test chat"), icon: IconFlask, needs: "settings:write" },
  { href: "/functions", label: t("Функции", "Functions"), icon: IconBolt, needs: "settings:read" },
  { href: "/logs", label: t("Логи", "Logs"), icon: IconListDetails, needs: "reports:read" },
  { href: "/overview", label: t("Обзор", "Overview"), icon: IconChartBar, needs: "reports:read" },
  {
    href: "/records",
    label: t("Записи и заказы", "Bookings and orders"),
    icon: IconClipboardList,
    needs: "dialogs:read",
  },
  { href: "/settings", label: t("Настройки", "Settings"), icon: IconSettings, needs: "settings:read" },
];

export function sectionAt(path: string) {
  const here = path.replace(/^\/(catalog|new-function)/, "/functions");
  return SECTIONS.find(({ href }) => here.startsWith(href));
}

export function Navigation({ bell, onNavigate }: { bell?: ReactNode; onNavigate?: () => void }) {
  const { name, scopes, attention } = useBot();
  const current = sectionAt(useLocation()[0]);
  return (
    <Stack h="100%" gap="sm" p={bell ? "sm" : 0}>
      <Group gap={2} wrap="nowrap">
        <Link href="~/bots" className="nav-item" style={{ flex: 1, minWidth: 0 }} title={t("Все боты", "All bots")}>
          <img src="/favicon.svg" alt="" width={22} height={22} />
          <Text size="sm" fw={650} flex={1} truncate>
            {name}
          </Text>
          <IconSelector size={16} aria-hidden />
        </Link>
        {bell}
      </Group>
      <Stack component="nav" aria-label={t("Разделы", "Sections")} gap={2} flex={1}>
        {SECTIONS.filter(({ needs }) => scopes.includes(needs)).map(({ href, label, icon: Picture }) => (
          <Link
            key={href}
            href={href}
            className="nav-item"
            aria-current={href === current?.href ? "page" : undefined}
            onClick={onNavigate}
          >
            <Picture size={19} stroke={1.7} aria-hidden />
            {label}
            {href === "/dialogs" && attention.dialogs > 0 && (
              <Badge color="orange" ml="auto" title={BY_HAND}>
                {attention.dialogs}
              </Badge>
            )}
          </Link>
        ))}
      </Stack>
      <NoAiBadge />
      <AccountMenu />
    </Stack>
  );
}
