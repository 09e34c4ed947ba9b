import { Button, Group, NativeSelect } from "@mantine/core";
import { useState } from "react";
import { useAction, useApi } from "../../api/hooks.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Section } from "../../parts/page.tsx";
import { ShownOnce } from "../../parts/shown-once.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useBot, useClock } from "../../shell/context.ts";
import { roleName, userName } from "../../words/format.ts";
import { optionsOf, t } from "../../words/language.ts";
import { NamedRow } from "./named-row.tsx";

const GROUP = t("Группа менеджеров", "Managers' group");
const KINDS = { operator: roleName("operator"), admin: roleName("admin"), group: GROUP };
const WAITING_POLL_MS = 3000;

export function LinkedStaff() {
  const { id: bot } = useBot();
  const clock = useClock();
  const [kind, setKind] = useState("operator");
  const code = useAction("POST /api/bots/:bot/link-codes");
  const unlink = useAction("DELETE /api/bots/:bot/linked-staff/:user");
  const linked = useApi(
    "GET /api/bots/:bot/linked-staff",
    { bot },
    { pollMs: () => code.isSuccess && WAITING_POLL_MS },
  );
  const unlinkButton = (user: string) => (
    <ConfirmButton
      label={t("Отвязать", "Unlink")}
      text={t(
        "Уведомления туда больше не придут, а права сотрудника пропадут.",
        "Notices will stop, and any staff rights will be lost.",
      )}
      onConfirm={() => unlink.mutate({ bot, user })}
    />
  );
  const howTo = code.variables?.body.group
    ? t(
        "Добавьте бота в группу и отправьте туда эту команду.",
        "Add the bot to the group, and post this command there.",
      )
    : t(
        "Пусть сотрудник отправит эту команду боту в мессенджере.",
        "Have the person send this command to the bot in the messenger.",
      );
  return (
    <Section
      title={t("Сотрудники в мессенджере", "Staff in the messenger")}
      about={t(
        "Получают оповещения и отвечают клиентам прямо из MAX или Telegram.",
        "They get alerts, and answer clients straight from MAX or Telegram.",
      )}
    >
      <Loaded query={linked}>
        {({ items, groups }) => (
          <ul className="rows">
            {items.map(({ user, name, role }) => (
              <NamedRow key={user} name={name ?? userName(user)} about={`${roleName(role)} · ${userName(user)}`}>
                {unlinkButton(user)}
              </NamedRow>
            ))}
            {groups.map((group) => (
              <NamedRow
                key={group.id}
                name={GROUP}
                about={
                  group.removed
                    ? t("Бота удалили из группы: добавьте его снова.", "The bot was removed from it: add it again.")
                    : userName(group.id)
                }
              >
                {group.linked && unlinkButton(group.id)}
              </NamedRow>
            ))}
          </ul>
        )}
      </Loaded>
      <Group gap="xs">
        <NativeSelect
          aria-label={t("Кого привязать", "Whom to link")}
          data={optionsOf(KINDS)}
          value={kind}
          onChange={({ target }) => setKind(target.value)}
        />
        <Button
          variant="light"
          loading={code.isPending}
          onClick={() => code.mutate({ bot, body: kind === "group" ? { group: true } : { role: kind } })}
        >
          {t("Получить код привязки", "Get a link code")}
        </Button>
      </Group>
      {code.data && (
        <ShownOnce
          label={t("Команда", "Command")}
          value={code.data.command}
          about={`${howTo} ${t("Сработает один раз, до", "It works once, until")} ${clock.moment(code.data.expiresAt)}.`}
        />
      )}
    </Section>
  );
}
