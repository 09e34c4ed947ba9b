import { useCallback } from "react";
import { useLocation, useParams } from "wouter";
import { useApi } from "../../api/hooks.ts";
import type { IntegrationState, WrittenDocument } from "../../api/types.ts";
import { Editor, useSavedDocument } from "../../editing/editor.tsx";
import { withValue } from "../../editing/form.ts";
import { useQuickEdit, withoutEntries } from "../../editing/quick-edit.ts";
import { blankOf } from "../../editing/schema/json-schema.ts";
import { SchemaFields } from "../../editing/schema/schema-form.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Section } from "../../parts/page.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useBot } from "../../shell/context.ts";
import { language, t } from "../../words/language.ts";
import { ReadyFunctions } from "../functions/ready-functions.tsx";
import { EditedCheck } from "./edited-check.tsx";
import { IntegrationCards } from "./integration-cards.tsx";

function Integration({ id, title, summary, settings, functions }: IntegrationState) {
  const [, navigate] = useLocation();
  const isSaved = useSavedDocument().data?.document.integrations?.[id] !== undefined;
  const start = useCallback(
    (saved: WrittenDocument) => withValue(saved, ["integrations", id], saved.integrations?.[id] ?? blankOf(settings)),
    [id, settings],
  );
  const disconnect = useQuickEdit({
    done: t("Интеграция отключена", "Disconnected"),
    onDone: () => navigate("/settings/integrations"),
  });

  function withoutIt(document: WrittenDocument): WrittenDocument {
    const own = document.functions?.filter(
      (entry) => !entry.http && functions.some(({ name }) => name === (entry.use ?? entry.name)),
    );
    return withValue(withoutEntries(document, own?.map(({ name }) => name) ?? []), ["integrations", id], undefined);
  }

  return (
    <Editor title={title[language]} start={start} createLabel={isSaved ? undefined : t("Подключить", "Connect")}>
      <Section title={title[language]} about={summary[language]}>
        <SchemaFields schema={settings} path={["integrations", id]} />
        <EditedCheck kind="integrations" name={id} />
      </Section>
      {functions.length > 0 && (
        <Section
          title={t("Функции этой интеграции", "Its functions")}
          about={t("Бот пользуется только добавленными.", "The bot uses only those that are added.")}
        >
          <ReadyFunctions functions={functions} />
        </Section>
      )}
      {isSaved && (
        <ConfirmButton
          w="fit-content"
          label={t("Отключить интеграцию", "Disconnect")}
          text={t(
            "Её функции пропадут у бота. Уже сделанные записи, заявки и платежи останутся.",
            "The bot loses its functions. Bookings, leads and payments made so far are kept.",
          )}
          onConfirm={() => disconnect.mutate(withoutIt)}
        />
      )}
    </Editor>
  );
}

export function Integrations() {
  const { item } = useParams();
  const catalog = useApi("GET /api/bots/:bot/catalog", { bot: useBot().id });
  return (
    <Loaded query={catalog}>
      {({ integrations }) => {
        const open = integrations.find(({ id }) => id === item);
        if (open) return <Integration {...open} />;
        return (
          <div className="cards">
            <IntegrationCards integrations={integrations} />
          </div>
        );
      }}
    </Loaded>
  );
}
