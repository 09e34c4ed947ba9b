import { z } from "zod";
import { spoken } from "../../functions/formats.ts";
import type { Desk } from "./availability.ts";

/** Past this many, names would cost more in every request than the rare round that lists them. */
const MAX_LISTED = 30;

const text = (description: string, most = 200) => z.string().trim().max(most).describe(description).optional();
const when = (description: string) => z.string().max(200).meta({ format: "when", asSaid: true, description });
const listing = (items: string[]) => (items.length > 0 && items.length <= MAX_LISTED ? `: ${items.join(", ")}` : "");

/** A business is asked only about what it has: a restaurant has no services, and a salon no party size. */
function only<Field extends z.ZodType, Name extends string>(applies: unknown, name: Name, field: Field) {
  return (applies ? { [name]: field } : {}) as Record<Name, Field>;
}

export function bookingParameters({ settings, schedule }: Desk) {
  const { staff, tables, services, currency } = settings;
  const hasServices = services.length > 0 || schedule.describesItself;
  const hasPeople = staff.length + tables.length > 0 || schedule.describesItself;
  const person = `${tables.length > 0 ? "Столик" : "К кому"}, если клиент назвал`;
  const priced = services.map(
    ({ name, minutes, price }) => `${name} (${minutes} мин${price === undefined ? "" : `, ${price} ${currency}`})`,
  );
  const guests = z.int().min(1).max(1000).describe("Сколько гостей");
  const moment = when("День и время словами клиента, например «завтра в 14:00». Дату не вычисляй");
  const booking = when("Какая запись, если их несколько: её день или время").optional();
  return {
    check: z.object({
      when: when("День словами клиента, и время, если названо"),
      ...only(hasServices, "service", text(`Услуга${listing(priced)}`)),
      ...only(hasPeople, "with", text(`${person}${listing(staff.map(({ name }) => name))}`)),
      ...only(tables.length, "guests", guests.optional()),
    }),
    make: z.object({
      when: moment,
      ...only(hasServices, "service", text("Услуга")),
      ...only(hasPeople, "with", text(person)),
      ...only(tables.length, "guests", guests),
      name: text("Имя клиента, если назвал", 100),
      phone: spoken.phone("Телефон, если назвал").optional(),
      comment: text("Пожелание, если есть", 500),
    }),
    move: z.object({
      when: when("Новые день и время словами клиента"),
      booking,
      ...only(hasPeople, "with", text(`${person} другого`)),
    }),
    cancel: z.object({ booking }),
  };
}
