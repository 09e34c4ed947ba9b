import { Button } from "@mantine/core";
import { Link } from "wouter";
import type { Arm } from "../../api/types.ts";
import { WideTable } from "../../parts/data-table.tsx";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { number } from "../../words/format.ts";
import { t } from "../../words/language.ts";

const PER_HUNDRED: [keyof Omit<Arm, "arm">, string][] = [
  ["actions", t("Действия", "Actions")],
  ["handOvers", t("Нужен человек", "Needed a person")],
  ["failures", t("Сбои", "Failures")],
  ["claimsCaught", t("Ложные «сделано»", "False “done”")],
  ["tokens", t("Токены", "Tokens")],
  ["cost", t("Расходы", "Spent")],
];

const armName = (arm: string) =>
  arm.replace(/:a$/, t(": как было", ": as it was")).replace(/:b$/, t(": вариант", ": the variant"));

export function Arms({ arms }: { arms: Arm[] }) {
  const title = fieldName("experiment");
  return (
    <Section
      title={title}
      about={
        arms.length > 0
          ? t(
              "Цифры даны на 100 диалогов. Пока диалогов мало, разница может быть случайной.",
              "Figures are per 100 dialogs. While there are few dialogs, a difference may be chance.",
            )
          : t(
              "Отдайте часть новых диалогов другому промпту и сравните результат.",
              "Give a share of new dialogs another prompt, and compare.",
            )
      }
      actions={
        <Button component={Link} href="/settings/prompt" variant="default" size="xs">
          {t("Настроить", "Set up")}
        </Button>
      }
    >
      {arms.length > 0 && (
        <WideTable
          label={title}
          columns={[t("Сторона", "Arm"), t("Всего диалогов", "Dialogs in all"), ...PER_HUNDRED.map(([, name]) => name)]}
          rows={arms.map((arm) => [
            armName(arm.arm),
            number(arm.dialogs),
            ...PER_HUNDRED.map(([figure]) => (arm.dialogs ? number((arm[figure] / arm.dialogs) * 100) : "—")),
          ])}
        />
      )}
    </Section>
  );
}
