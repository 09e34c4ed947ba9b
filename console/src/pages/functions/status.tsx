import { Alert, Badge, Switch } from "@mantine/core";
import { IconStethoscope } from "@tabler/icons-react";
import type { Advice, FunctionState } from "../../api/types.ts";
import { useQuickEdit, withEntries } from "../../editing/quick-edit.ts";
import { language, t } from "../../words/language.ts";

export const OWN_API = t("Своя интеграция по API", "Own integration by API");
export const FUNCTIONS = { href: "/functions", label: t("Функции", "Functions") };

const HEALTH = {
  unused: { color: "gray", label: t("Не вызывалась", "Not called yet") },
  ok: { color: "teal", label: t("Работает", "Working") },
  unstable: { color: "orange", label: t("Со сбоями", "Failing at times") },
  broken: { color: "red", label: t("Перестала работать", "Stopped working") },
};
const SEVERITIES = { error: "red", warning: "orange", info: "gray" };

export function HealthBadge({ active, health }: FunctionState) {
  const { color, label } = active ? HEALTH[health.state] : { color: "gray", label: t("Выключена", "Off") };
  return <Badge color={color}>{label}</Badge>;
}

export function ActiveSwitch({ name, active }: FunctionState) {
  const edit = useQuickEdit();
  const toggle = () =>
    edit.mutate((saved) => {
      const document = withEntries(saved, [name]);
      const functions = document.functions?.map((entry) =>
        entry.name === name ? { ...entry, active: !active } : entry,
      );
      return { ...document, functions };
    });
  return (
    <Switch
      aria-label={`${t("Включена", "On")}: ${name}`}
      checked={active}
      onChange={() => edit.isPending || toggle()}
    />
  );
}

/** The doctor's findings, each with its fix. */
export function AdviceList({ advice }: { advice: Advice[] }) {
  return advice.map(({ severity, message, fix }) => (
    <Alert
      key={message.en}
      role="note"
      color={SEVERITIES[severity]}
      p="xs"
      icon={<IconStethoscope size={18} aria-hidden />}
    >
      <b>{message[language]}</b> {fix[language]}
    </Alert>
  ));
}
