import { Anchor, Button, Checkbox, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { useAction, useApi } from "../../api/hooks.ts";
import type { ApiKey } from "../../api/types.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Folded, Section } from "../../parts/page.tsx";
import { ShownOnce } from "../../parts/shown-once.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useBot } from "../../shell/context.ts";
import { t } from "../../words/language.ts";
import { submitting } from "../sign-in/frame.tsx";
import { NamedRow } from "./named-row.tsx";

const SCOPES: Record<ApiKey["scopes"][number], string> = {
  "dialogs:read": t("Читать диалоги", "Read dialogs"),
  "dialogs:write": t("Отвечать клиентам", "Answer clients"),
  "reports:read": t("Читать логи и обзор", "Read logs and the overview"),
  "settings:read": t("Читать настройки", "Read settings"),
  "settings:write": t("Менять настройки", "Change settings"),
  "clients:erase": t("Удалять клиентов", "Erase clients"),
};

export function ApiKeys() {
  const { id: bot } = useBot();
  const [scopes, setScopes] = useState<ApiKey["scopes"]>(["dialogs:read"]);
  const keys = useApi("GET /api/bots/:bot/keys", { bot });
  const create = useAction("POST /api/bots/:bot/keys");
  const revoke = useAction("DELETE /api/bots/:bot/keys/:key");
  return (
    <Section
      title={t("Ключи API", "API keys")}
      about={
        <>
          {t("Для программ, которым нужно то же, что и консоли.", "For programs that need what the console does.")}{" "}
          <Anchor href="/api/openapi.json" target="_blank" size="sm">
            OpenAPI
          </Anchor>
        </>
      }
    >
      <Loaded query={keys}>
        {({ items }) => (
          <ul className="rows">
            {items.map((key) => (
              <NamedRow
                key={key.id}
                name={key.name}
                about={`${key.scopes.map((scope) => SCOPES[scope]).join(", ")} · ${key.createdBy}`}
              >
                <ConfirmButton
                  label={t("Отозвать", "Revoke")}
                  text={t(
                    "Программы с этим ключом сразу потеряют доступ.",
                    "Programs that use this key lose access at once.",
                  )}
                  onConfirm={() => revoke.mutate({ bot, key: key.id })}
                />
              </NamedRow>
            ))}
          </ul>
        )}
      </Loaded>
      <Folded label={t("Новый ключ", "New key")}>
        <form onSubmit={submitting((field) => create.mutate({ bot, body: { name: field("name"), scopes } }))}>
          <Stack gap="sm">
            <TextInput name="name" label={t("Для чего ключ", "What it is for")} maxLength={100} required />
            <Checkbox.Group
              label={t("Что ему можно", "What it may do")}
              value={scopes}
              onChange={(chosen) => setScopes(chosen as typeof scopes)}
            >
              <div className="columns">
                {Object.entries(SCOPES).map(([scope, label]) => (
                  <Checkbox key={scope} value={scope} label={label} />
                ))}
              </div>
            </Checkbox.Group>
            <Button type="submit" size="xs" w="fit-content" disabled={scopes.length === 0} loading={create.isPending}>
              {t("Создать ключ", "Create the key")}
            </Button>
          </Stack>
        </form>
      </Folded>
      {create.data && (
        <ShownOnce
          label={t("Ключ", "Key")}
          value={create.data.key}
          about={t("Скопируйте ключ сейчас: больше он не покажется.", "Copy the key now: it is shown only once.")}
        />
      )}
    </Section>
  );
}
