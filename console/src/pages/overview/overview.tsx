import { Anchor, SegmentedControl } from "@mantine/core";
import { Link } from "wouter";
import { useApi } from "../../api/hooks.ts";
import type { Figures } from "../../api/types.ts";
import { DataTable } from "../../parts/data-table.tsx";
import { Page, Section } from "../../parts/page.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useFilters } from "../../parts/use-filters.ts";
import { functionAddress, useBot } from "../../shell/context.ts";
import { count, duration, number } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { Arms } from "./arms.tsx";
import { BarChart } from "./bar-chart.tsx";
import { Evals } from "./evals.tsx";

const CHARTS: [figure: keyof Figures, title: string, color: string][] = [
  ["dialogs", t("Диалоги", "Dialogs"), "indigo"],
  ["actions", t("Выполнено действий", "Actions completed"), "teal"],
  ["failures", t("Сбои", "Failures"), "red"],
  ["claimsCaught", t("Задержано ложных «сделано»", "False “done” caught"), "grape"],
  ["p95Ms", t("95% ответов быстрее", "95% of replies within"), "cyan"],
  ["tokens", t("Токены", "Tokens"), "indigo"],
  ["cost", t("Расходы, в валюте цен модели", "Spent, in the prices' currency"), "orange"],
];
const PERIODS = [7, 14, 30, 90].map((days) => ({
  value: String(days),
  label: count(days, ["день", "дня", "дней"], "day"),
}));
const FUNCTIONS = t("Функции", "Functions");

export default function Overview() {
  const [{ days: period = "14" }, setFilter] = useFilters();
  const overview = useApi(
    "GET /api/bots/:bot/overview",
    { bot: useBot().id, query: { days: Number(period) } },
    { keep: true },
  );
  return (
    <Page
      title={t("Обзор", "Overview")}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t("Период", "Period")}
          data={PERIODS}
          value={period}
          onChange={(value) => setFilter("days", value)}
        />
      }
    >
      <Loaded query={overview}>
        {({ days, total, functions, arms }) => (
          <>
            <div className="cards">
              {CHARTS.map(([figure, title, color]) => (
                <BarChart
                  key={figure}
                  title={title}
                  color={color}
                  total={total[figure]}
                  days={days.map((one) => ({ day: one.day, value: one[figure] }))}
                  format={figure === "p95Ms" ? duration : number}
                />
              ))}
            </div>
            <Section
              title={FUNCTIONS}
              about={
                functions.length === 0 &&
                t(
                  "За этот период вызовов не было. Тест-чат здесь не считается.",
                  "No calls in this period. The test chat is not counted.",
                )
              }
            >
              {functions.length > 0 && (
                <DataTable
                  label={FUNCTIONS}
                  columns={[t("Функция", "Function"), t("Вызовы", "Calls"), t("Сбои", "Failures")]}
                  rows={functions.map(({ name, calls, failures }) => [
                    <Anchor key={name} component={Link} href={`${functionAddress(name)}/calls`} size="sm">
                      {name}
                    </Anchor>,
                    number(calls),
                    number(failures),
                  ])}
                />
              )}
            </Section>
            <Evals />
            <Arms arms={arms} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
