import { Button, Group, Stack, Text } from "@mantine/core";
import { IconPlayerPlay } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client.ts";
import type { Trial as Result } from "../../api/types.ts";
import { CallParts, SIMULATED, StateBadge, toneOf } from "../../conversation/call-card.tsx";
import { useEditedDocument } from "../../editing/editor.tsx";
import { FormContext, type Path, withValue } from "../../editing/form.ts";
import { SchemaFields } from "../../editing/schema/schema-form.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Hint, Section } from "../../parts/page.tsx";
import { Failure } from "../../parts/states.tsx";
import { useBot } from "../../shell/context.ts";
import { CALL_STATES, explainCall, stateOfResult } from "../../words/calls.ts";
import { duration } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { type EditedFunction, parametersOf } from "./edited-function.ts";

function Outcome(result: Result) {
  const { simulated, error, receipt, durationMs } = result;
  const state = simulated ? "simulated" : stateOfResult(result);
  return (
    <Stack role="status" gap={8} className="event-card" style={toneOf(CALL_STATES[state].color)}>
      <Group justify="space-between">
        <StateBadge state={state} />
        <Hint>{duration(durationMs)}</Hint>
      </Group>
      {simulated && <Hint>{SIMULATED}</Hint>}
      {error && <Text size="sm">{explainCall(result)}</Text>}
      {receipt && <div className="bubble plain-text">{receipt}</div>}
      <CallParts {...result} />
    </Stack>
  );
}

export function Trial({ place, saved }: EditedFunction) {
  const { id: bot } = useBot();
  const document = useEditedDocument();
  const entry = document.functions?.[place];
  const [args, setArgs] = useState({});
  const trial = useMutation({
    mutationFn: (real: boolean) =>
      api("POST /api/bots/:bot/functions/:name/trial", {
        bot,
        name: entry?.name ?? "",
        body: { draft: { document }, arguments: args, real },
      }),
  });
  const set = (path: Path, value: unknown) => setArgs((old) => withValue(old, path, value));
  const isWrite = (entry?.effect ?? saved?.effect) !== "read";
  return (
    <Section
      title={t("Пробный запуск", "Trial run")}
      about={t(
        "С вашими правками, без предохранителей и подтверждения.",
        "With your edits, past guards and confirmation.",
      )}
    >
      <FormContext value={{ root: args, problems: [], set }}>
        <SchemaFields schema={parametersOf(entry, saved)} path={[]} />
      </FormContext>
      <Group gap="xs">
        <Button
          size="xs"
          leftSection={<IconPlayerPlay size={14} aria-hidden />}
          disabled={!entry?.name}
          loading={trial.isPending}
          onClick={() => trial.mutate(false)}
        >
          {t("Запустить", "Run")}
        </Button>
        {isWrite && entry?.name && (
          <ConfirmButton
            color="indigo"
            disabled={trial.isPending}
            label={t("Запустить по-настоящему", "Run for real")}
            text={t(
              "Запрос уйдёт в вашу систему, и действие действительно выполнится.",
              "The request will go to your system, and the action will really be done.",
            )}
            onConfirm={() => trial.mutate(true)}
          />
        )}
      </Group>
      <Failure error={trial.error} />
      {trial.data && <Outcome {...trial.data} />}
    </Section>
  );
}
