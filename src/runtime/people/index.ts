import type { FeatureFactory } from "../feature.ts";
import { channelAlerts } from "./alerts/channels.ts";
import { digests } from "./alerts/digest.ts";
import { failingFunctions } from "./alerts/failing-functions.ts";
import { mailAlerts } from "./alerts/mail.ts";
import { paymentAlerts } from "./alerts/payments.ts";
import { unansweredAlerts } from "./alerts/unanswered.ts";
import { managersGroups } from "./groups.ts";
import { handOvers } from "./operators/hand-overs.ts";
import { staffChat } from "./operators/staff-chat.ts";
import { unknownOutcomes } from "./operators/unknown-outcomes.ts";
import { roster } from "./roster.ts";
import { followUps } from "./timers/follow-ups.ts";
import { reminders } from "./timers/reminders.ts";

const OPERATORS = [roster, managersGroups, staffChat, handOvers, unknownOutcomes];
const ALERTS = [failingFunctions, unansweredAlerts, paymentAlerts, channelAlerts, digests, mailAlerts];

export const PEOPLE_FEATURES: FeatureFactory[] = [...OPERATORS, ...ALERTS, reminders, followUps];
