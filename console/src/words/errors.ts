import { type Problem, RequestFailed } from "../api/client.ts";
import { placeName } from "./fields.ts";
import { problemInRussian, textInRussian } from "./in-russian.ts";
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

/** A text that the server worded, in the reader's language where it is a known one. */
export const serverText = (text = "") => (language === "ru" ? textInRussian(text) : text);

export const explainProblem = ({ code, message }: Problem) =>
  code ? PROBLEMS[code] : t(problemInRussian(message), message);

export function explainError(error: Error): string {
  if (!(error instanceof RequestFailed)) return error.message;
  const problems = error.problems.map((problem) => `${placeName(problem.path)}: ${explainProblem(problem)}`);
  const cause = problems.length === 0 && ["invalid_request", "busy"].includes(error.code) ? error.message : "";
  // A cause in the reader's language needs no general words before it.
  if (serverText(cause) !== cause) return serverText(cause);
  return [ERRORS[error.code] ?? error.message, ...problems, cause].filter(Boolean).join("\n");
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
