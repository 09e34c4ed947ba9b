import type { Language } from "../../language/language.ts";

/** All that this model says in its own words. */
export const lines = {
  hello: { ru: "Здравствуйте!", kk: "Сәлеметсіз бе!", en: "Hello!" },
  noAi: {
    ru: "Я работаю без ИИ, по ключевым словам.",
    kk: "Мен ЖИ-сіз, кілт сөздер бойынша жұмыс істеймін.",
    en: "I run without AI, on keywords.",
  },
  abilities: { ru: "Вот что я умею:", kk: "Қолымнан келетіні:", en: "Here is what I can do:" },
  nothingFits: { ru: "Не получилось понять запрос.", kk: "Сұрауды түсіне алмадым.", en: "I did not understand that." },
  onlyText: { ru: "Я понимаю только текст.", kk: "Мен тек мәтінді түсінемін.", en: "I can read only text." },
  welcome: { ru: "Пожалуйста! Обращайтесь.", kk: "Оқасы жоқ!", en: "You are welcome!" },
  howToHelp: { ru: "Чем могу помочь?", kk: "Тағы қандай көмек керек?", en: "How can I help?" },
  leftAlone: { ru: "Хорошо, этого не делаю.", kk: "Жарайды, мұны істемеймін.", en: "All right, I won't do that." },
  which: { ru: "Уточните, что нужно:", kk: "Қайсысы керегін жазыңыз:", en: "Please tell me which you need:" },
  give: { ru: "Укажите, пожалуйста:", kk: "Мынаны жазыңыз:", en: "Please give me:" },
  yesOrNo: { ru: "да или нет?", kk: "иә ме, жоқ па?", en: "yes or no?" },
  choose: { ru: "Выберите вариант:", kk: "Нұсқаны таңдап жазыңыз:", en: "Please tell me which:" },
  askName: { ru: "Как вас зовут?", kk: "Атыңыз кім?", en: "What is your name?" },
  askPhone: {
    ru: "Укажите, пожалуйста, номер телефона.",
    kk: "Телефон нөміріңізді жазыңыз.",
    en: "Please give me your phone number.",
  },
  askWhen: { ru: "На какой день и время?", kk: "Қай күнге, сағат нешеге?", en: "For what day and time?" },
  notUnderstood: {
    ru: "Не получилось разобрать ответ.",
    kk: "Жауапты түсіне алмадым.",
    en: "I could not read that answer.",
  },
  cannotDoWithout: {
    ru: "Без этого продолжить не получится. Чтобы выйти, напишите «стоп».",
    kk: "Онсыз жалғастыра алмаймын. Шығу үшін «тоқта» деп жазыңыз.",
    en: 'I cannot go on without it. To leave, write "stop".',
  },
  needPhone: {
    ru: "Сначала укажите, пожалуйста, ваш номер телефона.",
    kk: "Алдымен телефон нөміріңізді жазыңыз.",
    en: "Please give me your phone number first.",
  },
  needSharedPhone: {
    ru: "Сначала пришлите, пожалуйста, свой номер кнопкой ниже.",
    kk: "Алдымен төмендегі батырмамен нөміріңізді жіберіңіз.",
    en: "Please send your number with the button below first.",
  },
  needAttachment: {
    ru: "Сначала пришлите, пожалуйста, фото или файл документа.",
    kk: "Алдымен құжаттың фотосын не файлын жіберіңіз.",
    en: "Please send a photo or file of the document first.",
  },
  needPayment: {
    ru: "Это возможно только после оплаты.",
    kk: "Бұл тек төлемнен кейін мүмкін.",
    en: "This needs a payment first.",
  },
  dailyLimit: {
    ru: "На сегодня лимит исчерпан. Попробуйте завтра.",
    kk: "Бүгінгі шек бітті. Ертең қайталап көріңіз.",
    en: "That is the limit for today. Please try tomorrow.",
  },
  serviceDown: {
    ru: "Сейчас не получилось: сервис не отвечает. Попробуйте чуть позже.",
    kk: "Қазір болмады: қызмет жауап бермей тұр. Кейінірек қайталап көріңіз.",
    en: "That did not work: the service is not answering. Please try later.",
  },
  cannotDo: { ru: "Этого я сделать не могу.", kk: "Мұны істей алмаймын.", en: "I cannot do that." },
  notFound: {
    ru: "По этим данным ничего не нашлось.",
    kk: "Бұл дерек бойынша ештеңе табылмады.",
    en: "Nothing was found for that.",
  },
  ambiguous: { ru: "Подходит несколько вариантов.", kk: "Бірнеше нұсқа сәйкес келеді.", en: "More than one fits." },
  notAvailable: {
    ru: "К сожалению, это недоступно.",
    kk: "Өкінішке қарай, бұл қолжетімсіз.",
    en: "Sorry, that is not available.",
  },
  didNotFit: { ru: "Это значение не подходит.", kk: "Бұл мән жарамайды.", en: "That value does not fit." },
  timeDidNotFit: {
    ru: "Это время уже прошло или названо не полностью.",
    kk: "Бұл уақыт өтіп кеткен немесе толық айтылмаған.",
    en: "That time has passed, or is not complete.",
  },
  notDone: {
    ru: "К сожалению, сделать это не получилось.",
    kk: "Өкінішке қарай, мұны істеу мүмкін болмады.",
    en: "Sorry, that could not be done.",
  },
  oneAtATime: {
    ru: "Одну из просьб так выполнить не получилось. Отправьте её отдельным сообщением.",
    kk: "Өтініштің бірін бұлай орындау мүмкін болмады. Оны бөлек хабарламамен жіберіңіз.",
    en: "One of the requests could not be done this way. Send it as a message of its own.",
  },
  inDoubt: {
    ru: "Ответа от сервиса пока нет.",
    kk: "Қызметтен әзірге жауап жоқ.",
    en: "The service has not answered yet.",
  },
  done: { ru: "Готово.", kk: "Дайын.", en: "Done." },
  accepted: { ru: "Принято.", kk: "Қабылданды.", en: "Noted." },
  nothing: { ru: "Ничего не нашлось.", kk: "Ештеңе табылмады.", en: "Nothing was found." },
  more: { ru: "…и ещё", kk: "…тағы", en: "…and more:" },
  cannotWord: {
    ru: "Не получается показать ответ. Попробуйте спросить иначе.",
    kk: "Жауапты көрсете алмадым. Басқаша сұрап көріңіз.",
    en: "I cannot show the answer. Try asking another way.",
  },
  news: {
    ru: "По вашему обращению есть новости. Спросите о нём, и я проверю.",
    kk: "Өтінішіңіз бойынша жаңалық бар. Сұрасаңыз, тексеремін.",
    en: "There is news on your request. Ask about it and I will check.",
  },
} satisfies Record<string, Record<Language, string>>;

export type Line = keyof typeof lines;
