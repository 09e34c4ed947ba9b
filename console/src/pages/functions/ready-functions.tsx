import { Badge, Button, Group, Stack, Text } from "@mantine/core";
import type { ReadyFunction } from "../../api/types.ts";
import { useSavedDocument } from "../../editing/editor.tsx";
import { useQuickEdit, withEntries } from "../../editing/quick-edit.ts";
import { Hint } from "../../parts/page.tsx";
import { tokens } from "../../words/format.ts";
import { t } from "../../words/language.ts";

import { summaryOf } from "../../words/ready-functions.ts";

const ADD = t("Добавить", "Add");

/** Ready-made functions, each of which the bot gets only once it is added. */
export function ReadyFunctions({ functions }: { functions: ReadyFunction[] }) {
  const entries = useSavedDocument().data?.document.functions ?? [];
  const edit = useQuickEdit({ done: t("Добавлено. Проверьте в тест-чате.", "Added. Try it in the test chat.") });
  const add = (names: string[]) => edit.mutate((document) => withEntries(document, names));
  const missing = functions
    .map(({ name }) => name)
    .filter((name) => !entries.some((entry) => (entry.use ?? entry.name) === name));
  return (
    <>
      <ul className="rows">
        {functions.map((fn) => (
          <Group key={fn.name} component="li" wrap="nowrap" align="flex-start" py="xs">
            <Stack gap={2} flex={1} miw={0}>
              <Text size="sm" fw={600} ff="monospace" className="plain-text">
                {fn.name}
              </Text>
              <Hint>{`${summaryOf(fn)} ≈ ${tokens(fn.tokens)}`}</Hint>
            </Stack>
            {missing.includes(fn.name) ? (
              <Button
                size="xs"
                variant="light"
                aria-label={`${ADD} ${fn.name}`}
                disabled={edit.isPending}
                onClick={() => add([fn.name])}
              >
                {ADD}
              </Button>
            ) : (
              <Badge color="teal">{t("Добавлена", "Added")}</Badge>
            )}
          </Group>
        ))}
      </ul>
      {missing.length > 1 && (
        <Button size="xs" w="fit-content" loading={edit.isPending} onClick={() => add(missing)}>
          {t("Добавить все", "Add all")}
        </Button>
      )}
    </>
  );
}
