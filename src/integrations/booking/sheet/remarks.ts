import type { Tab } from "../../google/grid.ts";
import type { Slot } from "./layout.ts";
import { asTable, unreadDate } from "./table-slots.ts";

interface Expected {
  journal: boolean;
  /** How many are on the staff. */
  people: number;
  today: string;
}

/** What could not be understood on a tab, in words for the owner. `slots` are those that were read from it. */
export function remarksOn(tab: Tab, slots: Slot[], { journal, people, today }: Expected): string[] {
  const table = asTable(tab);
  const unread = table && unreadDate(table, today);
  const remarks: string[] = [];
  if (unread) remarks.push(`не читается дата в ячейке ${unread}, проверьте её`);
  if (journal && !table) remarks.push("нет заголовков «Дата», «Время» и «Клиент», лист пропущен");
  if (people > 1 && table && !table.fields.includes("staff")) {
    remarks.push("нет столбца «Мастер» или «Сотрудник», поэтому не видно, к кому запись");
  }
  if (!journal && slots.length === 0) remarks.push("не найдены даты и время, лист пропущен");
  if (!journal && table && !slots.some(({ free }) => free)) {
    remarks.push("нет свободных строк; если это журнал, включите «Это журнал»");
  }
  return remarks.map((remark) => `Лист «${tab.title}»: ${remark}.`);
}
