export interface ClaimContext {
  functions: readonly { name: string; description: string; effect?: "read" | "write"; claims?: readonly string[] }[];
  calls: readonly { name: string; ok: boolean; earlier?: boolean; arguments?: unknown; result?: unknown }[];
}

export interface UnbackedClaim {
  sentence: string;
  likelyFunction?: string;
}

export function findUnbackedClaims(_reply: string, _context: ClaimContext): UnbackedClaim[] {
  return [];
}
