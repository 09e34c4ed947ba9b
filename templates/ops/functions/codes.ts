import { createHash, randomInt } from "node:crypto";
import { defineFunction, type Language, Refusal, z } from "sdelano";

const CODE = { minutes: 5, attempts: 3 };
/** Who `sdelano chat` and the console's test chat speak as. Nobody in a messenger can be this user. */
const TEST_CLIENT = "test:client";

const WORDS = {
  askSend: {
    ru: "Нужен одноразовый код. Отправить?",
    kk: "Бір реттік код керек. Жіберейін бе?",
    en: "This needs a one-time code. Send it?",
  },
  shownHere: {
    ru: "Это тест, поэтому код виден здесь",
    kk: "Бұл сынақ, сондықтан код осында",
    en: "This is a test, so here is the code",
  },
  inTerminal: {
    ru: "Код придёт в терминал, где запущен бот.",
    kk: "Код бот іске қосылған терминалға келеді.",
    en: "The code goes to the terminal where the bot runs.",
  },
  howToAnswer: { ru: "Напишите: «Мой код …».", kk: "«Менің кодым …» деп жазыңыз.", en: 'Write "My code is …".' },
  usedUp: {
    ru: "Этот код больше не действует. Напишите: «Пришли новый код».",
    kk: "Бұл код енді жарамсыз. «Жаңа код жібер» деп жазыңыз.",
    en: 'This code no longer works. Write "Send me a new code".',
  },
  isRight: { ru: "Код верный.", kk: "Код дұрыс.", en: "The code is right." },
};

interface Code {
  hash: string;
  expiresAt: number;
  attemptsLeft: number;
}

const newCode = () => String(randomInt(100_000, 1_000_000));
const hashOf = (code: string) => createHash("sha256").update(code).digest("hex");

/** A code proves something only if it comes by another way than the chat. Replace this with your SMS or mail. */
function deliverCode(code: string, user: string): void {
  console.error(`Одноразовый код для ${user}: ${code}`);
}

function whereIsCode(testCode: string | undefined, language: Language): string {
  return testCode ? `${WORDS.shownHere[language]}: ${testCode}.` : WORDS.inTerminal[language];
}

function usedUp(language: Language): Refusal {
  const data = { client_message: WORDS.usedUp[language] };
  return new Refusal("code_used_up", "No code is valid now. Offer to call request_code.", { data });
}

export const requestCode = defineFunction({
  name: "request_code",
  description: "Отправляет сотруднику одноразовый код. Вызывай перед verify_code.",
  local: true,
  // The console's test chat has no terminal, so there the code is shown in the chat.
  prepare: (_args, { caller }) => ({ testCode: caller.user === TEST_CLIENT ? newCode() : undefined }),
  question: ({ testCode }, language) => `${WORDS.askSend[language]}\n${whereIsCode(testCode, language)}`,
  async handler({ testCode }, { records, caller, now }) {
    const code = testCode ?? newCode();
    const expiresAt = now.getTime() + CODE.minutes * 60_000;
    const value: Code = { hash: hashOf(code), expiresAt, attemptsLeft: CODE.attempts };
    await records.apply([{ collection: "_codes", key: caller.user, owner: caller.user, value }]);
    if (!testCode) deliverCode(code, caller.user);
    return { tell_them: whereIsCode(testCode, caller.language), valid_minutes: CODE.minutes };
  },
  reply: ({ testCode }, _result, language) => `${whereIsCode(testCode, language)} ${WORDS.howToAnswer[language]}`,
});

export const verifyCode = defineFunction({
  name: "verify_code",
  description: "Проверяет одноразовый код. Вызывай, когда сотрудник назвал код.",
  // The name `otp` has the value masked in the journal.
  parameters: z.object({ otp: z.string().describe("Одноразовый код") }),
  effect: "read",
  local: true,
  async handler({ otp }, { records, caller, now }) {
    const stored = await records.get<Code>("_codes", caller.user);
    const isLive = stored && stored.value.attemptsLeft > 0 && now.getTime() <= stored.value.expiresAt;
    if (!isLive) throw usedUp(caller.language);

    const isRight = stored.value.hash === hashOf(otp.replace(/\D/g, ""));
    const value = { ...stored.value, attemptsLeft: isRight ? 0 : stored.value.attemptsLeft - 1 };
    // With `ifVersion`, guesses that are made side by side cannot share one attempt.
    const attempt = { collection: "_codes", key: caller.user, value, ifVersion: stored.version };
    if (!(await records.apply([attempt]))) throw usedUp(caller.language);
    if (!isRight) throw new Refusal("wrong_code", "The code is wrong. Ask for it again.");
    return { verified: true };
  },
  reply: (_request, _result, language) => WORDS.isRight[language],
});
