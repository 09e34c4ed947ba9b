import type { FeatureFactory } from "../feature.ts";

export const PEOPLE_FEATURES: FeatureFactory[] = [];
