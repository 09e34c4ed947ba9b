import { z } from "sdelano";
import { expect, test } from "vitest";
import { fn, rulesClient } from "../../support/rules.ts";

const when = z.string().meta({ format: "when", asSaid: true });
const phone = z.string().meta({ format: "phone" });

const functions = [
  fn(
    "book_visit",
    "Записывает на приём.",
    { master: z.string().optional(), when },
    { examples: ["запишите меня", "мені жазыңыз"] },
  ),
  fn(
    "save_lead",
    "Принимает заявку.",
    { name: z.string(), phone, email: z.email().optional() },
    { examples: ["хочу демо"] },
  ),
  fn("reserve_table", "Бронирует столик.", {
    guests: z.int().min(1).max(20).describe("Число гостей"),
    hall: z.enum(["main", "terrace"]).describe("Зал: main — основной, terrace — веранда"),
    smoking: z.boolean().optional().describe("Кальян"),
  }),
  fn("get_weather", "Показывает погоду.", { city: z.string().describe("Город") }, { examples: ["погода в Москве"] }),
  fn("transfer", "Переводит деньги.", { account_id: z.int().describe("Счёт"), amount: z.number().describe("Сумма") }),
  fn("move_visit", "Переносит визит.", { when, former: when.optional() }),
  fn("track_parcel", "Отслеживает посылку.", { tracking_code: z.string() }),
  fn("get_menu", "Показывает меню на день.", { day: z.iso.date() }),
  fn("search_knowledge", "Ищет в базе знаний.", { query: z.string() }),
];

test.each([
  ["запишите меня к Вячеславу завтра на 14:00", { master: "Вячеславу", when: "завтра на 14:00" }],
  ["Добрый вечер! в пятницу запишите к анне в 9 утра", { master: "анне", when: "в пятницу в 9 утра" }],
  ["мені ертең сағат 15:00-ге жазыңыз", { when: "ертең сағат 15:00-ге" }],
  ["перенесите визит со среды на пятницу в 15:00", { former: "среды", when: "на пятницу в 15:00" }],
  ["Олег +7 701 123 45 67", { name: "Олег", phone: "+77011234567" }],
  ["Хочу демо, Анна Ким, 8 (916) 123-45-67", { name: "Анна Ким", phone: "+79161234567" }],
  ["заявка: меня зовут олег +7 701 123 45 67 o@x.kz", { name: "олег", phone: "+77011234567", email: "o@x.kz" }],
  ["забронируйте столик на веранде на четверых без кальяна", { guests: 4, hall: "terrace", smoking: false }],
  ["какая пагода в Нижнем Новгороде?", { city: "Нижнем Новгороде" }],
  ["а погода в Москве", { city: "Москве" }],
  ["переведи 1 500 на счёт 4081", { amount: 1500, account_id: 4081 }],
  ["переведи на счёт 4081 99,5", { amount: 99.5, account_id: 4081 }],
  ["отследите посылку RB123456789RU", { tracking_code: "RB123456789RU" }],
  ["меню на 5 марта", { day: expect.stringMatching(/^\d{4}-03-05$/) }],
  ["вы работаете с юрлицами?", { query: "вы работаете с юрлицами?" }],
])("«%s» fills its function's arguments", async (text, args) => {
  const { tell } = await rulesClient(functions);

  expect((await tell(text)).args).toEqual(args);
});

test("what is missing is asked for, one thing at a time", async () => {
  const { tell } = await rulesClient(functions);

  expect((await tell("хочу демо")).text).toBe("Как вас зовут?");
  expect((await tell("айгерим")).text).toContain("номер телефона");
  expect((await tell("12")).text).toContain("Не получилось разобрать");
  expect((await tell("87011234567")).args).toEqual({ name: "айгерим", phone: "+77011234567" });
});

test("a bare time is looked up, and «давайте» then asks for the write that takes it", async () => {
  const { tell } = await rulesClient([
    fn("free_times", "Показывает свободное время.", { when }),
    fn("book", "Записывает.", { when }, { effect: "write" }),
  ]);

  expect((await tell("можно завтра?")).name).toBe("free_times");
  expect(await tell("давайте в 15:00")).toMatchObject({ name: "book", args: { when: "завтра в 15:00" } });
});

test("a question on the side does not lose the request", async () => {
  const { tell } = await rulesClient(functions);

  expect((await tell("хочу демо", "Олег", "а какая погода в Твери?")).name).toBe("get_weather");
  expect((await tell("8 916 123 45 67")).args).toEqual({ name: "Олег", phone: "+79161234567" });
});

test("a number out of range is asked for again, and not dropped", async () => {
  const { tell } = await rulesClient(functions);

  expect((await tell("забронируйте столик на веранде на 50 гостей")).text).toMatch(/не подходит.*число гостей/s);
  expect((await tell("12")).args).toEqual({ guests: 12, hall: "terrace" });
});

test.each(["2", "второй", "на веранде"])("«%s» picks from a list of choices", async (answer) => {
  const { tell } = await rulesClient(functions);

  expect((await tell("забронируйте столик", "нас трое")).text).toContain("2) веранда");
  expect((await tell(answer)).args).toEqual({ guests: 3, hall: "terrace" });
});

test("a new time keeps the day, and a new day keeps the time", async () => {
  const { tell } = await rulesClient(functions);

  expect((await tell("запишите меня завтра на 14:00", "лучше в 16:30")).args.when).toBe("завтра в 16:30");
  expect((await tell("а в пятницу?")).args.when).toBe("в пятницу в 16:30");
});
