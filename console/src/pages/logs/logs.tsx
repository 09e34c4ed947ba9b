import { Autocomplete, Button, NativeSelect, TextInput } from "@mantine/core";
import { IconDownload, IconRefresh } from "@tabler/icons-react";
import { addressOf } from "../../api/client.ts";
import { refresh, useApi } from "../../api/hooks.ts";
import type { LogFilter } from "../../api/types.ts";
import { Page } from "../../parts/page.tsx";
import { useFilters } from "../../parts/use-filters.ts";
import { useBot } from "../../shell/context.ts";
import { language, optionsOf, t } from "../../words/language.ts";
import { LogList } from "./log-list.tsx";

const KINDS = {
  "": t("Все события", "All events"),
  errors: t("Только ошибки", "Errors only"),
  calls: t("Вызовы функций", "Function calls"),
  failed_calls: t("Неудачные вызовы", "Failed calls"),
};

export default function Logs() {
  const { id: bot, timezone } = useBot();
  const [{ only, function: name, from, to }, setFilter] = useFilters();
  const filter = { only, function: name?.trim(), from, to } as LogFilter;
  const functions = useApi("GET /api/bots/:bot/functions", { bot }).data?.items ?? [];
  return (
    <Page
      title={t("Логи", "Logs")}
      about={t(
        `Нажмите на событие, чтобы увидеть его в диалоге. Время: ${timezone}.`,
        `Choose an event to see it in its dialog. Times are in ${timezone}.`,
      )}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconRefresh size={16} aria-hidden />}
            onClick={() => refresh("GET /api/bots/:bot/logs")}
          >
            {t("Обновить", "Refresh")}
          </Button>
          <Button
            component="a"
            download
            href={addressOf("GET /api/bots/:bot/logs.csv", { bot, query: { ...filter, language } })}
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
          >
            {t("CSV для Excel", "CSV for Excel")}
          </Button>
        </>
      }
    >
      <search className="columns narrow-fields">
        <NativeSelect
          label={t("Показать", "Show")}
          data={optionsOf(KINDS)}
          value={only ?? ""}
          onChange={({ target }) => setFilter("only", target.value)}
        />
        <Autocomplete
          label={t("Функция", "Function")}
          placeholder={t("Любая", "Any")}
          maxLength={64}
          data={functions.map((fn) => fn.name)}
          value={name ?? ""}
          onChange={(value) => setFilter("function", value)}
        />
        <TextInput
          type="date"
          label={t("С даты", "From")}
          max={to ?? "9999-12-31"}
          value={from ?? ""}
          onChange={({ target }) => setFilter("from", target.value)}
        />
        <TextInput
          type="date"
          label={t("По дату", "To")}
          min={from}
          max="9999-12-31"
          value={to ?? ""}
          onChange={({ target }) => setFilter("to", target.value)}
        />
      </search>
      <LogList
        filter={filter}
        whenEmpty={
          only || name || from || to
            ? t(
                "Под эти условия ничего не подходит. Попробуйте убрать одно из них.",
                "Nothing fits these filters. Try removing one.",
              )
            : t(
                "Они появятся, когда боту напишет клиент. Тест-чат в логи не попадает.",
                "They appear once a client writes. The test chat is not logged.",
              )
        }
      />
    </Page>
  );
}
