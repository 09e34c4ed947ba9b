import { FakeMax } from "sdelano/testing";
import { fakeServer, serveOnMax, until } from "./bots.ts";
import { openTab, press } from "./browser.ts";

export const PASSWORD = "correct horse";

/** Fills in the form that a first-run link or an invitation opens. */
export async function createAccount(page, name, login) {
  await page.getByLabel("Ваше имя").fill(name);
  await page.getByLabel("Почта или логин").fill(login);
  await page.getByLabel("Пароль").fill(PASSWORD);
  await press(page, "Создать аккаунт");
  await page
    .getByRole("main")
    .getByRole("heading", { name: /Тест-чат|Диалоги/ })
    .waitFor();
}

/**
 * A real server with one bot on a fake MAX, a fake shop for its functions to call, and the owner's tab.
 * `define` gets the shop's address and gives the bot.
 */
export async function openConsole(define, { answer = () => ({ body: { status: "в пути" } }), ...tab } = {}) {
  const shop = await fakeServer(answer);
  const { max, server } = await serveOnMax(
    { name: "Магазин", max: { rate: { perChatPerSecond: 100 } }, ...define(shop.url) },
    { allowAddress: ["127.0.0.1"] },
  );
  max.perChatPerSecond = 100;
  const page = await openTab(server.firstRunUrl.replace("https://bots.example", server.url), tab);
  await createAccount(page, "Владелец", "owner");

  const textsOf = (user = 501) => max.textsIn(FakeMax.chatOf(user));

  const answered = async (user, update) => {
    const before = textsOf(user).length;
    await max.deliver(update);
    await until(() => textsOf(user).length > before);
  };
  return {
    page,
    shop,
    max,
    server,
    textsOf,
    open: (path) => page.goto(`${server.url}/bots/shop${path}`),
    /** A client writes in MAX and gets an answer. */
    ask(text, user = 501, name = "Клиент") {
      const update = max.messageUpdate(text, { user });
      update.message.sender.first_name = name;
      return answered(user, update);
    },
    confirm(user = 501) {
      const question = max.shown.findLast(({ chat, buttons }) => chat === FakeMax.chatOf(user) && buttons.length > 0);
      return answered(user, max.pressUpdate(question, 0, user));
    },
  };
}
