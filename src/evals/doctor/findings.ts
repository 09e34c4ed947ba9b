type Words = { ru: string; en: string };

/** `error`: something cannot work. `warning`: calls will be missed or wrong. `info`: worth knowing. */
type Severity = "error" | "warning" | "info";

interface Kind {
  severity: Severity;
  /** `{}` stands for the finding's detail. */
  message: Words;
  fix: Words;
}

const kind = (severity: Severity, [en, enFix]: [string, string], [ru, ruFix]: [string, string]): Kind => ({
  severity,
  message: { ru, en },
  fix: { ru: ruFix, en: enFix },
});

const KINDS = {
  bot_stopped: kind(
    "error",
    ["The bot is stopped, so it answers nobody.", "Set active: true."],
    ["Бот остановлен и никому не отвечает.", "Включите бота (active: true)."],
  ),
  no_ai: kind(
    "info",
    [
      "The bot runs without AI: it chooses functions by keywords.",
      "Add a model under models, and give each function examples.",
    ],
    [
      "Бот работает без ИИ: функции выбираются по ключевым словам.",
      "Подключите модель, а каждой функции добавьте примеры фраз.",
    ],
  ),
  function_off: kind(
    "warning",
    ["It is switched off, so the model never sees it.", "Set active: true."],
    ["Функция выключена, и модель её не видит.", "Включите её (active: true)."],
  ),
  hidden_by_role: kind(
    "info",
    ["Clients do not see it: it is only for {}.", "If clients need it, add client to its roles."],
    ["Клиенты её не видят: она только для ролей {}.", "Если она нужна клиентам, добавьте роль client."],
  ),
  role_unheld: kind(
    "warning",
    [
      "Nobody can call it: no member of staff has any of its roles ({}).",
      "Give someone the role under staff, or correct roles.",
    ],
    ["Её некому вызвать: ни у кого нет её ролей ({}).", "Назначьте роль сотруднику или исправьте список ролей."],
  ),
  faq_answers_first: kind(
    "warning",
    ["The FAQ answers «{}» before the model can call it.", "Reword or remove that FAQ question."],
    ["На фразу «{}» раньше модели отвечает готовый ответ.", "Измените или удалите этот вопрос в готовых ответах."],
  ),
  description_vague: kind(
    "warning",
    [
      "The description is too vague to choose by.",
      "Say what it does, with what, and what it returns, in a client's words.",
    ],
    [
      "Описание слишком общее, по нему нельзя выбрать функцию.",
      "Напишите словами клиента, что она делает и что возвращает.",
    ],
  ),
  description_no_trigger: kind(
    "warning",
    ["The description never says when to call it.", "Add a sentence such as: Call it when the client asks to…"],
    ["В описании не сказано, когда её вызывать.", "Добавьте фразу: «Вызывай, когда клиент просит…»."],
  ),
  description_language: kind(
    "warning",
    ["The description is not in the clients' language ({}).", "Rewrite it in that language, or add examples in it."],
    ["Описание написано не на языке клиентов ({}).", "Перепишите его на этом языке или добавьте на нём примеры."],
  ),
  examples_one_language: kind(
    "info",
    [
      "Its examples are in one language only ({}), so requests in others may be missed.",
      "Add an example in each language that clients write in.",
    ],
    [
      "Примеры даны только на одном языке ({}): запросы на других могут не сработать.",
      "Добавьте по примеру на каждом языке ваших клиентов.",
    ],
  ),
  several_things: kind(
    "warning",
    [
      "It does several things ({}), so neither the model nor a guard can tell them apart.",
      "Split it into one function for each action.",
    ],
    ["Она делает несколько разных дел ({}), и модель будет их путать.", "Разделите её: одна функция на одно действие."],
  ),
  computed_parameter: kind(
    "warning",
    [
      "The parameter {} asks the model to work out a cell or an index, which models get wrong.",
      "Take what the client says (a date, a name), and find the place in code.",
    ],
    [
      "Параметр {} заставляет модель вычислять ячейку или индекс, а модели в этом ошибаются.",
      "Принимайте то, что говорит клиент (дату, имя), а место ищите в коде.",
    ],
  ),
  bare_id: kind(
    "warning",
    [
      "The parameter {} does not say what it identifies.",
      "Rename it, like order_id, and describe where the value comes from.",
    ],
    [
      "По параметру {} непонятно, чей это номер.",
      "Переименуйте его, например в order_id, и опишите, откуда брать значение.",
    ],
  ),
  identity_parameter: kind(
    "warning",
    [
      "The parameter {} lets the model say who the client is, so one client can pose as another.",
      "Remove it. Use context.caller in code, or the X-Sdelano-User header over HTTP.",
    ],
    [
      "Через параметр {} модель сама указывает, кто клиент: так можно выдать себя за другого.",
      "Уберите его. Клиент приходит в заголовке X-Sdelano-User, а в коде в context.caller.",
    ],
  ),
  choices_without_enum: kind(
    "warning",
    ["The parameter {} lists its choices only in words, so any other value passes.", "List them under enum."],
    ["Варианты параметра {} перечислены только словами, поэтому пройдёт любое значение.", "Перечислите их в enum."],
  ),
  too_many_functions: kind(
    "warning",
    [
      "Clients have {} functions, so they are offered by topic and one may be missed.",
      "Switch off those that are not needed, and give the rest a group.",
    ],
    [
      "Клиентам доступно функций: {}. Они предлагаются по темам, и нужную можно пропустить.",
      "Выключите лишние, а остальным задайте группу (group).",
    ],
  ),
  token_cost: kind(
    "info",
    [
      "The functions' descriptions take about {} tokens of each request.",
      "To pay less, shorten descriptions and switch off unused functions.",
    ],
    [
      "Описания функций занимают около {} токенов в каждом запросе.",
      "Чтобы платить меньше, сократите описания и выключите ненужные функции.",
    ],
  ),
  description_costly: kind(
    "warning",
    [
      "Its description and parameters take about {} tokens of each request.",
      "Shorten them; move reference text into the result or the knowledge base.",
    ],
    [
      "Её описание и параметры занимают около {} токенов в каждом запросе.",
      "Сократите их, а справочный текст перенесите в результат или базу знаний.",
    ],
  ),
  guard_unavailable: kind(
    "error",
    [
      "Its guard needs {} to be called first, which is off or hidden from the same people.",
      "Switch that function on for the same roles, or remove the guard.",
    ],
    [
      "Сначала должна сработать функция {}, но она выключена или скрыта от тех же людей.",
      "Включите её для тех же ролей или уберите условие.",
    ],
  ),
  guard_circular: kind(
    "error",
    ["Its guards wait for each other ({}), so none can go first.", "Remove one of these guards."],
    ["Условия ждут друг друга ({}), и ни одна функция не может быть первой.", "Уберите одно из этих условий."],
  ),
  guard_unshared: kind(
    "error",
    [
      "Its guard compares {} with an earlier call that has no such parameter.",
      "Use one name in both functions, or remove it from same.",
    ],
    [
      "Условие сравнивает {} с прошлым вызовом, у которого нет такого параметра.",
      "Назовите параметр одинаково в обеих функциях или уберите его из same.",
    ],
  ),
  guard_no_payments: kind(
    "error",
    [
      "Its guard waits for a payment, but no payment service is connected.",
      "Set up integrations.payments, or remove the guard.",
    ],
    ["Условие ждёт оплаты, но приём платежей не подключён.", "Подключите платежи или уберите условие."],
  ),
  integration_unused: kind(
    "warning",
    [
      "The integration {} is set up, but the bot lists none of its functions.",
      "Add the ones that you need under functions.",
    ],
    ["Интеграция {} настроена, но ни одна её функция не добавлена боту.", "Добавьте нужные функции в список функций."],
  ),
  integration_unconnected: kind(
    "error",
    ["An integration is not connected: {}", "Correct its settings, and check again."],
    ["Интеграция не подключена: {}", "Исправьте её настройки и повторите проверку."],
  ),
  no_channel: kind(
    "info",
    [
      "No messenger is connected, so the bot can only be tried in the test chat.",
      "Add the bot's token under channels.",
    ],
    ["Мессенджер не подключён: бот доступен только в тестовом чате.", "Добавьте токен бота в настройках каналов."],
  ),
  bad_token: kind(
    "error",
    ["The messenger refused the token: {}", "Copy the bot's token again, whole and with no spaces."],
    ["Мессенджер не принял токен: {}", "Скопируйте токен бота заново, целиком и без пробелов."],
  ),
  bad_certificate: kind(
    "error",
    [
      "A TLS certificate is not trusted: {}",
      "Check the address and this machine's clock. Name a private authority's file in NODE_EXTRA_CA_CERTS.",
    ],
    [
      "Нет доверия к сертификату TLS: {}",
      "Проверьте адрес и часы сервера. Файл своего центра сертификации укажите в NODE_EXTRA_CA_CERTS.",
    ],
  ),
  channel_unreachable: kind(
    "error",
    ["The messenger cannot be reached: {}", "Check baseUrl, the proxy and this machine's access to the internet."],
    ["Нет связи с мессенджером: {}", "Проверьте адрес, прокси и доступ сервера в интернет."],
  ),
  webhook_address: kind(
    "error",
    [
      "Messengers will not deliver to {}.",
      "Give --public-url as https:// with a trusted certificate; MAX takes only port 443.",
    ],
    [
      "Мессенджер не станет присылать сообщения на {}.",
      "Укажите --public-url с https:// и доверенным сертификатом; MAX принимает только порт 443.",
    ],
  ),
  webhook_missing: kind(
    "error",
    [
      "{} has no webhook to this server, so messages do not arrive.",
      "Start sdelano serve with this --public-url: it subscribes by itself.",
    ],
    [
      "В {} нет вебхука на этот сервер, и сообщения не приходят.",
      "Запустите sdelano serve с этим --public-url: он подпишется сам.",
    ],
  ),
  webhook_failing: kind(
    "error",
    [
      "Messages do not reach the webhook: {}",
      "Check that the server runs at --public-url, with a trusted certificate and its whole chain.",
    ],
    [
      "Сообщения не доходят до вебхука: {}",
      "Проверьте, что сервер работает по адресу --public-url, а у сертификата есть вся цепочка доверия.",
    ],
  ),
  webhook_elsewhere: kind(
    "warning",
    [
      "The bot's messages go to {}, and polling gets nothing while they do.",
      "If that is this server, pass its --public-url. If not, remove that webhook or use another token.",
    ],
    [
      "Сообщения бота уходят на {}; опрос при этом ничего не получает.",
      "Если это ваш сервер, укажите его --public-url. Если нет, удалите тот вебхук или возьмите другой токен.",
    ],
  ),
  model_failed: kind(
    "error",
    ["A model does not answer: {}", "Check its key, name, address and balance."],
    ["Модель не отвечает: {}", "Проверьте ключ, название модели, адрес и баланс."],
  ),
  model_makes_no_calls: kind(
    "error",
    [
      "The model {} answered a plain request for a call with text.",
      "Choose a model that can call functions. On your own server, switch on its tool-call parser.",
    ],
    [
      "Модель {} ответила текстом на прямую просьбу вызвать функцию.",
      "Выберите модель с вызовом функций. На своём сервере включите разбор вызовов (tool calls).",
    ],
  ),
};

export type FindingCode = keyof typeof KINDS;

export interface Finding extends Kind {
  /** Stable, for programs. */
  code: FindingCode;
  /** The function that it concerns, if it is about one. */
  function?: string;
}

export function finding(code: FindingCode, fn?: { name: string }, detail: string | number = ""): Finding {
  const { severity, message, fix } = KINDS[code];
  const fill = (text: string) => text.replace("{}", () => String(detail));
  return { code, severity, function: fn?.name, message: { ru: fill(message.ru), en: fill(message.en) }, fix };
}
