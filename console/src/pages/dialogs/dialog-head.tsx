import { ActionIcon, Button, Group, Menu, Stack, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconArrowLeft, IconChecklist, IconDots, IconTrash } from "@tabler/icons-react";
import { Link, useLocation } from "wouter";
import { useAction } from "../../api/hooks.ts";
import type { Conversation } from "../../api/types.ts";
import { ConfirmModal } from "../../parts/confirm.tsx";
import { Hint } from "../../parts/page.tsx";
import { useBot, useMay } from "../../shell/context.ts";
import { userName } from "../../words/format.ts";
import { t } from "../../words/language.ts";

const ERASE = t("Удалить клиента", "Delete this client");

function MoreActions({ dialog: { id, user } }: Pick<Conversation, "dialog">) {
  const { id: bot } = useBot();
  const [, navigate] = useLocation();
  const [isAsking, asking] = useDisclosure();
  const saveCase = useAction("POST /api/bots/:bot/dialogs/:dialog/eval-case", {
    done: t("Сценарий сохранён. Запустить его можно в разделе «Обзор».", "Saved. Run it from the Overview."),
  });
  const erase = useAction("DELETE /api/bots/:bot/clients/:user", {
    done: t("Данные клиента удалены", "The client's data is erased"),
    onDone: () => navigate("/dialogs"),
  });
  return (
    <>
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <ActionIcon variant="default" size={30} aria-label={t("Другие действия", "More actions")}>
            <IconDots size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            leftSection={<IconChecklist size={16} aria-hidden />}
            onClick={() => saveCase.mutate({ bot, dialog: id, body: {} })}
          >
            {t("Сохранить как проверочный сценарий", "Save as an eval case")}
          </Menu.Item>
          <Menu.Item color="red" leftSection={<IconTrash size={16} aria-hidden />} onClick={asking.open}>
            {ERASE}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmModal
        opened={isAsking}
        onClose={asking.close}
        color="red"
        label={ERASE}
        text={t(
          "Переписка, напоминания, записи, заказы и заявки этого клиента будут удалены навсегда. В вашей CRM и таблицах его данные останутся.",
          "This client's dialogs, reminders, bookings, orders and leads will be erased for good. Your CRM and spreadsheets keep their own copies.",
        )}
        onConfirm={() => erase.mutate({ bot, user })}
      />
    </>
  );
}

export function DialogHead({ dialog, phone }: Pick<Conversation, "dialog" | "phone">) {
  const { id, name, user, paused } = dialog;
  const { id: bot } = useBot();
  const isOwner = useMay("clients:erase");
  const toggle = useAction(`POST /api/bots/:bot/dialogs/:dialog/${paused ? "resume" : "pause"}`);
  return (
    <Group className="pane-head" gap="xs" wrap="nowrap">
      <ActionIcon
        component={Link}
        href="/dialogs"
        className="phone-only"
        variant="subtle"
        color="gray"
        aria-label={t("К списку", "Back to the list")}
      >
        <IconArrowLeft size={18} aria-hidden />
      </ActionIcon>
      <Stack gap={0} flex={1} miw={0}>
        <Title order={2} lineClamp={1}>
          {name ?? userName(user)}
        </Title>
        <Hint>{[userName(user), phone].filter(Boolean).join(" · ")}</Hint>
      </Stack>
      <Button
        size="xs"
        variant={paused ? "filled" : "default"}
        loading={toggle.isPending}
        onClick={() => toggle.mutate({ bot, dialog: id })}
      >
        {paused ? t("Вернуть боту", "Resume the bot") : t("Бот на паузу", "Pause the bot")}
      </Button>
      {isOwner && <MoreActions dialog={dialog} />}
    </Group>
  );
}
