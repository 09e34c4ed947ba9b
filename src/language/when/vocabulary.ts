// What each word means, in the small language that the grammar reads. An entry is "word word stem:ending,ending".
// Spellings are folded as `foldLetters` folds them.

type Entries = Record<string, string>;

/** Gives each meaning a number from its place in the list. */
const numbered = (meaning: (place: number) => string, list: string, first = 1): Entries =>
  Object.fromEntries(list.split(/\s*\|\s*/).map((words, index) => [meaning(index + first), words]));
const weekdays = (list: string) => numbered((day) => `weekday${day}`, list);
const months = (list: string) => numbered((month) => `month${month}`, list);
const cardinals = (list: string) => numbered(String, list, 0);
const ordinals = (list: string) => numbered((value) => `${value}th`, list);

// «Второе» is a date, while «второй» is an answer to a list.
const ORDINAL = "ое,ого,ому";
const ADJECTIVE = "ий,ая,ую,ее,ей,его,ем";

export const RUSSIAN: Entries[] = [
  weekdays(`понедельник:,а,у пн пнд пон | вторник:,а,у вт втр | сред:а,у,ы,е ср | четверг:,а,у чт чтв |
    пятниц:а,у,ы,е пт птн пятн | суббот:а,у,ы,е сб суб | воскресень:е,я,ю воскресение вс вск воскр`),
  months(`январ:ь,я,е,ю янв | феврал:ь,я,е,ю фев февр | март:,а,е,у мар | апрел:ь,я,е,ю апр | ма:й,я,е | июн:,ь,я,е,ю |
    июл:,ь,я,е,ю | август:,а,е,у авг | сентябр:ь,я,е,ю сен сент | октябр:ь,я,е,ю окт | ноябр:ь,я,е,ю ноя нояб |
    декабр:ь,я,е,ю дек`),
  cardinals(`ноль нуль | один одн:а,у,ой | дв:а,е,ух,ум,ое | тр:и,ех,ем,ое | четыр:е,ех,ем | пят:ь,и | шест:ь,и | сем:ь,и |
    восемь восьми | девят:ь,и | десят:ь,и | одиннадцат:ь,и | двенадцат:ь,и | тринадцат:ь,и | четырнадцат:ь,и |
    пятнадцат:ь,и | шестнадцат:ь,и | семнадцат:ь,и | восемнадцат:ь,и | девятнадцат:ь,и | двадцат:ь,и`),
  ordinals(
    `перв втор треть четверт пят шест седьм восьм девят десят одиннадцат двенадцат тринадцат четырнадцат пятнадцат
    шестнадцат семнадцат восемнадцат девятнадцат двадцат`
      .split(/\s+/)
      .map((root) => `${root}:${root === "треть" ? "е,его,ему" : ORDINAL}`)
      .join("|"),
  ),
  {
    30: "тридцат:ь,и",
    40: "сорок:,а",
    50: "пятьдесят пятидесяти",
    "30th": `тридцат:${ORDINAL}`,
    "1.5": "полтор:а,ы",
    "30 minute": "полчас:а,ика",
    "today+0": "сегодня сегодняшн:ий,его,ее,им,юю седня сення сег",
    "today+1": "завтра завтрашн:ий,его,ее,им,юю завтро",
    "today+2": "послезавтра",
    "today+3": "послепослезавтра",
    "today-1": "вчера",
    "today-2": "позавчера",
    morning: "утр:о,а,ом,у,ечком поутру",
    daytime: "днем",
    pm: "пополудни",
    any: "любое",
    whole: "весь целый",
    toward: "под",
    during: "течение течении",
    "6 month": "полгода",
    fullday: "сутки суток",
    ofday: "дня",
    evening: "вечер:,а,ом,у,ком веч",
    night: "ноч:ь,ью",
    ofnight: "ночи",
    lunch: "обед:,а,у,енное",
    noon: "полдень полудн:я,ю",
    midnight: "полночь полуночи",
    minute: "минут:,а,у,ы,ок мин м",
    hour: "час:,а,у,ов,ам,ик,ика,иков ч",
    day: "день дней дн",
    week: "недел:я,ю,и,е,ь,ьку нед",
    month: "месяц:,а,е,ев мес",
    year: "год:,а,у г",
    date: "числ:о,а,у",
    weekend: "выходны:е,х",
    next: `следующ:${ADJECTIVE} будущ:${ADJECTIVE} след`,
    this: "эт:от,у,о,ой,ом,ого,им,а текущ:ей,его,ем",
    coming: `ближайш:${ADJECTIVE}`,
    within: "через спустя",
    at: "в во к ко",
    near: "около",
    for: "на",
    from: "с со",
    until: "до",
    after: "после",
    firsthalf: "первой первую",
    secondhalf: "второй вторую",
    less: "без",
    and: "и",
    by: "по",
    moscow: "мск москве московскому",
    halfto: "пол половин:а,е,у,ы",
    andhalf: "половиной",
    quarter: "четверт:ь,и",
    now: "сейчас щас",
    last: "прошл:ый,ую,ое,ой,ом,ого",
    ago: "назад",
    doubt: "или либо не кроме между раньше позже кажд:ый,ую,ое",
    "": `пожалуйста плиз давай:,те можно хочу лучше примерно приблизительно ориентировочно ровно где то а ну тогда
      уже районе рано пораньше поздно попозже ближе времени прямо мне нам бы удобно время запиши:,те меня нас я
      желательно хотелось если приду подойду буду здравствуйте спасибо`,
  },
];

/** These take case endings, which are read apart from the word. */
export const KAZAKH: Entries[] = [
  weekdays("дуйсенби дс | сейсенби сс | сарсенби | бейсенби бс | жума жм | сенби | жексенби жс"),
  months("кантар | акпан | наурыз | сауир | мамыр | маусым | шилде | тамыз | кыркуйек | казан | караша | желтоксан"),
  cardinals("нол | бир | еки | уш | торт | бес | алты | жети | сегиз | тогыз | он"),
  ordinals("биринши | екинши | ушинши | тортинши | бесинши | алтыншы | жетинши | сегизинши | тогызыншы | оныншы"),
  {
    20: "жиырма",
    30: "отыз",
    40: "кырык",
    50: "елу",
    "20th": "жиырмасыншы",
    "30th": "отызыншы",
    "today+0": "бугин",
    "today+1": "ертен:,ги",
    "today+2": "бурсигун:,и бурси бурсугун:,и бирсигуни бурсикуни",
    "today-1": "кеше",
    beyond: "аргы",
    morning: "тангы танертен:,ги,гилик танда азанда ертемен танмен",
    daytime: "кундиз:,ги туски",
    evening: "кеш:ки,ке,те,килик,курым,кисин",
    night: "тун",
    ofnight: "тунги",
    midday: "тус",
    high: "тал",
    meal: "ас",
    "since later": "ауа",
    minute: "минут",
    hour: "сагат саг",
    day: "кун:,ги",
    fullday: "таулик",
    week: "апта",
    month: "ай",
    year: "жыл:,гы ж",
    weekend: "демалыс",
    next: "келеси келер",
    this: "осы бул",
    coming: "алдагы",
    later: "кейин:,ги сон",
    earlier: "дейин шейин",
    andhalf: "жарым",
    half: "жарты",
    quarter: "ширек",
    past: "кеткенде откенде кетти отти асканда кете оте",
    left: "калганда калды",
    toward: "таман карай",
    now: "казир",
    last: "откен",
    ago: "бурын",
    doubt: "немесе алде не емес ар",
    "": `шамамен уакытта ерте шамасында кезинде дал тура отинемин маган мени мен бола:,ды болса мумкин ма ме ба бе па пе
      жазыныз:,шы жазып койыныз:,шы келемин барамын салеметсиз рахмет`,
  },
];

export const ENGLISH: Entries[] = [
  weekdays(
    `mon:,day | tue:,s,sday | wed:,s,nesday,nsday wendsday wensday | thu:,r,rs,rsday | fri:,day | sat:,urday | sun:,day`,
  ),
  months(`jan:,uary | feb:,ruary | mar:,ch | apr:,il | may | jun:,e | jul:,y | aug:,ust | sep:,t,tember | oct:,ober |
    nov:,ember | dec:,ember`),
  cardinals(`zero oh | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | thirteen |
    fourteen | fifteen | sixteen | seventeen | eighteen | nineteen | twenty`),
  ordinals(`first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | tenth | eleventh | twelfth |
    thirteenth | fourteenth | fifteenth | sixteenth | seventeenth | eighteenth | nineteenth | twentieth`),
  {
    30: "thirty",
    40: "forty",
    50: "fifty",
    "30th": "thirtieth",
    "today+0": "today",
    "today+0 tonight": "tonight tonite",
    "today+1": "tomorrow tmrw tmr tmw tomorow tommorow tomoro",
    "today+2": "overmorrow",
    "today-1": "yesterday",
    am: "am",
    pm: "pm",
    morning: "morning",
    daytime: "afternoon",
    evening: "evening",
    night: "night",
    lunch: "lunch:,time",
    noon: "noon midday",
    midnight: "midnight",
    minute: "minute:,s min:,s m",
    hour: "hour:,s hr:,s h",
    oclock: "oclock",
    day: "day:,s",
    week: "week:,s",
    "2 week": "fortnight",
    month: "month:,s",
    year: "year",
    weekend: "weekend",
    next: "next",
    this: "this",
    coming: "coming upcoming",
    in: "in",
    at: "at about",
    near: "around",
    deadline: "by",
    any: "any anytime",
    for: "for",
    from: "from",
    until: "before until till",
    to: "to",
    and: "and",
    after: "after",
    past: "past",
    later: "later",
    half: "half",
    quarter: "quarter",
    now: "now",
    last: "last",
    ago: "ago",
    whole: "all",
    doubt: "or not except between every",
    "": `the on of a an please pls sharp exactly approximately right time lets say how ok early late ish sometime maybe
      preferably ideally thanks`,
  },
];

/** Real words that are one slip away from a word above, and must not be taken for it. */
export const NOT_TYPOS =
  /(ах|ых|ях|ый|ой|ам|ники|рги|days)$|^(завтрак|среди|средн|марат|марк|карта|парта|вечно|ветер|недол|недал|месят|четверо|пятер|шестер|семер|[mnrlfts]ight|might|money|match|marc|sundae|mourn|warning|there|three[a-z]|event|fort[a-z]|weak|mouth|asecond|a[a-z]+day$|water|latte|laser|hous|yours|tours)/;
