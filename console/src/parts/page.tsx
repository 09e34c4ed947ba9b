import { Anchor, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "wouter";

export const usePageTitle = (title: string) => useDocumentTitle(`${title} · Sdelano`);

interface Heading {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Head({ title, about, actions, order }: Heading & { order: 1 | 2 }) {
  return (
    <Group justify="space-between" align="flex-start" gap="xs">
      <Stack gap={2} flex="1 1 200px" miw={0}>
        <Title order={order} className="plain-text">
          {title}
        </Title>
        {about && (
          <Text component="div" size="sm" c="dimmed">
            {about}
          </Text>
        )}
      </Stack>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

export function Page({ back, children, ...heading }: Heading & { back?: { href: string; label: string } }) {
  usePageTitle(heading.title);
  return (
    <Stack className="page">
      {back && (
        <Anchor component={Link} href={back.href} size="sm" mb={-10} w="fit-content">
          ← {back.label}
        </Anchor>
      )}
      <Head {...heading} order={1} />
      {children}
    </Stack>
  );
}

export function Section({ children, ...heading }: Heading) {
  return (
    <Paper component="section" aria-label={heading.title} withBorder p="md">
      <Stack gap="sm">
        <Head {...heading} order={2} />
        {children}
      </Stack>
    </Paper>
  );
}

/** Things that most owners never need, folded away. */
export function Folded({ label, children }: { label: string; children: ReactNode }) {
  return (
    <details>
      <Text component="summary" size="sm" c="dimmed">
        {label}
      </Text>
      <Stack gap="sm" mt="xs">
        {children}
      </Stack>
    </details>
  );
}

export const Hint = ({ children }: { children: ReactNode }) => (
  <Text size="xs" c="dimmed" className="plain-text">
    {children}
  </Text>
);
