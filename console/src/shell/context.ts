import { createContext, use, useMemo } from "react";
import type { Account, BotSummary, Scope } from "../api/types.ts";
import { clockIn } from "../words/format.ts";

export const AccountContext = createContext<Account | undefined>(undefined);
export const BotContext = createContext<BotSummary | undefined>(undefined);

export const useAccount = () => use(AccountContext) as Account;
export const useBot = () => use(BotContext) as BotSummary;
export const useMay = (scope: Scope) => useBot().scopes.includes(scope);

export function useClock() {
  const { timezone } = useBot();
  return useMemo(() => clockIn(timezone), [timezone]);
}

/** "~" makes an address absolute; without it, an address is within the open bot. */
export const botAddress = (id: string, page = "") => `~/bots/${encodeURIComponent(id)}${page}`;
export const dialogAddress = (id: string, seq?: number) =>
  `/dialogs/${encodeURIComponent(id)}${seq ? `?event=${seq}` : ""}`;
export const functionAddress = (name: string) => `/functions/${encodeURIComponent(name)}`;
