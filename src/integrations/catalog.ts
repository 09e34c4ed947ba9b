import type { Integration } from "./port.ts";

/** The integrations by their key in a bot document. Each is loaded only when a bot uses it. */
export const INTEGRATIONS: Record<string, () => Promise<{ default: Integration }>> = {
  booking: () => import("./booking/index.ts"),
  sheets: () => import("./sheets/index.ts"),
  crm: () => import("./crm/index.ts"),
  payments: () => import("./payments/index.ts"),
  knowledge: () => import("./knowledge/index.ts"),
  python: () => import("./python/index.ts"),
  mcp: () => import("./mcp/index.ts"),
};
