import { Button, Group } from "@mantine/core";
import { useAction } from "../../api/hooks.ts";
import { useSavedDocument } from "../../editing/editor.tsx";
import { Changes } from "../../history/changes.tsx";
import { Section } from "../../parts/page.tsx";
import { useBot } from "../../shell/context.ts";
import { t } from "../../words/language.ts";

export function FileConflicts() {
  const { id: bot } = useBot();
  const conflicts = useSavedDocument().data?.conflicts ?? [];
  const settle = useAction("POST /api/bots/:bot/conflicts");
  if (conflicts.length === 0) return null;
  return (
    <Section
      title={t("Файл bot.yaml и консоль разошлись", "bot.yaml and the console disagree")}
      about={t(
        "Это изменили и здесь, и в файле. Сейчас действует вариант консоли.",
        "These were changed both here and in the file. The console's values are in force.",
      )}
    >
      <Changes
        labels={[t("В файле", "In the file"), t("В консоли", "In the console")]}
        changes={conflicts.map((conflict) => ({ path: conflict.path, before: conflict.file, after: conflict.console }))}
      />
      <Group gap="xs">
        <Button size="xs" disabled={settle.isPending} onClick={() => settle.mutate({ bot, body: { keep: "console" } })}>
          {t("Оставить как в консоли", "Keep the console's")}
        </Button>
        <Button
          size="xs"
          variant="default"
          disabled={settle.isPending}
          onClick={() => settle.mutate({ bot, body: { keep: "file" } })}
        >
          {t("Взять из файла", "Take the file's")}
        </Button>
      </Group>
    </Section>
  );
}
