import { Badge, Button, Group, Stack } from "@mantine/core";
import { useAction, useApi } from "../../api/hooks.ts";
import type { EvalRun } from "../../api/types.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Folded, Hint, Section } from "../../parts/page.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useBot, useClock } from "../../shell/context.ts";
import { serverText } from "../../words/errors.ts";
import { t } from "../../words/language.ts";

const POLL_MS = 1500;
const isRunning = ({ status }: EvalRun) => status === "running";

function Run({ at, by, version, status, error, passed, total, cases }: EvalRun) {
  const failed = cases.filter((one) => !one.passed);
  const { color, label } = {
    running: { color: "indigo", label: t("Идёт…", "Running…") },
    failed: { color: "red", label: t("Прогон сорвался", "The run failed") },
    finished: {
      color: passed === total ? "teal" : "orange",
      label: t(`Прошло ${passed} из ${total}`, `${passed} of ${total} passed`),
    },
  }[status];
  return (
    <Stack component="li" gap={6} py="xs">
      <Group gap="xs">
        <Badge color={color}>{label}</Badge>
        <Hint>{`${useClock().moment(at)} · ${by} · ${t("версия", "version")} ${version}`}</Hint>
      </Group>
      {error && <div className="plain-text">{serverText(error)}</div>}
      {failed.length > 0 && (
        <Folded label={t("Что не прошло", "What failed")}>
          {failed.map(({ name, failures }) => (
            <div key={name} className="plain-text">
              <b>{name}</b>
              <Hint>{serverText(failures.join("\n"))}</Hint>
            </div>
          ))}
        </Folded>
      )}
    </Stack>
  );
}

export function Evals() {
  const { id: bot, checklist } = useBot();
  const evals = useApi(
    "GET /api/bots/:bot/evals",
    { bot },
    { pollMs: (answer) => (answer?.runs.some(isRunning) ? POLL_MS : false) },
  );
  const start = useAction("POST /api/bots/:bot/eval-runs");
  const remove = useAction("DELETE /api/bots/:bot/evals/:name");
  const about = t(
    "Сохраните удачный диалог как сценарий и после правок проверяйте, что бот действует так же.",
    "Save a good dialog as a case, and check after edits that the bot still acts the same.",
  );
  return (
    <Section
      title={t("Проверочные сценарии", "Eval cases")}
      about={checklist.model ? `${about} ${t("Прогон тратит токены.", "A run spends tokens.")}` : about}
      actions={
        <Button
          variant="default"
          size="xs"
          loading={start.isPending || evals.data?.runs.some(isRunning)}
          onClick={() => start.mutate({ bot })}
        >
          {t("Прогнать сценарии", "Run the cases")}
        </Button>
      }
    >
      <Loaded query={evals}>
        {({ items, runs }) => (
          <>
            {runs.length > 0 && (
              <ul className="rows" aria-live="polite">
                {runs.map((run) => (
                  <Run key={run.id} {...run} />
                ))}
              </ul>
            )}
            {items.length > 0 && (
              <Folded label={`${t("Сохранённые из диалогов", "Saved from dialogs")}: ${items.length}`}>
                {items.map(({ name }) => (
                  <Group key={name} justify="space-between" wrap="nowrap">
                    <span className="plain-text">{name}</span>
                    <ConfirmButton
                      flex="none"
                      label={t("Удалить", "Remove")}
                      text={name}
                      onConfirm={() => remove.mutate({ bot, name })}
                    />
                  </Group>
                ))}
              </Folded>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
