import { explainFailure } from "../explain-failure.ts";
import { defineIntegration } from "../port.ts";
import { checkFunction, collectFunction } from "./collect.ts";
import { kaspi } from "./kaspi.ts";
import { Ledger } from "./ledger.ts";
import { type PricedItem, priceListOf } from "./price-list.ts";
import { refundFunction } from "./refund.ts";
import { paymentsSettings } from "./settings.ts";
import { yookassa } from "./yookassa.ts";

const PREVIEW_ROWS = 500;

function describePrices(items: PricedItem[]): string {
  const problems = items.flatMap(({ problem }) => problem ?? []);
  const count = `Позиций с ценой: ${items.length - problems.length}.`;
  return problems.length > 0 ? `${count} Нельзя оплатить: ${problems.length}, например ${problems[0]}.` : count;
}

export default defineIntegration({
  title: { ru: "Оплата", en: "Payments" },
  summary: {
    ru: "Ссылки на оплату ЮKassa и счета Kaspi (неофициально, через ApiPay.kz), проверка оплаты и возвраты.",
    en: "YooKassa links and Kaspi invoices (unofficial, through ApiPay.kz), with verification and refunds.",
  },
  settings: paymentsSettings,
  async connect({ provider: settings, priceList: path, priceColumn: column }, host) {
    const provider = settings.type === "kaspi" ? kaspi(settings, host.network) : yookassa(settings, host.network);
    const ledger = new Ledger(provider, host);
    const priceList = path ? priceListOf(host.files, { path, column, currency: provider.currency }) : undefined;

    async function test(): Promise<string> {
      const prices = priceList && describePrices(await priceList());
      const hook = host.webhookUrl && `Адрес для уведомлений: ${host.webhookUrl}`;
      return [await provider.test(), prices, hook].filter(Boolean).join("\n");
    }

    return {
      functions: [collectFunction(ledger, priceList), checkFunction(ledger), refundFunction(ledger)],
      jobs: ledger.jobs,
      webhook: ledger.webhook,
      test: () => test().catch(explainFailure),
      preview:
        priceList &&
        (async () => ({
          columns: ["Название", "Цена", "Источник"],
          rows: (await priceList())
            .slice(0, PREVIEW_ROWS)
            .map(({ name, amount, problem, source }) => [name, problem ?? String(amount), source]),
        })),
    };
  },
});
