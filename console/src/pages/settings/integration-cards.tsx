import { Badge, Group, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { IntegrationState } from "../../api/types.ts";
import { language, t } from "../../words/language.ts";

export function LinkCard({
  href,
  title,
  text,
  badge,
}: {
  href: string;
  title: string;
  text: string;
  badge?: ReactNode;
}) {
  return (
    <Paper component={Link} href={href} withBorder p="md" className="row-link">
      <Group justify="space-between" gap={4} mb={4}>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        {badge}
      </Group>
      <Text size="sm" c="dimmed">
        {text}
      </Text>
    </Paper>
  );
}

export function IntegrationCards({ integrations }: { integrations: IntegrationState[] }) {
  return integrations.map(({ id, title, summary, connected }) => (
    <LinkCard
      key={id}
      href={`/settings/integrations/${id}`}
      title={title[language]}
      text={summary[language]}
      badge={connected && <Badge color="teal">{t("Подключена", "Connected")}</Badge>}
    />
  ));
}
