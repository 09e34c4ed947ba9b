import { Alert, Button, Skeleton, Stack, Text, ThemeIcon } from "@mantine/core";
import { type Icon, IconAlertCircle } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { explainError } from "../words/errors.ts";
import { t } from "../words/language.ts";

export function Loading() {
  return (
    <Stack p="md" gap="sm" role="status" aria-busy aria-label={t("Загрузка", "Loading")}>
      <Skeleton height={20} width="35%" />
      <Skeleton height={52} />
      <Skeleton height={52} />
    </Stack>
  );
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }) {
  if (!error) return null;
  return (
    <Alert color="red" icon={<IconAlertCircle aria-hidden />}>
      <div className="plain-text">{explainError(error)}</div>
      {retry && (
        <Button variant="default" size="xs" mt="xs" onClick={() => retry()}>
          {t("Повторить", "Try again")}
        </Button>
      )}
    </Alert>
  );
}

interface EmptyProps {
  icon: Icon;
  title: string;
  /** What to do next. */
  text: string;
  children?: ReactNode;
}

export function Empty({ icon: Picture, title, text, children }: EmptyProps) {
  return (
    <Stack align="center" ta="center" gap={6} px="md" py={48} m="auto" maw={440}>
      <ThemeIcon variant="light" size={48} radius="xl" mb={6}>
        <Picture size={24} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      <Text size="sm" c="dimmed" mb={6}>
        {text}
      </Text>
      {children}
    </Stack>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Stack p="md">
      <Failure error={query.error} retry={query.refetch} />
    </Stack>
  );
}

interface MoreProps {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
  label?: string;
}

export function More({ query, label = t("Показать ещё", "Show more") }: MoreProps) {
  if (!query.hasNextPage) return null;
  return (
    <Button variant="subtle" fullWidth my={6} loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      {label}
    </Button>
  );
}
