import { Anchor, Badge, Paper, TextInput } from "@mantine/core";
import { IconClipboardList } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { Link, Redirect, useParams } from "wouter";
import { api } from "../../api/client.ts";
import { usePages } from "../../api/hooks.ts";
import type { BotRecord } from "../../api/types.ts";
import { WideTable } from "../../parts/data-table.tsx";
import { LinkTabs } from "../../parts/link-tabs.tsx";
import { Page } from "../../parts/page.tsx";
import { Empty, Loaded, More } from "../../parts/states.tsx";
import { useFilters } from "../../parts/use-filters.ts";
import { dialogAddress, useBot, useClock } from "../../shell/context.ts";
import { userName } from "../../words/format.ts";
import { lookUp, t } from "../../words/language.ts";
import { STATUSES, STORES, type Store } from "./stores.ts";

const RECORDS = "GET /api/bots/:bot/records/:collection";
const TABS = Object.fromEntries(Object.entries(STORES).map(([id, { title }]) => [`/records/${id}`, title]));
const TITLE = t("Записи и заказы", "Bookings and orders");

const NO_VISITS = t(
  "С этого дня записей нет. Выберите день раньше.",
  "No bookings from this day on. Choose an earlier one.",
);

function StoreTable({ collection, store, fromDay }: { collection: string; store: Store; fromDay?: string }) {
  const { title, source, columns } = store;
  // A booking's key starts with its date and time.
  const records = usePages(RECORDS, { bot: useBot().id, collection, query: { fromKey: fromDay } });
  const clock = useClock();

  function cellsOf({ key, value, owner, at }: BotRecord) {
    const status = String(value.status ?? "—");
    const [color, label] = lookUp(STATUSES, status) ?? ["indigo", status];
    return [
      ...Object.entries(columns).map(([name, linesOf]) => (
        <span key={name} className="plain-text">
          {linesOf(value, key).filter(Boolean).join("\n")}
        </span>
      )),
      <Badge key="status" color={color} miw="max-content">
        {label}
      </Badge>,
      clock.moment(at),
      owner && (
        <Anchor key="dialog" component={Link} href={dialogAddress(owner)} size="sm">
          {userName(owner)}
        </Anchor>
      ),
    ];
  }

  return (
    <Paper withBorder px="xs" pt={4}>
      <Loaded query={records}>
        {(items) =>
          items.length === 0 ? (
            <Empty
              icon={IconClipboardList}
              title={t("Пока пусто", "Nothing yet")}
              text={fromDay ? NO_VISITS : source}
            />
          ) : (
            <WideTable
              label={title}
              columns={[
                ...Object.keys(columns),
                t("Статус", "Status"),
                t("Изменено", "Changed"),
                t("Диалог", "Dialog"),
              ]}
              rows={items.map(cellsOf)}
            />
          )
        }
      </Loaded>
      <More query={records} />
    </Paper>
  );
}

/** A shop has orders and a salon has bookings, so the page opens on the store that is in use. */
function FirstInUse() {
  const { id: bot } = useBot();
  const ids = Object.keys(STORES);
  const first = useQuery({
    queryKey: ["store in use", bot],
    async queryFn() {
      const pages = await Promise.all(ids.map((collection) => api(RECORDS, { bot, collection, query: { limit: 1 } })));
      return ids.find((_id, place) => pages[place]?.items.length) ?? ids[0];
    },
  });
  return <Loaded query={first}>{(id) => <Redirect to={`/records/${id}`} replace />}</Loaded>;
}

export default function Records() {
  const { collection = "" } = useParams();
  const store = lookUp(STORES, collection);
  const [{ from }, setFilter] = useFilters();
  return (
    <Page title={TITLE} about={t("То, что бот оформил для клиентов.", "What the bot has arranged for clients.")}>
      <LinkTabs label={TITLE} tabs={TABS} />
      {collection === "bookings" && (
        <TextInput
          type="date"
          maw={320}
          label={t("Расписание с даты", "Schedule from")}
          description={t(
            "С датой записи идут по времени визита, без неё — свежие сверху.",
            "With a date, visits are in order. Without one, the latest change is first.",
          )}
          max="9999-12-31"
          value={from ?? ""}
          onChange={({ target }) => setFilter("from", target.value)}
        />
      )}
      {store ? <StoreTable key={collection} collection={collection} store={store} fromDay={from} /> : <FirstInUse />}
    </Page>
  );
}
