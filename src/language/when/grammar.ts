export type DayPart = "morning" | "daytime" | "evening" | "night" | "ofnight" | "tonight" | "lunch" | "am" | "pm";

export interface Clock {
  hour: number;
  /** Added to the hour once its half of the day is known: «без четверти шесть» is 6 and -15. */
  minutes: number;
  /** Written as on a 24-hour clock, so it needs no part of the day. */
  digital?: boolean;
  /** «после 18:00», "before noon": a bound, not the time itself. */
  bound?: "after" | "until";
}

/** All that a phrase states. Whatever is stated twice must agree. */
export interface Facts {
  dates: { day: number; month?: number; year?: number }[];
  weekdays: { weekday: number; which?: string }[];
  /** From today or now. */
  offsets: { unit: string; count: number }[];
  /** «на следующей неделе» is week, 1. */
  periods: { unit: string; ahead: number }[];
  clocks: Clock[];
  parts: DayPart[];
  /** What no rule could read. */
  rest: string;
}

/** A pattern over whole tokens, and its replacement, or what it adds to the facts. `false` leaves the tokens. */
type Rule = [pattern: string, action: string | ((facts: Facts, ...groups: string[]) => unknown)];

const N = "(\\d{1,2})";
const COUNT = "(\\d{1,3}(?:\\.5)?)";
const YEAR = "(?: (?:at )?(20\\d\\d)(?:th)?(?: year)?)?";
const AT = "(?:(?:at|for) )?";
const PART = "(?:morning|daytime|ofday|evening|night|ofnight|tonight|am|pm)";
const BOUND = "(?:(after|until) )?";
const UNIT = "(minute|hour|day|week|month)";

const fullYear = (year?: string) => (year ? Number(year.padStart(4, "20")) : undefined);
const date = (facts: Facts, day?: string, month?: string, year?: string) =>
  facts.dates.push({ day: Number(day), month: month ? Number(month) : undefined, year: fullYear(year) });
const clock = (facts: Facts, hour?: string, minutes = 0, more: Partial<Clock> = {}) =>
  Math.abs(minutes) < 60 && facts.clocks.push({ hour: Number(hour), minutes, ...more });
const offset = (facts: Facts, unit: string, count: number) => facts.offsets.push({ unit, count });
const inBaseUnit = (unit: string) => ({ hour: ["minute", 60] as const, week: ["day", 7] as const })[unit] ?? [unit, 1];
const AHEAD: Record<string, number> = { last: -1, this: 0, next: 1 };
const boundOf = (word?: string) => word as Clock["bound"];

/** Brings the three languages' ways of saying one thing to one form. */
const REWRITES: Rule[] = [
  // «Около 20 января» is no single day, while «около 15:00» is a time to book.
  ["near (?:\\d+th|(?:\\d+ )?month\\d+|weekday\\d)", "doubt"],
  ["(?:at )?near", "at"],
  ["week and (\\d+) ofday", "week $1 day"],
  ["^and|in(?= at| for)|and(?= half)|(?<=hour |week )and", ""],
  ["any weekday\\d|within \\d+ ofday after", "doubt"],
  // «Бесінші күні» is Friday as often as the 5th.
  ["(?<!month\\d* )[1-7]th day", "doubt"],
  ["(?:at |for )?(?:any|whole day)|at during ofday", ""],
  ["deadline (?=\\d+(?!th| month)|noon)(\\S+)", "at $1"],
  ["midday toward", "lunch"],
  ["toward", ""],
  ["night for|last weekday\\d (?:this|next|last)", "doubt"],
  ["(\\d+) 7 since later", "$1 week since later"],
  ["daytime meal since later", "daytime"],
  ["^after (\\d+ (?:minute|day|week)|[1-5] hour)$", "within $1"],
  ["(minute|hour|ofday) within (\\d+)(?! minute| hour| day)", "within $2 $1"],
  // «Через сутки» may name the hour as well as the day, unless the hour is given.
  ["^(?:within \\d+ |within |\\d+ )fullday(?: since later)?$", "doubt"],
  ["(\\d+) ofday ago", "$1 day ago"],
  ["(?<!\\d )(hour|day|week|month) ago", "1 $1 ago"],
  // A bare «через день» is left unread: it is the day after tomorrow to some.
  ["within fullday|in day", "within 1 day"],
  ["fullday", "day"],
  ["(?:in|within) (?:1 )?year|1 year since later", "within 12 month"],
  ["([1-5]th) (weekday\\d)", "$1 doubt $2"],
  ["(\\d\\d?) (0\\d|1[0-2]) (20\\d\\d)", "$1.$2.$3"],
  ["(\\d),5(?= hour)", "$1.5"],
  ["(?:day )?after today\\+1|today\\+1 since later day|beyond day", "today+2"],
  ["(today\\+\\d|weekday\\d|\\d+/\\d+) day", "$1"],
  ["(?:from )?andhalf", "andhalf"],
  ["(\\d+) (?:andhalf|half) hour|(\\d+) hour half", "$1$2.5 hour"],
  ["(?:half|halfto) hour", "30 minute"],
  ["(?<!less )quarter hour", "15 minute"],
  ["(in|within) hour (?:half|andhalf)", "$1 90 minute"],
  ["(in|within) (hour|week|month|minute)", "$1 1 $2"],
  ["(in|within) ofday (\\d+)", "$1 $2 day"],
  ["((?:in|within) \\d+) ofday", "$1 day"],
  ["(?<!\\d )(hour|week|month) (since later|from now|from today\\+\\d)", "1 $1 $2"],
  [`((?:${COUNT} ${UNIT} )+)(?:since later|from now|later)`, "within $1"],
  [`${COUNT} (day|week) from (today\\+\\d)`, "within $1 $2 $3 onward"],
  ["high midday", "noon"],
  ["midday(?= (?:hour )?\\d)", "daytime"],
  ["midday since later|after (?:lunch|noon)|secondhalf halfto ofday", "daytime"],
  ["midday earlier|until (?:lunch|noon)|firsthalf halfto ofday", "morning"],
  ["night half|andhalf night", "midnight"],
  ["this (morning|daytime|evening|night)", "today+0 $1"],
  ["(?:in|at|for|from) (morning|daytime|evening|night|ofnight|lunch)", "$1"],
  ["(?:in|at|for) (?=month\\d|next|this|last|coming|weekday\\d|today)(\\S+)", "$1"],
  ["later (?=today)(\\S+)", "$1"],
  ["(?:this )?coming", "coming"],
  ["quarter", "15 minute"],
  ["noon", "12:00"],
  ["hour (?:at|for) (\\d{1,2})", "at $1"],
  ["(at|for|less \\d+(?: minute)?|after|until) hour(?! \\d)", "$1 1 hour"],
  ["(?<!\\d )hour (ofday|night|ofnight)", "1 hour $1"],
  ["at ([01]\\d|2[0-3])([0-5]\\d)(?! year)", "at $1:$2"],
  ["at (\\d)([0-5][05])|(\\d\\d?)([0-5][05])(?= am| pm)", "at $1$3:$2$4"],
];

const RULES: Rule[] = [
  [
    `(?:in|within) ${COUNT} ${UNIT}(?: (\\d+) (minute|day)(?! \\d+th| past| to| left))?(?: today\\+(\\d) onward)?`,
    (facts, count, unit = "", more, smaller, from) => {
      const [base, size] = inBaseUnit(unit);
      const total = Number(count) * size + Number(more ?? 0) + Number(from ?? 0);
      return (smaller ?? base) === base && Number.isInteger(total) && offset(facts, base, total);
    },
  ],
  [
    `(\\d{1,3}) ${UNIT} ago`,
    (facts, count, unit = "") => {
      const [base, size] = inBaseUnit(unit);
      return offset(facts, base, -Number(count) * size);
    },
  ],
  ["today([+-]\\d)", (facts, days) => offset(facts, "day", Number(days))],
  [
    "(last|this|next) (week|month|year)",
    (facts, which = "", unit = "") => facts.periods.push({ unit, ahead: AHEAD[which] ?? 0 }),
  ],
  [
    "(?:(last|this|next|coming) )?weekday(\\d)",
    (facts, which, day) => facts.weekdays.push({ weekday: Number(day), which }),
  ],

  // «десять минут третьего», «полтретьего»: the hour is named by its end.
  [`${AT}${N} minute ${N}th(?! month\\d| date)`, (facts, minutes, hour) => clock(facts, hour, Number(minutes) - 60)],
  [`${AT}halfto ${N}(?:th)?`, (facts, hour) => clock(facts, hour, -30)],
  [`${AT}less ${N}(?: minute)? ${N}(?: hour)?`, (facts, minutes, hour) => clock(facts, hour, -Number(minutes))],
  [`${AT}less 2([1-9])`, (facts, hour) => clock(facts, hour, -20)],

  [`${AT}(20\\d\\d)[-./]${N}[-./]${N}`, (facts, year, month, day) => date(facts, day, month, year)],
  [`${AT}${N}[-./]${N}[-./](20\\d\\d|\\d\\d)(?: year)?`, date],
  [`${AT}${N}/${N}${YEAR}`, date],
  [
    `(?:(20\\d\\d) year )?month(\\d+)(?: month)? ${N}th(?: day| date)?${YEAR}`,
    (facts, before, month, day, after) => date(facts, day, month, before ?? after),
  ],
  [
    `(?:(20\\d\\d) year )?${AT}(?<!hour )${N}(?:th)?(?: date)? month(\\d+)(?: day| month)?${YEAR}`,
    (facts, before, day, month, after) => date(facts, day, month, before ?? after),
  ],
  [`month(\\d+) ${N}(?! hour| am| pm)(?: day)?${YEAR}`, (facts, month, day, year) => date(facts, day, month, year)],
  [`${AT}(?:month )?${N}(?:th(?: date| day)?| date)|date ${N}th`, (facts, day, other) => date(facts, day ?? other)],

  [`${AT}half (?:past )?${N}`, (facts, hour) => clock(facts, hour, 30)],
  [`${AT}${N}(?: minute)? (?:past|after) ${N}(?::00)?`, (facts, minutes, hour) => clock(facts, hour, Number(minutes))],
  [
    // "5 to 7" and "10 to 11" may as well be from and until.
    `${AT}(?<!from )${N}( minute)? to ${N}(?::00)?`,
    (facts, minutes, unit, hour) =>
      (unit || (Number(minutes) % 5 === 0 && (Number(minutes) > Number(hour) || Number(hour) - Number(minutes) > 6))) &&
      clock(facts, hour, -Number(minutes)),
  ],
  [`(?:hour )?${N} since ${N}(?: minute)? past`, (facts, hour, minutes) => clock(facts, hour, Number(minutes))],
  [`(?:hour )?${N} oclock ${N}(?: minute)? left`, (facts, hour, minutes) => clock(facts, hour, -Number(minutes))],
  [`${AT}(?:hour )?${N} andhalf(?: oclock)?`, (facts, hour) => clock(facts, hour, 30)],
  [`(?:hour )?(\\d{1,2}(?::\\d\\d)?) since later`, "after $1"],
  [`(?:hour )?(\\d{1,2}(?::\\d\\d)?) oclock earlier`, "until $1"],
  [`(at|for|hour) ${N} (\\d[05])(?: minute)?|${N} (\\d[05])(?= oclock| ${PART})`, "at $2$4:$3$5"],
  [`${N} hour ${N} minute`, (facts, hour, minutes) => clock(facts, hour, Number(minutes))],
  [`${N} hour (\\d\\d)|${N} ([0-5][05])`, "$1$3:$2$4"],
  [
    `${AT}${BOUND}(?:hour )?${N}:(\\d\\d)(?::00)?(?: hour)?(?: oclock)?`,
    (facts, bound, hour = "", minutes) =>
      clock(facts, hour, Number(minutes), { bound: boundOf(bound), digital: hour.length === 2 || Number(hour) > 6 }),
  ],
  [
    // «на 2 часа» is as likely how long, so it takes a part of the day or an hour that no visit lasts.
    `(?:at |(after|until) |hour |for (?=[6-9]|\\d\\d))${N}(?: hour)?(?: oclock)?`,
    (facts, bound, hour = "") => clock(facts, hour, 0, { bound: boundOf(bound), digital: hour.startsWith("0") }),
  ],
  [
    `${AT}${N}(?:(?: hour)? oclock|(?: hour)?(?= ${PART}))|(?<=${PART} )${N}|(1\\d|2[0-3]|[7-9]) hour`,
    (facts, ...hours) => clock(facts, hours.find(Boolean)),
  ],
  [`(${PART}|lunch)`, (facts, part) => facts.parts.push(part === "ofday" ? "daytime" : (part as DayPart))],
];

const compile = (rules: Rule[]) =>
  rules.map(([pattern, action]) => ({ pattern: new RegExp(`(?<!\\S)(?:${pattern})(?!\\S)`, "g"), action }));
let compiled: ReturnType<typeof compile> | undefined;

/** Reads a line of token meanings. What a rule has read becomes "|", so that its neighbours do not join. */
export function readFacts(line: string): Facts {
  const facts: Facts = { dates: [], weekdays: [], offsets: [], periods: [], clocks: [], parts: [], rest: "" };
  compiled ??= compile([...REWRITES, ...RULES]);
  let rest = line;
  for (const { pattern, action } of compiled) {
    rest =
      typeof action === "string"
        ? rest.replace(pattern, action).replace("  ", " ").trim()
        : rest.replace(pattern, (match, ...groups) => (action(facts, ...groups.slice(0, -2)) === false ? match : "|"));
  }
  facts.rest = rest.replace(/(?:(?:at|for) )?\|/g, "").trim();
  return facts;
}
