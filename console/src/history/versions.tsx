import { Badge, Group, Paper, Stack, Text } from "@mantine/core";
import { IconHistory } from "@tabler/icons-react";
import { useAction, usePages } from "../api/hooks.ts";
import type { Version } from "../api/types.ts";
import { ConfirmButton } from "../parts/confirm.tsx";
import { Folded, Hint } from "../parts/page.tsx";
import { Empty, Loaded, More } from "../parts/states.tsx";
import { useBot, useClock } from "../shell/context.ts";
import { t } from "../words/language.ts";
import { Changes } from "./changes.tsx";

export const VERSIONS = t("История версий", "Version history");
const SHOWN_OPEN = 5;

function storyOf({ kind, note }: Version): string {
  return {
    file: t("из файла bot.yaml", "from bot.yaml"),
    created: t("бот создан", "the bot was created"),
    edit: note ? `${t("введены ключи", "secrets entered")}: ${note}` : "",
    restore: t(`возвращена версия ${note}`, `restored version ${note}`),
    upload: `${t("файл", "file")} ${note}`,
  }[kind];
}

/** Who changed what, in the whole bot or in the one function that is named. */
export function Versions({ only }: { only?: string }) {
  const { id: bot, version: baseVersion } = useBot();
  const clock = useClock();
  const versions = usePages("GET /api/bots/:bot/versions", { bot, query: { function: only, limit: 20 } });
  const restore = useAction("POST /api/bots/:bot/versions/:version/restore", {
    done: t("Версия возвращена", "The version is restored"),
  });
  const consequence = only
    ? t(
        "Функция станет такой, какой была в этой версии. Остальное не изменится.",
        "The function becomes what it was in this version. Nothing else changes.",
      )
    : t(
        "Все настройки и функции станут такими, как в этой версии. Файлы и ключи не откатываются.",
        "All settings and functions become what they were in this version. Files and secrets stay as they are.",
      );

  function show(one: Version, place: number) {
    const { version, at, author, changes } = one;
    const title = `${t("Версия", "Version")} ${version}`;
    const isLong = changes.length > SHOWN_OPEN || version === 1;
    return (
      <Stack key={version} component="article" aria-label={title} gap="xs" p="md">
        <Group gap="xs">
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Hint>{[clock.moment(at), author, storyOf(one)].filter(Boolean).join(" · ")}</Hint>
          {place === 0 ? (
            <Badge color="teal" ml="auto">
              {t("Сейчас", "Current")}
            </Badge>
          ) : (
            <ConfirmButton
              ml="auto"
              variant="default"
              color="indigo"
              disabled={restore.isPending}
              label={t("Вернуть эту версию", "Restore this version")}
              text={`${consequence} ${t("Нынешняя версия останется в истории.", "The present version stays in the history.")}`}
              onConfirm={() => restore.mutate({ bot, version: String(version), body: { baseVersion, function: only } })}
            />
          )}
        </Group>
        {isLong ? (
          <Folded label={`${t("Изменения", "Changes")}: ${changes.length}`}>
            <Changes changes={changes} />
          </Folded>
        ) : (
          <Changes changes={changes} />
        )}
      </Stack>
    );
  }

  return (
    <Paper withBorder className="rows">
      <Loaded query={versions}>
        {(items) =>
          items.length > 0 ? (
            items.map(show)
          ) : (
            <Empty
              icon={IconHistory}
              title={t("Правок ещё не было", "No edits yet")}
              text={t(
                "Каждое сохранение появится здесь, и его можно будет отменить.",
                "Each save will appear here, and can be undone.",
              )}
            />
          )
        }
      </Loaded>
      <More query={versions} />
    </Paper>
  );
}
