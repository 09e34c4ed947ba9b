import { checkDocument, DocumentError, suggest } from "../bot/problems.ts";
import { INTEGRATIONS } from "./catalog.ts";
import type { Connection, IntegrationHost } from "./port.ts";

export async function closeConnections(connections: ReadonlyMap<string, Connection>): Promise<void> {
  await Promise.all([...connections.values()].map((connection) => connection.close?.()));
}

/** Sets up each integration that a document configures. */
export async function connectIntegrations(
  configured: Record<string, unknown>,
  hostFor: (id: string) => IntegrationHost,
): Promise<Map<string, Connection>> {
  const connections = new Map<string, Connection>();
  try {
    for (const [id, settings] of Object.entries(configured)) {
      const path = ["integrations", id];
      const load = Object.hasOwn(INTEGRATIONS, id) ? INTEGRATIONS[id] : undefined;
      if (!load)
        throw new DocumentError([{ path, message: `unknown integration; ${suggest(id, Object.keys(INTEGRATIONS))}` }]);
      const { default: integration } = await load();
      connections.set(
        id,
        await integration.connect(checkDocument(integration.settings, settings ?? {}, path), hostFor(id)),
      );
    }
  } catch (error) {
    await closeConnections(connections);
    throw error;
  }
  return connections;
}
