import { z } from "zod";

const staffSchema = z.strictObject({
  user: z.string().regex(/^[a-z]+:\S+$/, 'write the messenger and the id in quotes, like "max:42"'),
  name: z.string().optional(),
  role: z.string().min(1).default("admin"),
  alerts: z.boolean().default(false),
});

/** The keys of a bot document that concern the people behind the bot. */
export const peopleKeys = {
  staff: z.array(staffSchema).default([]),
};

export type StaffMember = z.output<typeof staffSchema>;
