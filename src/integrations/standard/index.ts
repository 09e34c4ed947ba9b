import type { BotFunction } from "../../functions/function.ts";

/** The platform's own functions. They need no settings, and any bot may list them. */
export const STANDARD_FUNCTIONS: BotFunction[] = [];
