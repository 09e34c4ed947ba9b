import { Burger, Button, Drawer, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconLock, IconMapOff } from "@tabler/icons-react";
import { lazy, useEffect } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { useApi } from "../api/hooks.ts";
import { PageBoundary } from "../parts/page-boundary.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { t } from "../words/language.ts";
import { Banners } from "./banners.tsx";
import { Bell } from "./bell.tsx";
import { BotContext, useBot } from "./context.ts";
import { Navigation, sectionAt } from "./navigation.tsx";

const Dialogs = lazy(() => import("../pages/dialogs/dialogs.tsx"));
const TestChat = lazy(() => import("../pages/test-chat/test-chat.tsx"));
const Functions = lazy(() => import("../pages/functions/functions.tsx"));
const Catalog = lazy(() => import("../pages/functions/catalog.tsx"));
const FunctionPage = lazy(() => import("../pages/functions/function-page.tsx"));
const NewFunction = lazy(() => import("../pages/functions/new-function.tsx"));
const Logs = lazy(() => import("../pages/logs/logs.tsx"));
const Overview = lazy(() => import("../pages/overview/overview.tsx"));
const Records = lazy(() => import("../pages/records/records.tsx"));
const Settings = lazy(() => import("../pages/settings/settings.tsx"));

const SUMMARY_EVERY_MS = 30_000;

function Pages() {
  const { checklist, scopes } = useBot();
  const home = checklist.firstDialog || !scopes.includes("settings:write") ? "/dialogs" : "/test-chat";
  const section = sectionAt(useLocation()[0]);
  if (section && !scopes.includes(section.needs)) {
    return (
      <Empty
        icon={IconLock}
        title={t("Этот раздел вам недоступен", "This section is closed to you")}
        text={t("Доступ выдаёт владелец бота.", "The bot's owner grants access.")}
      />
    );
  }
  return (
    <Switch>
      <Route path="/dialogs/:dialog?" component={Dialogs} />
      <Route path="/test-chat" component={TestChat} />
      <Route path="/functions" component={Functions} />
      <Route path="/catalog" component={Catalog} />
      <Route path="/new-function" component={NewFunction} />
      <Route path="/functions/:name/:tab?" component={FunctionPage} />
      <Route path="/logs" component={Logs} />
      <Route path="/overview" component={Overview} />
      <Route path="/records/:collection?" component={Records} />
      <Route path="/settings/:section?/:item?" component={Settings} />
      <Route path="/">
        <Redirect to={home} replace />
      </Route>
      <Route>
        <Empty
          icon={IconMapOff}
          title={t("Такой страницы нет", "There is no such page")}
          text={t("Выберите раздел в меню.", "Choose a section in the menu.")}
        />
      </Route>
    </Switch>
  );
}

export default function BotShell({ id }: { id: string }) {
  const summary = useApi("GET /api/bots/:bot", { bot: id }, { pollMs: () => SUMMARY_EVERY_MS });
  const [isMenuOpen, menu] = useDisclosure();
  const [here] = useLocation();
  useEffect(() => {
    if (here) document.getElementById("main")?.scrollTo(0, 0);
  }, [here]);
  return (
    <>
      <Loaded query={summary}>
        {(bot) => (
          <BotContext value={bot}>
            <div className="shell">
              <Button
                component="a"
                href="#main"
                className="skip-link"
                pos="fixed"
                top={8}
                left={8}
                style={{ zIndex: 9 }}
              >
                {t("К содержимому", "Skip to content")}
              </Button>
              <div className="sidebar">
                <Navigation bell={<Bell />} />
              </div>
              <header className="topbar">
                <Burger size="sm" opened={isMenuOpen} onClick={menu.toggle} aria-label={t("Меню", "Menu")} />
                <Text fw={600} flex={1} truncate>
                  {bot.name}
                </Text>
                <Bell />
              </header>
              <Drawer opened={isMenuOpen} onClose={menu.close} size={280} title="Sdelano">
                <Navigation onNavigate={menu.close} />
              </Drawer>
              <main id="main" className="main" tabIndex={-1}>
                <Banners />
                <PageBoundary key={here.split("/")[1]}>
                  <Pages />
                </PageBoundary>
              </main>
            </div>
          </BotContext>
        )}
      </Loaded>
      {summary.isLoadingError && (
        <Button component={Link} href="~/bots" variant="subtle" mx="md">
          {t("Все боты", "All bots")}
        </Button>
      )}
    </>
  );
}
