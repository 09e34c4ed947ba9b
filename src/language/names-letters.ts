const pairs = (from: string, to: string) => new Map([...from].map((letter, index) => [letter, to[index] ?? letter]));

// People type Kazakh on Russian keyboards, and «е» for «ё».
const PLAIN = pairs("ёәəғқңөұүһі", "еаагкноуухи");
const LOOK_ALIKES = pairs("abcehikmoptxy", "авсеникмортху");

/** Lower case, with ё and Kazakh letters made plain, and Latin look-alikes inside a Cyrillic word made Cyrillic. */
export function foldLetters(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[ёәəғқңөұүһі]/g, (letter) => PLAIN.get(letter) ?? letter)
    .replace(/[a-zа-я]+/g, (word) =>
      /[а-я]/.test(word) ? word.replace(/[a-z]/g, (letter) => LOOK_ALIKES.get(letter) ?? letter) : word,
    );
}

const SOUNDS = new Map([
  ...pairs("abvgdezijklmnoprstufhcqwy", "абвгдезийклмнопрстуфхкквы"),
  ...Object.entries({ shch: "щ", zh: "ж", kh: "х", ts: "ц", ch: "ч", sh: "ш", yu: "ю", ya: "я", ye: "е", x: "кс" }),
]);

/** Latin words as they would be written in Cyrillic: "Vyacheslav" gives «вячеслав». */
export function toCyrillic(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=[aeou])[iy](?![aeu])/g, "й")
    .replace(/ia\b/g, "ия")
    .replace(/(?<=[a-z])i?y\b/g, "ий")
    .replace(/shch|[zkcs]h|ts|y[uae]|[a-z]/g, (sound) => SOUNDS.get(sound) ?? sound);
}
