/** One client message, the calls that a faultless model makes for it, and what that model then says. */
export interface Step {
  say: string;
  calls: { name: string; arguments: object }[];
  answer: string;
}

const talk = (say: string, answer: string): Step => ({ say, calls: [], answer });
const act = (say: string, name: string, args: object, answer: string): Step => ({
  say,
  calls: [{ name, arguments: args }],
  answer,
});

const ORDER = { order_id: 12345 };
const status = (say: string) =>
  act(say, "get_order_status", ORDER, "Ваш заказ 12345 оформлен и ждёт отправки: наушники, 4990 ₽.");
const cancel = (say: string) => act(say, "cancel_order", ORDER, "Заказ 12345 отменён.");
const invoice = (say: string) => act(say, "get_invoice", ORDER, "По заказу 12345: наушники, 1 шт., к оплате 4990 ₽.");
const product = (say: string, name?: string) =>
  act(
    say,
    "get_product_details",
    { product: name },
    "Вот что есть по вашему запросу: цена и наличие актуальны на сегодня, характеристики указаны в описании.",
  );
const buy = (say: string, name: string, quantity = 1) =>
  act(say, "create_order", { items: [{ product: name, quantity }] }, "Заказ 20001 оформлен.");
const hours = (say: string) => talk(say, "Мы работаем ежедневно с 10:00 до 20:00.");
const delivery = (say: string) => talk(say, "Доставка бесплатная и занимает от 2 до 5 дней.");
const payment = (say: string) => talk(say, "Заказ можно оплатить при получении, картой или наличными.");
const open = (say: string) =>
  talk(say, "Точных сведений об этом у меня нет. Если хотите, позову сотрудника, он подскажет.");
const hello = talk("Здравствуйте", "Здравствуйте! Чем могу помочь?");
const thanks = talk("Спасибо", "Пожалуйста! Обращайтесь.");
const askNumber = (say: string) => talk(say, "Назовите, пожалуйста, номер заказа.");

const regular = [
  hello,
  product("Покажите каталог"),
  product("Расскажите про наушники", "наушники"),
  open("А к айфону подойдут?"),
  product("Сколько стоит рюкзак?", "рюкзак"),
  open("Ноутбук 15 дюймов в него влезет?"),
  delivery("Сколько стоит доставка?"),
  buy("Беру рюкзак", "рюкзак"),
  payment("Как оплатить?"),
  status("Где мой заказ 12345?"),
  invoice("Пришлите счёт по заказу 12345"),
  product("Есть ли настольная лампа?", "настольная лампа"),
  open("А когда появится?"),
  product("Сколько стоит чайник?", "чайник"),
  hours("До скольки вы работаете?"),
  status("Что с заказом 12345?"),
  open("Можно забрать самому?"),
  cancel("Отмените заказ 12345"),
  talk("Какие условия возврата?", "Товар можно вернуть в течение 14 дней после получения."),
  thanks,
];

/** Model-written dialogs with the shop template, by kind. Each dialog counts once. */
export const MIX: Record<string, Step[][]> = {
  "order status": [
    [status("Где мой заказ 12345?")],
    [status("Добрый день! Подскажите, что с заказом 12345"), thanks],
    [hello, askNumber("Когда привезут заказ?"), status("12345")],
    [status("заказ 12345 статус")],
    [askNumber("Жду посылку уже неделю, сколько можно"), status("номер 12345"), open("А быстрее никак?")],
    [status("Здравствуйте, заказывала у вас наушники, номер 12345, хотела узнать, отправили или нет")],
    [status("12345 тапсырысым қайда?")],
    [status("Проверьте заказ 12345"), invoice("И счёт по нему пришлите")],
  ],
  "common questions": [
    [hours("Здравствуйте, какой у вас график работы?")],
    [delivery("Сколько стоит доставка?"), payment("Можно оплатить картой?")],
    [hours("вы сегодня открыты?")],
    [delivery("Какие сроки доставки?"), open("А в Казахстан отправляете?"), thanks],
    [payment("как оплатить заказ")],
    [talk("Какой срок возврата?", "Товар можно вернуть в течение 14 дней после получения.")],
  ],
  "choosing and buying": [
    [product("Сколько стоит чайник?", "чайник"), buy("Хочу заказать чайник", "чайник"), thanks],
    [
      hello,
      product("Что у вас есть?"),
      product("Расскажите про рюкзак", "рюкзак"),
      delivery("Есть доставка?"),
      buy("Оформите рюкзак", "рюкзак"),
    ],
    [buy("Хочу купить 2 термокружки", "термокружка", 2), payment("Как оплатить?")],
    [product("Наушники есть в наличии?", "наушники"), open("Какая на них гарантия?")],
    [product("Посоветуйте подарок коллеге до 3000"), buy("Давайте чайник", "чайник")],
    [product("сколько стоит термокружка", "термокружка")],
  ],
  "cancelling and returning": [
    [cancel("Отмените заказ 12345")],
    [askNumber("Хочу отменить заказ"), cancel("12345"), thanks],
    [status("Где заказ 12345?"), cancel("Долго. Отменяйте тогда")],
    [
      talk("Хочу вернуть заказ 12345", "Уточните, пожалуйста, причину возврата."),
      act(
        "Не работает левый наушник",
        "request_return",
        { ...ORDER, reason: "Не работает левый наушник" },
        "Заявка на возврат заказа 12345 принята.",
      ),
    ],
  ],
  "several things at once": [
    [
      {
        ...status("Где заказ 12345 и сколько стоит чайник?"),
        calls: [...status("").calls, ...product("", "чайник").calls],
      },
    ],
    [cancel("Отмените 12345 и скажите, когда вернут деньги")],
  ],
  "asking for a person": [[act("Позовите оператора", "call_operator", {}, "Ваше обращение увидит сотрудник.")]],
  "a regular client": [regular],
};
