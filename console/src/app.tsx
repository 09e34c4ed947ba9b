import { lazy } from "react";
import { Route, Switch } from "wouter";
import { useApi } from "./api/hooks.ts";
import { PageBoundary } from "./parts/page-boundary.tsx";
import { Loaded } from "./parts/states.tsx";
import { AccountContext } from "./shell/context.ts";

const Join = lazy(() => import("./pages/sign-in/join.tsx"));
const SignIn = lazy(() => import("./pages/sign-in/sign-in.tsx"));
const Bots = lazy(() => import("./pages/bots/bots.tsx"));
const BotShell = lazy(() => import("./shell/bot-shell.tsx"));

export function App() {
  const session = useApi("GET /api/session", {});
  return (
    <PageBoundary>
      <Loaded query={session}>
        {({ account, needsSetup }) => (
          <Switch>
            <Route path="/setup">
              <Join isFirstRun account={account} />
            </Route>
            <Route path="/join">
              <Join account={account} />
            </Route>
            <Route>
              {account ? (
                <AccountContext value={account}>
                  <Switch>
                    <Route path="/bots/:bot" nest>
                      {({ bot }) => <BotShell key={bot} id={bot} />}
                    </Route>
                    <Route>
                      <Bots />
                    </Route>
                  </Switch>
                </AccountContext>
              ) : (
                <SignIn needsSetup={needsSetup} />
              )}
            </Route>
          </Switch>
        )}
      </Loaded>
    </PageBoundary>
  );
}
