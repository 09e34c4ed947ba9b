/** What guessers try first, with Russian words also as typed on the English layout. */
const COMMON_WORDS = `password passw0rd p@ssword p@ssw0rd parol gfhjkm пароль құпиясөз administrator admin админ root
  user login test secret welcome letmein changeme default master iloveyou trustno1 sunshine princess football baseball
  superman starwars dragon monkey computer internet samsung privet ghbdtn привет любовь люблю россия russia moscow
  москва kazakhstan казахстан almaty astana spartak спартак zenit зенит sdelano сделано`.split(/\s+/);

/** Digits, alphabets, and the keyboard's rows, columns and zigzags. */
const ORDERS = `01234567890 abcdefghijklmnopqrstuvwxyz абвгдежзийклмнопрстуфхцчшщъыьэюя !@#$%^&*() qwertyuiop asdfghjkl
  zxcvbnm йцукенгшщзхъ фывапролджэ ячсмитьбю 1qaz2wsx3edc4rfv5tgb qazwsxedcrfvtgb zaq12wsxcde3 1q2w3e4r5t6y7u8i9o0p
  q1w2e3r4t5y6u7i8o9p0 1й2ц3у4к5е6н a1b2c3d4e5f6`
  .split(/\s+/)
  .flatMap((order) => [order, [...order].reverse().join("")]);

const SHORTEST_RUN = 3;
const FEWEST_PIECES = 5;
const YEAR_OR_SAME_SIGN = /^(?:(?:19|20)\d\d|(.)\1*)/su;
const REPEATED = /^(.+?)\1+$/su;
/** A date, a phone or another short number. */
const SHORT_NUMBER = /^[\s.+()/-]*(?:\d[\s.+()/-]*){1,11}$/;

const plain = (text: string) => text.normalize("NFKC").toLowerCase();

/** The length of the longest start of a text that takes one guess. */
function firstPiece(text: string, words: string[]): number {
  let run = 0;
  while (run < text.length && ORDERS.some((order) => order.includes(text.slice(0, run + 1)))) run++;
  const known = words.filter((word) => text.startsWith(word)).map((word) => word.length);
  return Math.max(text.match(YEAR_OR_SAME_SIGN)?.[0].length ?? 1, run >= SHORTEST_RUN ? run : 1, ...known);
}

/** Whether a password is a short number, or a few easy pieces like "Qwerty" + "123" + "!". `own` is the login and name. */
export function isGuessable(password: string, own: string[]): boolean {
  const words = [...COMMON_WORDS, ...own.map(plain).flatMap((text) => [text, ...text.split(/[^\p{L}\p{N}]+/u)])];
  let rest = plain(password).replace(REPEATED, "$1");
  if (SHORT_NUMBER.test(rest)) return true;
  for (let pieces = 1; pieces < FEWEST_PIECES && rest; pieces++) rest = rest.slice(firstPiece(rest, words));
  return rest === "";
}
