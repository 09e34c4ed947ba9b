import { Alert, Button } from "@mantine/core";
import { IconBooks } from "@tabler/icons-react";
import { useAction, useApi } from "../../api/hooks.ts";
import type { WrittenDocument } from "../../api/types.ts";
import { useSavedDocument } from "../../editing/editor.tsx";
import { UploadButton } from "../../editing/files.tsx";
import { useQuickEdit, withEntries } from "../../editing/quick-edit.ts";
import { LiveCheck } from "../../parts/check.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Section } from "../../parts/page.tsx";
import { Empty, Loaded } from "../../parts/states.tsx";
import { useBot, useClock } from "../../shell/context.ts";
import { number } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { NamedRow } from "./named-row.tsx";

const SEARCH = "search_kb";

const withSearch = (document: WrittenDocument) =>
  withEntries({ ...document, integrations: { knowledge: {}, ...document.integrations } }, [SEARCH]);

function SearchState() {
  const document = useSavedDocument().data?.document;
  const switchOn = useQuickEdit({ done: t("Теперь бот ищет ответы в файлах", "The bot now searches the files") });
  if (!document) return null;
  if (document.functions?.some(({ name, use }) => (use ?? name) === SEARCH))
    return <LiveCheck kind="integrations" name="knowledge" />;
  return (
    <Alert color="orange" role="status">
      <div>{t("Бот пока не ищет ответы в этих файлах.", "The bot does not search these files yet.")}</div>
      <Button size="xs" mt="xs" loading={switchOn.isPending} onClick={() => switchOn.mutate(withSearch)}>
        {t("Включить поиск по файлам", "Switch on search")}
      </Button>
    </Alert>
  );
}

export function Knowledge({ title }: { title: string }) {
  const { id: bot } = useBot();
  const clock = useClock();
  const files = useApi("GET /api/bots/:bot/files", { bot });
  const remove = useAction("DELETE /api/bots/:bot/files/:name");
  return (
    <Section
      title={title}
      about={t(
        "Excel (.xlsx), CSV, текст и Markdown, до 5 МБ. Всё, что в них написано, бот может показать клиенту.",
        "Excel (.xlsx), CSV, text and Markdown, up to 5 MB. The bot may show a client anything in them.",
      )}
      actions={<UploadButton />}
    >
      <Loaded query={files}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty
              icon={IconBooks}
              title={t("Файлов пока нет", "No files yet")}
              text={t(
                "Загрузите прайс-лист или условия работы, и бот будет отвечать по ним.",
                "Upload a price list or your terms, and the bot will answer from them.",
              )}
            />
          ) : (
            <>
              <ul className="rows">
                {items.map(({ path, uploaded, size = 0, at = 0 }) => {
                  const name = path.slice(path.indexOf("/") + 1);
                  const about = uploaded
                    ? `${number(Math.ceil(size / 1024))} ${t("КБ", "KB")} · ${clock.moment(at)}`
                    : t("из папки бота", "in the bot's folder");
                  return (
                    <NamedRow key={path} name={name} about={about}>
                      {uploaded && (
                        <ConfirmButton
                          label={t("Удалить", "Remove")}
                          text={t(`Файл ${name} будет удалён навсегда.`, `${name} will be deleted for good.`)}
                          onConfirm={() => remove.mutate({ bot, name })}
                        />
                      )}
                    </NamedRow>
                  );
                })}
              </ul>
              <SearchState />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
