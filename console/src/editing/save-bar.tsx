import { Alert, Button, Group, Paper, Stack, Text } from "@mantine/core";
import { RequestFailed } from "../api/client.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Failure } from "../parts/states.tsx";
import { placeName } from "../words/fields.ts";
import { t } from "../words/language.ts";

export type OnConflict = "mine" | "theirs";

interface SaveBarProps {
  createLabel?: string;
  isSaving: boolean;
  error: Error | null;
  onResolve: (keep: OnConflict) => void;
  onDiscard?: () => void;
}

function Conflict({ error, onResolve }: { error: RequestFailed } & Pick<SaveBarProps, "onResolve">) {
  return (
    <Alert color="orange" title={t("Пока вы правили, это изменил кто-то другой", "Somebody changed this meanwhile")}>
      <div className="plain-text">{error.problems.map(({ path }) => placeName(path)).join("\n")}</div>
      <Text size="sm" my="xs">
        {t(
          "Чей вариант оставить в этих полях? Остальные ваши правки сохранятся в любом случае, а чужой вариант останется в истории версий.",
          "Whose values should these fields keep? Your other edits are saved either way, and theirs stay in the version history.",
        )}
      </Text>
      <Group gap="xs">
        <Button size="xs" onClick={() => onResolve("mine")}>
          {t("Оставить мой", "Keep mine")}
        </Button>
        <Button size="xs" variant="default" onClick={() => onResolve("theirs")}>
          {t("Оставить чужой", "Keep theirs")}
        </Button>
      </Group>
    </Alert>
  );
}

export function SaveBar({ createLabel, isSaving, error, onResolve, onDiscard }: SaveBarProps) {
  const isConflict = error instanceof RequestFailed && error.code === "edit_conflict";
  return (
    <Paper withBorder shadow="md" p="xs" className="save-bar">
      <Stack gap="xs">
        {isConflict ? <Conflict error={error} onResolve={onResolve} /> : <Failure error={error} />}
        <Group gap="xs" justify="flex-end">
          <Text size="sm" c="dimmed" flex={1} pl={6} className="wide-only">
            {onDiscard && t("Есть несохранённые правки", "You have unsaved edits")}
          </Text>
          {onDiscard && (
            <ConfirmButton
              size="sm"
              variant="default"
              label={t("Сбросить", "Discard")}
              text={t("Несохранённые правки на этой странице пропадут.", "This page's unsaved edits will be lost.")}
              onConfirm={onDiscard}
            />
          )}
          <Button type="submit" loading={isSaving}>
            {createLabel ?? t("Сохранить", "Save")}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
