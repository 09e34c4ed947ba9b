import { type Problem, RequestFailed } from "../api/client.ts";
import { placeName } from "./fields.ts";
import { language, t } from "./language.ts";

const ERRORS: Record<RequestFailed["code"], string> = {
  offline: t("Нет связи с сервером. Проверьте интернет и повторите.", "The server cannot be reached. Try again."),
  unauthorized: t("Сеанс закончился. Войдите снова.", "The session has ended. Sign in again."),
  wrong_password: t("Неверный логин или пароль.", "Wrong login or password."),
  weak_password: t(
    "Такой пароль легко угадать. Возьмите несколько не связанных между собой слов. Не подойдут клавиши подряд, дата, телефон и ваше имя.",
    "This password is easy to guess. Take a few unrelated words; avoid runs of keys, dates, phones and your own name.",
  ),
  forbidden: t("У вас нет доступа. Попросите его у владельца бота.", "You have no access. Ask the bot's owner."),
  not_found: t("Не найдено: возможно, это уже удалили.", "Not found: it may have been deleted."),
  invalid_request: t("Сервер не принял запрос.", "The server refused the request."),
  invalid_document: t("В настройках есть ошибки.", "The settings have mistakes."),
  edit_conflict: t("Кто-то изменил это одновременно с вами.", "Somebody changed this at the same time."),
  already_exists: t("Такое имя уже занято. Выберите другое.", "This name is taken. Choose another."),
  link_expired: t("Ссылка устарела или уже использована. Нужна новая.", "The link is old or used. Get a new one."),
  already_settled: t("Этот вопрос уже решён.", "This has been settled already."),
  bot_not_running: t("Бот не запущен. Проверьте его настройки.", "The bot is not running. Check its settings."),
  busy: t("Сейчас это сделать нельзя.", "This cannot be done now."),
  too_many_attempts: t("Слишком много попыток. Подождите несколько минут.", "Too many attempts. Wait a few minutes."),
  too_large: t("Слишком много: файл до 5 МБ, все файлы до 100 МБ.", "Too large: 5 MB a file, 100 MB in all."),
  internal_error: t("Сбой на сервере. Причина записана в его журнал.", "The server failed. Its log has the cause."),
};

const PRIVATE_ADDRESS = t(
  "Адрес во внутренней сети. Разрешить его может администратор сервера: --allow-address.",
  "This is a private address. The server's operator can allow it with --allow-address.",
);

const PROBLEMS: Record<NonNullable<Problem["code"]>, string> = {
  secret_needed: t(
    "Введите ключ заново: сохранённый не отправляется на новый адрес.",
    "Enter the secret again: a saved one is never sent to a new address.",
  ),
  file_only: t("Это задаётся только в файле bot.yaml.", "This can be set only in bot.yaml."),
  address_not_allowed: PRIVATE_ADDRESS,
  changed_by_other: t("Это уже изменил кто-то другой.", "Somebody else has changed this."),
};

/** The server words its problems in English, for people who edit files. These are the ones that forms can cause. */
const IN_RUSSIAN: [RegExp, string][] = [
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
];

/** What can be wrong with an owner's file. Each message starts with the file's name. */
const FILES_IN_RUSSIAN: [RegExp, string][] = [
  [/: is not UTF-8 text.*/, ": не та кодировка. В Excel выберите «Сохранить как» и тип .xlsx или «CSV UTF-8»."],
  [/: cannot be searched.*/, ": такие файлы бот не читает. Сохраните его как .xlsx, .csv, .txt или .md."],
  [/: cannot be read; save it again.*/, ": файл не открылся. Сохраните его заново как .xlsx, без пароля."],
  [/: has no text yet.*/, ": здесь пока нет текста. Загрузите файл."],
  [/:(\d+): has more cells than the header.*/, ", строка $1: ячеек больше, чем заголовков. Сохраните файл как .xlsx."],
  [/:(\d+): a quote is not closed.*/, ", строка $1: не закрыта кавычка. Сохраните файл как .xlsx."],
];

function translated(message: string, rules: [RegExp, string][]): string | undefined {
  const rule = language === "ru" ? rules.find(([pattern]) => pattern.test(message)) : undefined;
  return rule && message.replace(...rule);
}

export const explainFile = (message: string) => translated(message, FILES_IN_RUSSIAN)?.replace(/^knowledge\//, "");

export const explainProblem = ({ code, message }: Problem) =>
  code ? PROBLEMS[code] : (translated(message, IN_RUSSIAN) ?? message);

export function explainError(error: Error): string {
  if (!(error instanceof RequestFailed)) return error.message;
  const aboutFile = explainFile(error.message);
  if (aboutFile) return aboutFile;
  const problems = error.problems.map((problem) => `${placeName(problem.path)}: ${explainProblem(problem)}`);
  const cause = ["invalid_request", "busy"].includes(error.code) ? [error.message] : [];
  return [ERRORS[error.code] ?? error.message, ...(problems.length ? problems : cause)].join("\n");
}

const CAUSES: [RegExp, string][] = [
  [/allow-address/, PRIVATE_ADDRESS],
  [
    /\b40[13]\b|unauthori[sz]ed|invalid.{0,12}(token|key)/i,
    t("Ключ не подошёл. Скопируйте его заново.", "The key was refused. Copy it again."),
  ],
  [/\b402\b/, t("На счёте у сервиса кончились деньги.", "The account at the service has run out of money.")],
  [/\b40[45]\b/, t("Такого адреса у сервиса нет. Проверьте адрес.", "The service has no such address. Check it.")],
  [/\b429\b/, t("Сервис ограничил число запросов. Проверьте тариф.", "The service limits requests. Check your plan.")],
  [
    /HTTP 5\d\d/,
    t("Сбой на стороне сервиса. Сообщите тому, кто его ведёт.", "The service itself failed. Tell whoever runs it."),
  ],
  [/certificate/i, t("Нет доверия к сертификату сайта. Проверьте адрес.", "The site's certificate is not trusted.")],
  [
    /ENOTFOUND|EAI_AGAIN/,
    t("Сайт с таким именем не найден. Проверьте адрес.", "No site has this name. Check the address."),
  ],
  [
    /ECONN|EHOSTUNREACH/,
    t("Сервис не отвечает. Проверьте адрес и что он запущен.", "The service is down, or the address is wrong."),
  ],
  [
    /time[d ]*out|no answer/i,
    t(
      "Сервис не ответил вовремя. Проверьте его или увеличьте время ожидания.",
      "No answer in time. Check the service, or allow it more time.",
    ),
  ],
];

/** What a technical account of an outside service's failure means, if it is a familiar one. */
export const explainCause = (detail = "") => CAUSES.find(([pattern]) => pattern.test(detail))?.[1];
