import { Anchor, Badge, Group, Stack, Text } from "@mantine/core";
import { IconChevronDown } from "@tabler/icons-react";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "wouter";
import { Hint } from "../parts/page.tsx";
import { isObject, Values } from "../parts/values.tsx";
import { functionAddress, useClock, useMay } from "../shell/context.ts";
import { CALL_STATES, type CallState, explainCall } from "../words/calls.ts";
import { duration } from "../words/format.ts";
import { t } from "../words/language.ts";
import type { CallView } from "./calls.ts";

export const SIMULATED = t(
  "Это проверка: настоящий счёт не выставлен, запись не создана, в ваших системах ничего не изменилось.",
  "This is a test: no real invoice or booking was made, and nothing in your systems has changed.",
);

export const toneOf = (color: string) => ({ "--tone": `var(--mantine-color-${color}-6)` }) as CSSProperties;

export function StateBadge({ state }: { state: CallState }) {
  const { color, label } = CALL_STATES[state];
  return (
    <Badge color={color} flex="none">
      {label}
    </Badge>
  );
}

function Part({ label, value }: { label: string; value: unknown }) {
  if (value === undefined) return null;
  return (
    <div>
      <Text size="xs" fw={600} mb={2}>
        {label}
      </Text>
      <Values value={value} />
    </div>
  );
}

export function CallParts({
  request,
  response,
  error,
  detail,
}: {
  request: unknown;
  response: unknown;
  error?: string;
  detail?: string;
}) {
  return (
    <>
      <Part label={t("Аргументы", "Arguments")} value={request} />
      <Part
        label={error ? t("Что получила модель", "What the model was told") : t("Результат", "Result")}
        value={response}
      />
      <Part label={t("Для разработчика", "For a developer")} value={detail} />
    </>
  );
}

function briefly(request: unknown): string {
  if (!isObject(request)) return "";
  const plain = Object.entries(request).filter(([, value]) => typeof value !== "object");
  return plain.map(([name, value]) => `${name}: ${value}`).join(" · ");
}

export function CallCard({ call, open, children }: { call: CallView; open?: boolean; children?: ReactNode }) {
  const { name, state, at, request, response, result } = call;
  const clock = useClock();
  const link = useMay("settings:read") && (
    <Anchor component={Link} href={functionAddress(name)} size="sm" w="fit-content">
      {t("Открыть функцию", "Open the function")} →
    </Anchor>
  );
  return (
    <Stack
      component="article"
      aria-label={`${t("Вызов", "Call")} ${name}`}
      gap={6}
      className="event-card"
      style={toneOf(CALL_STATES[state].color)}
    >
      <details open={open}>
        <summary>
          <Group gap={8}>
            <Text size="sm" fw={600} ff="monospace" className="plain-text">
              {name}
            </Text>
            <StateBadge state={state} />
            <Group gap={4} ml="auto" c="dimmed">
              <Hint>{[result && duration(result.durationMs), clock.time(at)].filter(Boolean).join(" · ")}</Hint>
              <IconChevronDown size={14} className="chevron" aria-hidden />
            </Group>
          </Group>
          <Text size="xs" c="dimmed" lineClamp={2} className="plain-text when-closed" mt={2}>
            {briefly(request)}
          </Text>
          {result?.error && (
            <Text size="sm" mt={4}>
              {explainCall(result)}
            </Text>
          )}
          {result?.repeatOf && (
            <Hint>{t("Повтор: второй раз не выполнялось.", "A repeat: it did not run twice.")}</Hint>
          )}
          {state === "simulated" && <Hint>{SIMULATED}</Hint>}
        </summary>
        <Stack gap={8} mt={8}>
          <CallParts {...result} request={request} response={state === "simulated" ? undefined : response} />
          {state !== "failed" && link}
        </Stack>
      </details>
      {state === "failed" && link}
      {children}
    </Stack>
  );
}
