import { Button, Group, Paper, Stack, Text, Title } from "@mantine/core";
import type { ReactNode, SubmitEvent } from "react";
import { usePageTitle } from "../../parts/page.tsx";
import { switchLanguage, t } from "../../words/language.ts";

/** A form's submit handler that gets its fields by name. */
export const submitting =
  (send: (field: (name: string) => string) => void) => (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    send((name) => String(data.get(name) ?? ""));
  };

export function Frame({ title, about, children }: { title: string; about: string; children?: ReactNode }) {
  usePageTitle(title);
  return (
    <Stack component="main" maw={420} mih="100dvh" mx="auto" p="md" justify="center">
      <Group gap="xs" justify="center">
        <img src="/favicon.svg" alt="" width={30} height={30} />
        <Text size="xl" fw={700}>
          Sdelano
        </Text>
      </Group>
      <Paper withBorder p="xl">
        <Title order={1}>{title}</Title>
        <Text size="sm" c="dimmed" mt={4} mb="md">
          {about}
        </Text>
        {children}
      </Paper>
      <Button variant="subtle" color="gray" size="xs" mx="auto" onClick={switchLanguage}>
        {t("English", "Русский")}
      </Button>
    </Stack>
  );
}
