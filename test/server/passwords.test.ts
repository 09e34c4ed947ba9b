import { serve } from "sdelano";
import { expect, onTestFinished, test } from "vitest";
import { isGuessable } from "../../src/server/accounts/guessable.ts";
import { hashPassword } from "../../src/server/accounts/passwords.ts";
import { setPassword } from "../../src/store/console/accounts.ts";
import { tempFolder } from "../support/bots.ts";
import { apiClient, OWNER, startConsole } from "../support/console.ts";

const isRefused = (password) => isGuessable(password, ["olga.petrova@example.ru", "Ольга"]);

test("runs, repeats, common words, short numbers and one's own name are guessable", () => {
  const easy = `12345678 987654321 1234567890123 11111111 aaaabbbb 12121212 abcd1234 Qwerty123! 1q2w3e4r 1qaz2wsx
    qweasdzxc йцукен123 Password1 P@ssw0rd Пароль2027 gfhjkm123 adminadmin iloveyou 12.03.1985 +7(900)123-45-76
    Ольга1985 petrova77 olga.petrova@example.ru １２３４５６７８`.split(/\s+/);
  expect([...easy, "        "].filter((password) => !isRefused(password))).toEqual([]);
});

test("phrases and random passwords are not, even with an easy part", () => {
  const good = [
    "correct horse",
    "синий чайник у окна",
    "k7#Vp2xq",
    "Tz123m-Rw",
    "my password is a teapot",
    "830572946118",
  ];
  expect(good.filter(isRefused)).toEqual([]);
});

test("a guessable password makes no account, and leaves the link unspent", async () => {
  const server = await serve({ bots: [], port: 0, logLevel: "silent", data: tempFolder() });
  onTestFinished(() => server.close());
  const token = server.firstRunUrl.split("#")[1];
  const create = (password) => apiClient(server.url).request("POST", "/api/accounts", { ...OWNER, token, password });

  expect(await create("12345678")).toMatchObject({ status: 400, body: { code: "weak_password" } });
  expect((await create(OWNER.password)).status).toBe(200);
});

test("a guessable password that an account has still signs in, and changes only to a better one", async () => {
  const { server } = await startConsole([]);
  const { db } = server.runtime;
  await db.write(setPassword(db, "admin", await hashPassword("12345678")));
  const owner = apiClient(server.url);
  await owner.post("/api/session", { login: OWNER.login, password: "12345678" });

  const change = (password) => owner.request("PUT", "/api/account/password", { current: "12345678", password });
  expect((await change(OWNER.login)).body.code).toBe("weak_password");
  expect((await change(OWNER.password)).status).toBe(200);
});
