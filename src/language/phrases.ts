import type { Language } from "./language.ts";

/** What the platform itself says to clients. It states an outcome only when the journal has it. */
export const phrases = {
  yes: { ru: "Да", kk: "Иә", en: "Yes" },
  no: { ru: "Нет", kk: "Жоқ", en: "No" },
  confirm: { ru: "Подтвердите действие:", kk: "Әрекетті растаңыз:", en: "Please confirm:" },
  confirmRepeat: {
    ru: "Это уже было сделано только что. Повторить ещё раз?",
    kk: "Бұл жаңа ғана орындалды. Тағы қайталайық па?",
    en: "This was done a moment ago. Do it once more?",
  },
  pressButton: {
    ru: "Чтобы подтвердить, нажмите кнопку.",
    kk: "Растау үшін батырманы басыңыз.",
    en: "To confirm, please press the button.",
  },
  declined: {
    ru: "Хорошо, оставляю как есть.",
    kk: "Жарайды, сол күйінде қалады.",
    en: "All right, I'll leave it as it is.",
  },
  staleButton: {
    ru: "Эта кнопка уже не действует. Напишите, пожалуйста, что нужно сделать.",
    kk: "Бұл батырма енді жарамсыз. Не істеу керегін жазыңызшы.",
    en: "This button no longer works. Please tell me what you need.",
  },
  alreadyAnswered: { ru: "Ответ уже принят", kk: "Жауап қабылданған", en: "Already answered" },
  pleaseGive: { ru: "Уточните, пожалуйста", kk: "Мынаны жазыңызшы", en: "Please tell me" },
  carriedOut: { ru: "Выполнено:", kk: "Орындалды:", en: "Done:" },
  sharePhone: { ru: "Отправить мой номер", kk: "Нөмірімді жіберу", en: "Share my number" },
  beingChecked: {
    ru: "Пока неизвестно, прошла ли операция: мы это проверяем и сообщим вам. Повторять запрос не нужно.",
    kk: "Операцияның өткені әзірге белгісіз: тексеріп, сізге хабарлаймыз. Сұрауды қайталаудың қажеті жоқ.",
    en: "It is not yet known whether this went through: we are checking and will let you know. No need to ask again.",
  },
  settledDone: {
    ru: "Мы проверили: операция прошла.",
    kk: "Тексердік: операция өтті.",
    en: "We have checked: it went through.",
  },
  settledNotDone: {
    ru: "Мы проверили: операция не прошла. Если она ещё нужна, напишите, пожалуйста.",
    kk: "Тексердік: операция өтпеді. Әлі қажет болса, жазыңызшы.",
    en: "We have checked: it did not go through. If you still need it, please tell me.",
  },
  cannotAnswer: {
    ru: "Извините, сейчас не получается ответить. Пожалуйста, напишите чуть позже.",
    kk: "Кешіріңіз, қазір жауап бере алмаймын. Сәл кейінірек жазыңызшы.",
    en: "Sorry, I can't answer right now. Please write again a little later.",
  },
  cannotFinish: {
    ru: "Извините, с этим запросом нужна помощь сотрудника. Ваше сообщение видно нашей команде.",
    kk: "Кешіріңіз, бұл сұрауға қызметкердің көмегі керек. Хабарламаңыз біздің командаға көрінеді.",
    en: "Sorry, this request needs a member of staff. Our team can see your message.",
  },
  cannotDiscuss: {
    ru: "Извините, с этим вопросом я помочь не могу. Могу помочь с чем-нибудь ещё?",
    kk: "Кешіріңіз, бұл сұрақ бойынша көмектесе алмаймын. Басқа қандай көмек керек?",
    en: "Sorry, I can't help with that. Is there anything else I can do?",
  },
  tooFast: {
    ru: "Слишком много сообщений подряд, часть из них до меня не дошла. Пожалуйста, напишите через минуту.",
    kk: "Хабарлама тым көп, бір бөлігі маған жетпеді. Бір минуттан кейін жазыңызшы.",
    en: "Too many messages at once, and some did not reach me. Please write again in a minute.",
  },
} satisfies Record<string, Record<Language, string>>;

export type Phrase = keyof typeof phrases;
