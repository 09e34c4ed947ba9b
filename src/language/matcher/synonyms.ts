import { words } from "../words.ts";
import { type Term, termOf } from "./lexicon.ts";

// Everyday words that mean one thing to any bot. They also let an English function name speak for itself.
const GROUPS = [
  "отменить отмена отменяет аннулировать отказаться откажусь болдырмау болдырмаңыз тарту тартамын cancel",
  "удалить убрать убери стереть сотри жою жой delete remove erase",
  "создать оформить оформлять сделать жасау жаса рәсімдеу create make place",
  "добавить внести қосу қос add",
  "изменить поменять сменить исправить өзгерту ауыстыру change update edit modify",
  "перенести перенос передвинуть сдвинуть ауыстыру reschedule move postpone",
  "показать покажи посмотреть список перечисли көрсету тізім show list view",
  "найти найди поиск искать ищу іздеу табу find search",
  "отправить прислать пришли выслать вышли скинуть жіберу send",
  "купить куплю покупка приобрести сатып buy purchase",
  "оплатить заплатить платеж төлеу төлем pay payment",
  "вернуть верните возврат қайтару return refund",
  "записаться запишите запись забронировать бронь жазылу брондау book reserve appointment",
  "цена стоит стоимость почем прайс баға бағасы тұрады price cost",
  "статус состояние мәртебе күйі status state",
  "помощь помочь помогите справка көмек help",
  "оператор человек сотрудник менеджер қызметкер operator human agent manager",
].map((group) => words(group).map(termOf));

const groupsByStem = new Map<string, Term[]>();
for (const group of GROUPS) {
  for (const { stem } of group) groupsByStem.set(stem, [...(groupsByStem.get(stem) ?? []), ...group]);
}

export const synonymsOf = (term: Term): readonly Term[] => groupsByStem.get(term.stem) ?? [];
