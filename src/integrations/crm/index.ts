import { explainFailure } from "../explain-failure.ts";
import { defineIntegration } from "../port.ts";
import { amocrm } from "./amocrm.ts";
import { bitrix24 } from "./bitrix24.ts";
import { crmFunctions } from "./functions.ts";
import { type Crm, stageNamed } from "./port.ts";
import { crmSettings } from "./settings.ts";

async function testCrm(crm: Crm, statuses: string[]): Promise<string> {
  const stages = await crm.stages();
  for (const status of statuses) stageNamed(stages, status);
  return `${crm.title}: подключено. Этапы: ${stages.map(({ name }) => name).join(", ")}.`;
}

export default defineIntegration({
  title: { ru: "Заявки и CRM", en: "Leads and CRM" },
  summary: {
    ru: "Заявки клиентов во встроенном списке, Битрикс24 или amoCRM.",
    en: "Clients' requests in a built-in list, Bitrix24 or amoCRM.",
  },
  settings: crmSettings,
  async connect({ store, statuses }, { network, document }) {
    let crm: Crm | undefined;
    if (store.type === "bitrix24") crm = bitrix24(store, network);
    if (store.type === "amocrm") crm = amocrm(store, network);
    const setsStatuses = document.functions.some(({ name, use }) => (use ?? name) === "update_status");
    return {
      functions: crmFunctions(statuses, crm),
      test: async () =>
        crm
          ? testCrm(crm, setsStatuses ? statuses : []).catch(explainFailure)
          : "Заявки хранятся во встроенном списке.",
    };
  },
});
