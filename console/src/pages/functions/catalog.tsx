import { useApi } from "../../api/hooks.ts";
import { Page, Section } from "../../parts/page.tsx";
import { Loaded } from "../../parts/states.tsx";
import { useBot } from "../../shell/context.ts";
import { language, t } from "../../words/language.ts";
import { IntegrationCards, LinkCard } from "../settings/integration-cards.tsx";
import { ReadyFunctions } from "./ready-functions.tsx";
import { FUNCTIONS, OWN_API } from "./status.tsx";

export default function Catalog() {
  const catalog = useApi("GET /api/bots/:bot/catalog", { bot: useBot().id });
  return (
    <Page title={t("Каталог функций", "Function catalogue")} back={FUNCTIONS}>
      <Loaded query={catalog}>
        {({ standard, integrations }) => (
          <>
            <div className="cards">
              <IntegrationCards integrations={integrations.filter(({ connected }) => !connected)} />
              <LinkCard
                href="/new-function"
                title={OWN_API}
                text={t(
                  "Запрос к вашей системе. Настраивается в форме, без кода.",
                  "A request to your own system, set up in a form with no code.",
                )}
              />
            </div>
            {integrations
              .filter(({ connected }) => connected)
              .map(({ id, title, summary, functions }) => (
                <Section key={id} title={title[language]} about={summary[language]}>
                  <ReadyFunctions functions={functions} />
                </Section>
              ))}
            <Section
              title={t("Стандартные", "Standard")}
              about={t("Им не нужна настройка.", "These need no setting up.")}
            >
              <ReadyFunctions functions={standard} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
