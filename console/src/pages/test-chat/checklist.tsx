import { Anchor, Group, Stack, Text, ThemeIcon } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/hooks.ts";
import { useSavedDocument } from "../../editing/editor.tsx";
import { LiveCheck } from "../../parts/check.tsx";
import { Hint } from "../../parts/page.tsx";
import { useAccount, useBot } from "../../shell/context.ts";
import { count } from "../../words/format.ts";
import { t } from "../../words/language.ts";

function Step({
  place,
  title,
  isDone,
  children,
}: {
  place: number;
  title: string;
  isDone: boolean;
  children: ReactNode;
}) {
  return (
    <Group component="li" align="flex-start" wrap="nowrap" gap="sm">
      <ThemeIcon variant="light" color={isDone ? "teal" : "indigo"} radius="xl" size={24} fz="xs" fw={600}>
        {isDone ? <IconCheck size={14} role="img" aria-label={t("готово", "done")} /> : place}
      </ThemeIcon>
      <Stack gap={4} flex={1} miw={0}>
        <Text size="sm" fw={600}>
          {title}
        </Text>
        {children}
      </Stack>
    </Group>
  );
}

const Go = ({ href, label }: { href: string; label: string }) => (
  <Anchor component={Link} href={href} size="sm">
    {label} →
  </Anchor>
);

/** Leads from the demo to a bot that clients write to, and then goes away. */
export function Checklist({ isOpen }: { isOpen: boolean }) {
  const { id: bot, checklist, channels } = useBot();
  const { admin } = useAccount();
  const functions = useApi("GET /api/bots/:bot/functions", { bot }).data?.items;
  const hasFaq = Boolean(useSavedDocument().data?.document.faq?.length);
  const { model, messenger, firstDialog } = checklist;
  if (model && messenger && firstDialog) return null;

  const faulty = functions?.filter(({ advice }) => advice.some(({ severity }) => severity === "error")) ?? [];
  const template = Boolean(functions?.length) && faulty.length === 0;
  const done = [template, model, messenger, firstDialog].filter(Boolean).length;
  return (
    <details className="pane-head" open={isOpen}>
      <Text component="summary" size="sm" fw={600}>
        {t(`Запуск бота: ${done} из 4`, `Getting started: ${done} of 4`)}
      </Text>
      <Stack component="ol" gap="md" p={0} mt="sm" mb={4}>
        <Step place={1} title={t("Шаблон", "Template")} isDone={template}>
          {functions && (
            <Hint>
              {count(functions.length, ["функция", "функции", "функций"], "function")},{" "}
              {faulty.length
                ? `${t("с ошибками", "with faults")}: ${faulty.map(({ name }) => name).join(", ")}`
                : t("ошибок в настройках нет", "no faults in the settings")}
              .
            </Hint>
          )}
          {!template && <Go href="/functions" label={t("Настроить функции", "Set up functions")} />}
          {hasFaq && (
            <>
              <Hint>
                {t(
                  "Цены и часы работы в готовых ответах шаблона — образцы. Бот повторяет их дословно, пока вы их не замените.",
                  "The prices and hours in a template's FAQ are samples. The bot quotes them until you replace them.",
                )}
              </Hint>
              <Go href="/settings/faq" label={t("Проверить готовые ответы", "Review the FAQ")} />
            </>
          )}
          {admin && <Go href="~/new-bot" label={t("Выбрать другой шаблон", "Choose another template")} />}
        </Step>
        <Step place={2} title={t("Модель", "Model")} isDone={model}>
          {model ? (
            <LiveCheck kind="models" name="0" />
          ) : (
            <>
              <Hint>
                {t(
                  "Сейчас бот работает без ИИ и понимает только ключевые слова.",
                  "For now the bot runs without AI, and knows only keywords.",
                )}
              </Hint>
              <Go href="/settings/models" label={t("Подключить модель", "Connect a model")} />
            </>
          )}
        </Step>
        <Step place={3} title={t("Мессенджер", "Messenger")} isDone={messenger}>
          {channels[0] ? (
            <LiveCheck kind="channels" name={channels[0].name} />
          ) : (
            <Go href="/settings/channels" label={t("Подключить MAX или Telegram", "Connect MAX or Telegram")} />
          )}
        </Step>
        <Step place={4} title={t("Первый диалог", "First dialog")} isDone={firstDialog}>
          <Hint>
            {t(
              "Напишите боту в мессенджере: переписка появится в «Диалогах».",
              "Write to the bot in the messenger, and see it in Dialogs.",
            )}
          </Hint>
        </Step>
      </Stack>
    </details>
  );
}
