import type { FeatureFactory } from "../feature.ts";
import { roster } from "./roster.ts";

export const PEOPLE_FEATURES: FeatureFactory[] = [roster];
