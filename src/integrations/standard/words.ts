import type { Language } from "../../language/language.ts";

/** The standard functions' receipts, and their questions for when an owner has them confirmed. */
export const standardWords = {
  operatorCalled: {
    ru: "Передаю ваш вопрос сотруднику. Он ответит здесь же.",
    kk: "Сұрағыңызды қызметкерге жіберіп жатырмын. Ол осы жерде жауап береді.",
    en: "I'm passing your question to a member of staff. They will answer here.",
  },
  managersTold: {
    ru: "Передаю ваше сообщение менеджерам.",
    kk: "Хабарламаңызды менеджерлерге жіберіп жатырмын.",
    en: "I'm passing your message on to the managers.",
  },
  leftForStaff: {
    ru: "Ваше обращение сохранено для сотрудников, но сейчас никого из них нет на связи, и ответ может занять время.",
    kk: "Өтінішіңіз қызметкерлер үшін сақталды, бірақ қазір ешкім байланыста жоқ, жауап кешігуі мүмкін.",
    en: "Your request is saved for our staff, but nobody is on call now, so an answer may take a while.",
  },
  remindersPaused: {
    ru: "Хорошо, не тороплю. Напишите, когда будет удобно.",
    kk: "Жарайды, асықтырмаймын. Ыңғайлы кезде жазыңыз.",
    en: "All right, no hurry. Write whenever it suits you.",
  },
  goodbye: {
    ru: "Спасибо за обращение! Если что-то понадобится, пишите.",
    kk: "Хабарласқаныңызға рахмет! Бірдеңе керек болса, жазыңыз.",
    en: "Thank you for getting in touch! Write any time you need something.",
  },
  askOperator: { ru: "Позвать сотрудника?", kk: "Қызметкерді шақырайын ба?", en: "Shall I call a member of staff?" },
  askManagers: {
    ru: "Передать это менеджерам?",
    kk: "Мұны менеджерлерге жіберейін бе?",
    en: "Shall I pass this on to the managers?",
  },
  askPause: { ru: "Пока не писать вам?", kk: "Әзірге жазбай тұрайын ба?", en: "Shall I stop writing for now?" },
  askEnd: { ru: "Завершить разговор?", kk: "Әңгімені аяқтайық па?", en: "Shall we end the conversation?" },
} satisfies Record<string, Record<Language, string>>;
