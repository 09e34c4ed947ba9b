import { z } from "zod";

/** The most reminders that one booking can have. */
export const MAX_REMINDERS = 4;

const staffSchema = z.strictObject({
  user: z.string().regex(/^[a-z]+:\S+$/, 'write the messenger and the id in quotes, like "max:42"'),
  name: z.string().optional(),
  role: z.string().min(1).default("admin"),
  alerts: z.boolean().default(false),
});

const operatorsSchema = z.strictObject({
  /** The roles that get hand-overs and may answer clients. The default is every member of staff. */
  roles: z.array(z.string()).optional(),
  /** The managers' group, for those who know its id. A link code posted in the group does the same. */
  group: z
    .string()
    .regex(/^(max|telegram):-\d+$/, 'write the messenger and the group\'s id in quotes, like "telegram:-1001234"')
    .optional(),
  /** How long the bot stays silent after an operator's reply. */
  pauseMinutes: z.number().positive().max(10_080).default(30),
  /** How long a client waits for an operator before being told that nobody has answered. */
  waitMinutes: z.number().positive().max(1440).default(10),
});

const address = z.string().regex(/^([^\s@,;<>]+@[^\s@,;<>]+|\$\{\w+\})$/, "write one address, like owner@example.ru");

const emailSchema = z.strictObject({
  to: z.preprocess((to) => (typeof to === "string" ? to.trim().split(/[\s,;]+/) : to), z.array(address).min(1).max(20)),
  /** The default is `user` when that is an address, as most providers demand. */
  from: address.optional(),
  host: z.string().regex(/^[^\s/]+$/, "write the server's name alone, like smtp.yandex.ru"),
  port: z.int().min(1).max(65_535).default(465),
  user: z.string().optional(),
  password: z.string().optional(),
});

const timeOfDay = z
  .string()
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'write a time in quotes, like "21:00"')
  .overwrite((time) => time.padStart(5, "0"));

const remindersSchema = z.strictObject({
  /** When to remind a client of a booking. An empty list sends none. */
  hoursBefore: z.array(z.number().positive().max(720)).max(MAX_REMINDERS).default([24, 2]),
  /** Messages to a client who has gone silent, each counted from the one before. */
  followUps: z
    .array(z.strictObject({ afterMinutes: z.number().min(1).max(43_200), text: z.string().min(1).optional() }))
    .max(5)
    .default([]),
  quietHours: z
    .union([z.literal(false), z.strictObject({ from: timeOfDay, to: timeOfDay })], {
      error: 'write { from: "21:00", to: "09:00" }, or false for none',
    })
    .default({ from: "21:00", to: "09:00" }),
});

/** The keys of a bot document that concern the people behind the bot. */
export const peopleKeys = {
  staff: z.array(staffSchema).default([]),
  operators: operatorsSchema.prefault({}),
  alerts: z.strictObject({ email: emailSchema.optional() }).default({}),
  reminders: remindersSchema.prefault({}),
};

export type StaffMember = z.output<typeof staffSchema>;
export type EmailSettings = z.output<typeof emailSchema>;
