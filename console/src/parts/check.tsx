import { Alert, Button, Stack } from "@mantine/core";
import { IconAlertCircle, IconCircleCheck, IconPlugConnected } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { api } from "../api/client.ts";
import type { Check, Draft, ResponseOf } from "../api/types.ts";
import { useBot } from "../shell/context.ts";
import { explainCause, serverText } from "../words/errors.ts";
import { duration } from "../words/format.ts";
import { t } from "../words/language.ts";
import { DataTable } from "./data-table.tsx";
import { Hint } from "./page.tsx";
import { Failure } from "./states.tsx";

type Found = Check & Partial<ResponseOf<"POST /api/bots/:bot/checks/integrations/:name"> & { callsFunctions: boolean }>;

const NO_CALLS = t(
  "Модель отвечает, но не вызывает функции. Выберите другую.",
  "The model answers, but calls no functions. Choose another.",
);

function withoutEmptyColumns({ columns, rows }: NonNullable<Found["preview"]>) {
  const isUsed = (_cell: unknown, place: number) => rows.length === 0 || rows.some((row) => row[place]);
  return { columns: columns.filter(isUsed), rows: rows.map((row) => row.filter(isUsed).map(serverText)) };
}

function Finding({ ok, detail, durationMs, callsFunctions, preview }: Found) {
  const works = ok && callsFunctions !== false;
  const trouble = ok ? NO_CALLS : (explainCause(detail) ?? t("Проверка не прошла", "The check failed"));
  return (
    <>
      <Alert
        role="status"
        p="xs"
        color={works ? "teal" : "red"}
        icon={works ? <IconCircleCheck aria-hidden /> : <IconAlertCircle aria-hidden />}
        title={works ? `${t("Работает", "It works")} · ${duration(durationMs)}` : trouble}
      >
        <div className="plain-text">{serverText(detail)}</div>
      </Alert>
      {preview && (
        <>
          <Hint>{t("Так бот понял ваши данные:", "This is how the bot read your data:")}</Hint>
          <DataTable label={t("Предпросмотр", "Preview")} {...withoutEmptyColumns(preview)} maxHeight={340} />
        </>
      )}
    </>
  );
}

interface CheckProps {
  kind: "models" | "channels" | "integrations";
  name: string;
  /** Unsaved settings to try instead of the saved ones. */
  draft?: Draft;
}

/** Asks the real service, now. */
export function LiveCheck({ kind, name, draft }: CheckProps) {
  const { id: bot } = useBot();
  const body = { draft };
  const check = useMutation<Found, Error, typeof body>({
    mutationFn: () =>
      kind === "models"
        ? api("POST /api/bots/:bot/checks/models/:index", { bot, index: name, body })
        : api(`POST /api/bots/:bot/checks/${kind}/:name`, { bot, name, body }),
  });
  // A verdict on settings that have been edited since would mislead.
  const isCurrent = !draft || check.variables?.draft?.document === draft.document;
  return (
    <Stack gap="xs">
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<IconPlugConnected size={16} aria-hidden />}
        loading={check.isPending}
        onClick={() => check.mutate(body)}
      >
        {t("Проверить", "Check")}
      </Button>
      {isCurrent && <Failure error={check.error} />}
      {isCurrent && check.data && <Finding {...check.data} />}
    </Stack>
  );
}
