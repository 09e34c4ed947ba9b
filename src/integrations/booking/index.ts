import { UserError } from "../../bot/problems.ts";
import { offsetAt } from "../../language/when/calendar.ts";
import { explainFailure } from "../explain-failure.ts";
import { defineIntegration, type IntegrationHost } from "../port.ts";
import { aboutFunctions } from "./about.ts";
import { recheck } from "./appointment.ts";
import { bookingFunctions } from "./functions.ts";
import { workingLanes } from "./hours.ts";
import type { Schedule } from "./port.ts";
import { previewSchedule, testSchedule } from "./preview.ts";
import { type BookingSettings, bookingSettings } from "./settings.ts";

async function openSchedule(settings: BookingSettings, host: IntegrationHost): Promise<Schedule> {
  const { store } = settings;
  if (store.type === "sheets") return (await import("./sheet/index.ts")).sheetSchedule(settings, store, host);
  if (store.type === "calendar") return (await import("./calendar.ts")).calendarSchedule(settings, store, host);
  return { lanes: async (dates) => workingLanes(settings, dates) };
}

/** All of Kazakhstan moved to UTC+5 in March 2024. With older zone data, every visit there would be an hour off. */
function checkZoneData(timezone: string): void {
  if (/^Asia\/(Almaty|Qostanay)$/.test(timezone) && offsetAt(Date.UTC(2024, 5), timezone) !== 5 * 60) {
    throw new UserError(`This Node.js has outdated time zone data for ${timezone}; update Node.js`);
  }
}

export default defineIntegration({
  title: { ru: "Запись клиентов", en: "Booking" },
  summary: {
    ru: "Свободное время, запись, перенос и отмена: во встроенном расписании, Google Таблице или Google Календаре.",
    en: "Free times, booking, moving and cancelling, in a built-in schedule, Google Sheets or Google Calendar.",
  },
  settings: bookingSettings,
  async connect(settings, host) {
    checkZoneData(host.document.timezone);
    const desk = { settings, schedule: await openSchedule(settings, host) };
    return {
      functions: [...bookingFunctions(desk), ...aboutFunctions(settings)],
      recheck: (appointment, language) => recheck(desk, host, appointment, language),
      test: () => testSchedule(desk, host).catch(explainFailure),
      preview: () => previewSchedule(desk, host).catch(explainFailure),
    };
  },
});
