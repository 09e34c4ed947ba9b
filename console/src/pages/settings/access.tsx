import { Button, Group, NativeSelect } from "@mantine/core";
import { useAction, useApi } from "../../api/hooks.ts";
import type { MemberRole } from "../../api/types.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Hint, Section } from "../../parts/page.tsx";
import { ShownOnce } from "../../parts/shown-once.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useAccount, useBot, useClock } from "../../shell/context.ts";
import { optionsOf, t } from "../../words/language.ts";
import { ApiKeys } from "./api-keys.tsx";
import { NamedRow } from "./named-row.tsx";

const ROLES = { owner: t("Владелец", "Owner"), operator: t("Оператор", "Operator") };
const INVITATIONS = [
  ["operator", t("Пригласить оператора", "Invite an operator")],
  ["owner", t("Пригласить владельца", "Invite an owner")],
] as const;

export function Access({ title }: { title: string }) {
  const { id: bot } = useBot();
  const me = useAccount();
  const clock = useClock();
  const members = useApi("GET /api/bots/:bot/members", { bot });
  const invite = useAction("POST /api/bots/:bot/invitations");
  const setRole = useAction("PUT /api/bots/:bot/members/:account");
  const remove = useAction("DELETE /api/bots/:bot/members/:account");
  return (
    <>
      <Section
        title={title}
        about={t(
          "Оператор видит диалоги и записи и отвечает клиентам. Владелец может всё.",
          "An operator sees dialogs and bookings, and answers clients. An owner can do everything.",
        )}
      >
        <Loaded query={members}>
          {({ items }) => (
            <ul className="rows">
              {items.map(({ id: account, name, login, role, admin }) => (
                <NamedRow key={account} name={name} about={login}>
                  {admin || account === me.id ? (
                    <Hint>{admin ? t("Администратор сервера", "Server administrator") : ROLES[role]}</Hint>
                  ) : (
                    <>
                      <NativeSelect
                        size="xs"
                        aria-label={`${t("Роль", "Role")}: ${name}`}
                        data={optionsOf(ROLES)}
                        value={role}
                        onChange={({ target }) =>
                          setRole.mutate({ bot, account, body: { role: target.value as MemberRole } })
                        }
                      />
                      <ConfirmButton
                        label={t("Закрыть доступ", "Remove")}
                        text={t(
                          `${name} больше не увидит этого бота. Созданные этим человеком ключи и приглашения перестанут действовать.`,
                          `${name} will no longer see this bot. The keys and invitations that they made will stop working.`,
                        )}
                        onConfirm={() => remove.mutate({ bot, account })}
                      />
                    </>
                  )}
                </NamedRow>
              ))}
            </ul>
          )}
        </Loaded>
        <Group gap="xs">
          {INVITATIONS.map(([role, label]) => (
            <Button
              key={role}
              variant="light"
              size="xs"
              disabled={invite.isPending}
              onClick={() => invite.mutate({ bot, body: { role } })}
            >
              {label}
            </Button>
          ))}
        </Group>
        {invite.data && (
          <ShownOnce
            label={t("Ссылка-приглашение", "Invitation link")}
            value={location.origin + invite.data.path}
            about={`${t("Отправьте ссылку коллеге. Она сработает один раз, до", "Send this link to your colleague. It works once, until")} ${clock.moment(invite.data.expiresAt)}.`}
          />
        )}
      </Section>
      <ApiKeys />
    </>
  );
}
