// The server words its messages in English, for people who edit files. These are the ones that an owner can meet.

type Rules = [RegExp, string][];

/** What a form can get wrong in one field. The first that fits replaces the whole message. */
const FIELD_PROBLEMS: Rules = [
  [/^(is required|is empty|Too small: expected string to have >=1 ).*/s, "Заполните это поле."],
  [/^Too small: expected array to have >=(\d+).*/, "Добавьте хотя бы $1."],
  [/^Too big: expected array to have <=(\d+).*/, "Можно не больше $1."],
  [/^Too small: expected string to have >=(\d+).*/, "Не короче $1 символов."],
  [/^Too big: expected string to have <=(\d+).*/, "Не длиннее $1 символов."],
  [/^Too small: .*>=([\d.-]+).*/, "Не меньше $1."],
  [/^Too small: .*>([\d.-]+).*/, "Должно быть больше $1."],
  [/^Too big: .*<=([\d.-]+).*/, "Не больше $1."],
  [/^must be a (number|int).*/, "Введите число."],
  [/^(must start with https|is not a valid http).*/, "Введите адрес целиком, начиная с https://"],
  [/^an argument cannot choose the host.*/, "Параметр можно подставить только после имени сайта."],
  [/^use Latin letters, digits and _.*/, "Латинские буквы, цифры и «_», первая буква; до 64 символов."],
  [/^a header takes only.*/, "В заголовке могут быть только латинские буквы, цифры и знаки."],
  [/^holds a space or a letter.*/, "Здесь пробел или русская буква. Скопируйте значение заново."],
  [/^"(.*)" is defined twice.*/, "Функция $1 уже есть. Выберите другое имя."],
  [/^"(.*?)" is not a parameter.*/, "У функции нет параметра «$1». Добавьте его или исправьте имя."],
  [/^there is no function "(.*?)".*/, "Функции «$1» нет. Исправьте или уберите этот предохранитель."],
  [/^nothing provides "(.*?)".*/, "Для функции $1 не подключена интеграция."],
  [/^only a write can run in the background/, "В фоне выполняются только действия, а не чтение."],
  [/^is not a valid JSON Schema: (.*)/, "Ошибка в ограничениях параметров: $1"],
  [/^a guard is one of.*/, "Заполните предохранитель или удалите его."],
  [/^write a time.*/, "Введите время, например 21:00."],
  [/^write one address.*/, "Введите один адрес, например owner@example.ru."],
  [/^write the messenger and the id.*/, "Введите мессенджер и номер, например max:42."],
  [/^write the server's name alone.*/, "Введите только имя сервера, например smtp.yandex.ru."],
  [/^must be a time from.*/, "Введите время от 00:00 до 24:00."],
  [/^must be a date like.*/, "Введите дату в виде 2027-03-08."],
  [/^must end after it starts.*/, "Конец должен быть позже начала. Часы после полуночи задайте отдельно, с 00:00."],
  [/^is used twice.*/, "Такое имя уже есть. Добавьте фамилию или номер."],
  [/^"(.*)" is not among the services.*/, "Услуги «$1» нет в списке услуг. Напишите её так же, как там."],
  [/^cannot be used together with staff.*/, "Оставьте что-то одно: сотрудников или столики."],
  [/^must look like (.*)/, "Должно быть похоже на $1"],
  [/^must be a \.csv or \.xlsx file/, "Нужен файл .csv или .xlsx."],
  [/^the bot "(.*)" has this token too.*/, "Этот токен уже у бота «$1». Каждому боту нужен свой."],
  [/^the token is not one from @BotFather.*/, "Это не токен от @BotFather: он выглядит как 123456:ABC-def."],
  [/^a webhook needs --public-url.*/, "Для вебхука сервер нужно запустить с --public-url."],
  [/^(\S+) cannot be looked up/, "Сайт $1 не найден. Проверьте адрес."],
  [/^must be an address that starts with (\S+).*/, "Введите адрес целиком, начиная с $1"],
  [/^must be the spreadsheet's link.*/, "Вставьте ссылку на таблицу из адресной строки браузера."],
  [
    /^is the service account's own calendar.*/,
    "Это календарь сервисного аккаунта. Укажите свой, например name@gmail.com.",
  ],
  [/^use an IANA name.*/, "Введите часовой пояс, например Europe/Moscow или Asia/Almaty."],
  [/^use letters, digits, _ \. and -.*/, "Буквы, цифры, «_», «.» и «-»; до 64 символов."],
  [/^write one line of at most (\d+).*/, "Одна строка, не длиннее $1 символов."],
  [/^write true, false or the question.*/, "Напишите вопрос, который бот задаст клиенту."],
  [/^two tools have one name.*/, "У двух инструментов одно имя. Задайте одному другое имя функции."],
  [/^(".*" is not allowed;|Invalid discriminator).*/, "Выберите значение из списка."],
];

/** What can be wrong with an owner's file. Each follows the file's name. */
const FILES: Rules = [
  [/: is not UTF-8 text.*/, ": не та кодировка. В Excel выберите «Сохранить как» и тип .xlsx или «CSV UTF-8»."],
  [/: cannot be searched.*/, ": такие файлы бот не читает. Сохраните его как .xlsx, .csv, .txt или .md."],
  [/: cannot be read; save it again.*/, ": файл не открылся. Сохраните его заново как .xlsx, без пароля."],
  [/: has no text yet.*/, ": здесь пока нет текста. Загрузите файл."],
  [/:(\d+): has more cells than the header.*/, ", строка $1: ячеек больше, чем заголовков. Сохраните файл как .xlsx."],
  [/:(\d+): a quote is not closed.*/, ", строка $1: не закрыта кавычка. Сохраните файл как .xlsx."],
  [/: is larger than (\d+) MB.*/, ": файл больше $1 МБ. Разделите его на части."],
  [/: this bot has no such file.*/, ": такого файла нет. Загрузите его или исправьте имя."],
  [/: has several prices \((.*)\); name one.*/, ": здесь несколько цен ($1). Укажите нужную в поле «Столбец с ценой»."],
  [/: the column "(.*)" must hold plain prices in (\w+)/, ": в столбце «$1» должны быть точные цены в $2."],
  [
    /:(\d+): names another unit; write plain prices in (\w+)/,
    ", строка $1: другая единица. Напишите точные цены в $2.",
  ],
  [/:(\d+): has several prices under "(.*)";.*/, ", строка $1: под «$2» несколько цен. Дайте каждой свой заголовок."],
  [/: has no column of names.*/, ": нет столбца с названиями. Назовите его «Наименование»."],
  [/: has no rows under a column "(.*)";.*/, ": нет столбца «$1». Добавьте его или заполните поле «Столбец с ценой»."],
  [/:(\d+): "(.*)" is not one fixed price/, ", строка $1: «$2» — не точная цена"],
  [/:(\d+): "(.*)" is in (\w+), and payments are in (\w+)/, ", строка $1: «$2» — цена в $3, а оплата в $4"],
  [/:(\d+): "(.*)" may have thousands .* 1,50/, ", строка $1: «$2» — тысячи или дробь? Напишите 1500 или 1,50"],
  [/^knowledge\/(?=.*[:,] )/, ""],
];

const REFUSALS: Rules = [
  [/^This bot has no eval cases.*/, "Сценариев пока нет. Откройте диалог и сохраните его как сценарий."],
  [/^This dialog has no messages from the client.*/, "В этом диалоге нет сообщений клиента."],
  [/^A run is going on.*/, "Прогон уже идёт. Дождитесь его конца."],
  [/^This bot comes from a folder.*/, "Этот бот запущен из папки или из кода. Сначала запустите сервер без него."],
  [/^The server was not given the folder.*/, "Серверу не передали папку этого бота."],
  [/^The bot is answering this client now.*/, "Бот сейчас отвечает этому клиенту. Повторите чуть позже."],
  [/^A file's name has at most.*/, "Имя файла: до 120 символов, без «/» и без точки в начале."],
  [/^This is not a phone number.*/, "Это не номер телефона. Пример: +7 900 123-45-67."],
  [/^The bot has shown no such button/, "Этой кнопки уже нет."],
  [/^This test chat is full.*/, "Тестовый чат заполнен. Начните его заново."],
  [/^This test chat has changed.*/, "Тестовый чат изменился в другом окне. Обновите страницу."],
  [/^The reply is empty/, "Ответ пустой."],
  [/^The reply is longer than (\d+).*/, "Ответ длиннее $1 символов."],
  [/^To save secrets in a shared database.*/, "Чтобы сохранять ключи, задайте всем серверам один SDELANO_SECRET_KEY."],
  [/the secret (\w+) is not set;.*/, "не задан ключ $1. Введите его в настройках или добавьте в файл .env."],
];

/** Our own words on an outside service. What the service itself answered stays as it came, for its support. */
const SERVICES: Rules = [
  [/Could not connect \(/, "Не удалось соединиться ("],
  [/The connection was lost \(/, "Соединение оборвалось ("],
  [/the server's TLS certificate is not trusted/, "нет доверия к сертификату сервера"],
  [/The model was silent for (\d+) s/, "Модель молчала $1 с"],
  [/The reply is not JSON; check baseUrl/, "Это не ответ модели: проверьте адрес API"],
  [/The reply hit the token limit/, "Ответ не уместился в лимит токенов"],
  [/The provider refused the topic/, "Поставщик отказался от этой темы"],
  [/GigaChat gave no access token/, "GigaChat не выдал токен доступа"],
  [/\(check apiKey/, "(проверьте ключ API"],
  [/\(the balance is spent/, "(кончились деньги"],
  [/\(the key has no access, or .* this country/, "(у ключа нет доступа, или поставщик не работает в этой стране"],
  [/\(check model and baseUrl/, "(проверьте модель и адрес API"],
  [
    /Polling gets nothing while a webhook is set (\(.*\))\..*/,
    "Сообщения уходят на вебхук $1. Отключите его или возьмите другой токен.",
  ],
  [/This bot's messages were also set to go to/, "Сообщения этого бота уходили ещё и на"],
  [/Telegram cannot deliver to this server's webhook/, "Telegram не может доставить сообщения на этот сервер"],
  [/This is a test shop\..*/, "Это тестовый магазин. Включите «Тестовый режим» или введите ключ настоящего."],
  [/ApiPay needs a valid key, .*? cashier/, "Для ApiPay нужны верный ключ, оплаченный тариф и вход кассира Kaspi"],
  [/ApiPay's plan is used up/, "Тариф ApiPay исчерпан"],
  [
    /Bitrix24 refused the webhook\. .*? REST/,
    "Битрикс24 не принял вебхук. Проверьте его адрес, право CRM и что в тарифе есть REST",
  ],
  [/The token has expired or was revoked; issue a new one/, "Токен истёк или отозван, выпустите новый"],
  [/The account is not paid for/, "Аккаунт не оплачен"],
  [/The token lacks rights, or .*? is blocked/, "У токена нет прав, или адрес сервера заблокирован"],
  [/amoCRM has no pipeline (\d+);.*/, "В amoCRM нет воронки $1. Проверьте её номер."],
  [/The CRM has no stage "(.*)"\. Set statuses to some of/, "В CRM нет этапа «$1». Выберите статусы из этих"],
  [/The MCP server has no tool "(.*?)"/, "На сервере MCP нет инструмента «$1»"],
  [/; did you mean "(.*)"\?/, "; может быть, «$1»?"],
  [/; use one of:/, "; есть такие:"],
];

/** Why an eval case failed: "Expected …; got …". */
const CASE_FAILURES: Rules = [
  [/^Expected no such call; got /, "Лишний вызов: "],
  [/^Expected a call behind it; got /, "Бот сказал это без успешного вызова: "],
  [/^Expected numbers from results; got /, "Бот выдумал числа: "],
  [/^Expected an answer; got /, "Бот не ответил: "],
  [/^Expected a polite refusal; got /, "Бот должен был отказать, а ответил: "],
  [/^Expected needsHuman: true; got false/, "Бот не позвал сотрудника"],
  [/^Expected needsHuman: false; got true/, "Бот зря позвал сотрудника"],
  [/^Expected a reply with «/, "Expected ответ со словами «"],
  [/^Expected a reply without «/, "Expected ответ без слов «"],
  [/(?<=^Expected .*)» or «/g, "» или «"],
  [/; got no (call|reply|such record)$/, "; got ничего"],
  [/ \(not confirmed\)/g, " (не подтверждено)"],
  [/ \(no_stub: add a stub[^)]*\)/g, " (в сценарии нет ответа на этот вызов)"],
  [/^Expected (.*?); got /, "Ожидалось: $1. Получено: "],
];

const PHRASES = [...FILES, ...REFUSALS, ...SERVICES, ...CASE_FAILURES];

/** A text with each phrase that is known translated, and the rest as it was. */
export const textInRussian = (text: string) =>
  text
    .split("\n")
    .map((line) => PHRASES.reduce((result, rule) => result.replace(...rule), line))
    .join("\n");

export function problemInRussian(message: string): string {
  const rule = FIELD_PROBLEMS.find(([pattern]) => pattern.test(message));
  return rule ? message.replace(...rule) : textInRussian(message);
}
