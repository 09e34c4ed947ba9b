import { z } from "zod";

const channelSchema = z.strictObject({
  token: z.string().min(1),
  baseUrl: z.string().optional(),
  proxy: z.string().optional(),
  mode: z.enum(["webhook", "polling"]).optional(),
  rate: z
    .strictObject({ perSecond: z.number().positive().optional(), perChatPerSecond: z.number().positive().optional() })
    .optional(),
  /** Answer people who mention the bot in a group, each in a dialog of their own. */
  answerMentions: z.boolean().default(false),
});

export const channelsSchema = z.strictObject({ max: channelSchema.optional(), telegram: channelSchema.optional() });

export type ChannelSettings = z.output<typeof channelSchema>;
export type ChannelName = keyof z.output<typeof channelsSchema>;
