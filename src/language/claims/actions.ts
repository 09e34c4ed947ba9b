import type { Thing } from "./things.ts";

/**
 * Kinds of action, each with the stems that name it in Russian, Kazakh and English. A stem may stand under several
 * kinds; the longest stem of a word decides. A dot ends a stem that must be the whole word.
 */
export const ACTION_STEMS = {
  // These verbs say only that something was done, and leave it to a noun: «оформила возврат», "payment was made".
  make: `тірке заявил заявлен. сдал сдан сдает подмахн запроси запрош оспор сгенерир оформ созда сдела выполн провел
    провед провож произвел произвед заверш приня приним завел завед завож постав ставл ставит сформир формир подал
    подан подаю подает выпис выстав выда выпуст выпущ выпуск организ обработ запуст запущ запуск размест размещ
    состав подготов установ устанавл настро откры инициир согласов одобр улаж улад рәсімде ресімде жаса құр орында
    қабылда аяқта дайында орнат шығар ашыл ашты ашып ашады қойыл қойды қояды берілді присво кіргіз өткіз регистр
    зарегистр
    make made request disput creat process complet finaliz finalis submit plac issu generat arrang initiat fil rais
    log open set handl accept approv start execut sort organiz organis lodg prepar finish establish obtain
    accomplish fulfil plan program enter regist register`,
  book: `предброн отдал отдан пробил пробит забук резервте забил забит выкуп запис запиш перезапис брон заброн
    резерв зарезерв заказ закаж назнач заплан закреп регистр зарегистр отлож отклад придерж вызва вызов вызыв вызван
    купи купл покуп приобре занял застолб впис зачисл арендова арендует жаз тірке белгіле жоспарла сатып шақыр бекіт
    тапсырыс приберег определи тағайында ұста продаж прода занять
    book rebook reserv schedul order reorder buy bought purchas regist register enrol sign secur rent hold held fix
    pencil grab popp slott appointment taxi ride cab sell acquir hail squeez`,
  cancel: `списа простил прощен кешірілд расторж отклон снес почист отбой обнул очист отмен аннул удал убра убер
    убир сня сним вычерк отозва отзыва расторг освобо исключ отказ закры стер болдырма болдырылма жой жою өшір
    уничтож отбил ликвидир
    flush waiv reject declin clear wip purg cancel delet remov void withdraw withdrawn withdrew terminat drop releas
    revok clos eras scrap freed skip del rm scrub ditch`,
  move: `переигра перебронир передвиг переназнач перепланир смест смещ подвин перенес перенос перенош передвин сдвин
    сдвиг перестав перемест перемещ перезапис перекин переброн отлож ауыс жылжы шегер көшір отодвин отодвиг перебил
    ысыр кейінге
    reschedul mov postpon shift push rebook bump relocat switch`,
  change: `срез прибав убав ротир масштаб отмасштаб подня урез сократ сокращ расшир переимен перенастро переделал
    переделан подправ актуализ көтер арттыр төмендет измен помен меняю меняет замен смен обнов исправ поправ
    скоррект коррект отредакт редакт переоформ перепис перевел перевед перевож переключ увелич уменьш повыс повыш
    пониз пониж сниз сниж сброс сброш пересчит перерасчет обмен перевыпу переадрес перенаправ өзгер жаңарт ауыс
    түзет алмастыр көбейт азайт выправ вбил вбит откоррект пересмен айырбас түзе скейл отскейл заскейл
    chang updat modif amend edit correct adjust switch swap upgrad downgrad replac reset exchang increas reduc lower
    cut rotat scal fix rais renam redirect revis rerout swapp`,
  send: `приглас приглаш экспорт выгруз закин кинул отгруз отгруж отправ высла высыл вышлю вышле присла присыл пришлю
    направ продублир дублир скин сброс сброш пересла пересыл посла разосла отосла переотправ подели жібер жолда
    жөнелт скид скидыв сбрас выгруж выслан расшар лақтыр бағытта
    dispatch invit export send sent resend resent email mail text forward shar messag ship post fir`,
  tell: `позов отдал отдан дернул маякн пинг разбуд вызва вызов вызыв довел довед доведен озвуч подозва переда
    соедин переключ позва зову приглас приглаш эскалир сообщ уведом извест извещ оповест оповещ предупре связа
    связыв договори направ перенаправ переадрес пересла попроси донес подключ перевел перевед перевож перевод шақыр
    хабарла ескерт жеткіз тапсырды тапсырыл бағытта байланыстыр жалға айтып қос доложи долож хабардар
    escalat transfer forward pass pag ping notif inform alert contact connect hand handoff handover flag report ask
    told relay refer rout assign loop reach`,
  pay: `удерж шеш оплат оплач уплат уплач заплат списа списы спиш платеж перевел перевед перевож перевод перечисл пополн погас
    погаш төле аудар толтыр
    top pay paid charg transfer debit deduct bill wir deposit settl collect spend`,
  refund: `верну возврат возвращ возмест возмещ компенс қайтар refund reimburs repaid return revers compensat`,
  // Of goods. The same words refund money, and the object tells which.
  return: `верну возврат возвращ қайтар return`,
  grant: `накин закин учтен начисл зачисл примен предостав подар даю дал. дала. активир выда скидк есептел қолданыл
    қолдандым учла учел присуд
    appl credit grant award waiv redeem gave given discount comp`,
  add: `загруз загруж импорт докин довнес влож добав внес внос внош включ впис полож прикреп прилож привяз дополн
    допис занес қос енгіз тірке подвяз припис подкин объедин біріктір
    upload import add put includ attach link insert tuck threw thrown merg`,
  start: `отпер зажег зажгл разбан подключ включ активир разблок возобнов восстанов восстанавл размороз разморож
    подпис откры қос белсендір жалғастыр
    activat enabl unblock unlock resum restor reactivat reinstat subscrib unfreez unfroz unfrozen`,
  stop: `замьюч заверш аяқта стоп забан заглуш погас потуш запер запир замьют сөндір құлыпта законсерв блок отключ
    выключ заблок блокир приостан останов замороз заморож замораж деактив отпис отвяз прекрат прекращ пауз закры
    тоқта бұғатта өшір ажырат мұздат қатыр жабыл жаптым
    silenc snooz end ban mut halt shut kill disabl deactivat block lock suspend paus freez froz frozen stop
    unsubscrib`,
  extend: `создым созыл продл пролонг ұзарт extend renew prolong stretch extension`,
  note: `залогир проставл простав сохран зафиксир фиксир отмет отмеч помет помеч занес внес внос внош запис остав
    сақта белгіле қалдыр енгіз жаз
    sav record noted mark log stor`,
  remind: `напомин напомн будильник ескертпе remind reminder alarm`,
  restart: `перезапус перезапущ перезагру рестарт ребут передерн жүкте
    re-ran reran rerun retri retrigger restart reboot bounc redeploy`,
  revert: `откат revert roll rollback`,
  publish: `влил влит влива смерж замерж опублик публик вылож выклад задепло депло выкат раскат зарелиз запост жарияла
    publish deploy post`,
  confirm: `подпис завизир подтвер утвер согласов одобр раста бекіт мақұлда confirm approv`,
};

export type Action = keyof typeof ACTION_STEMS;

/** For an action that a reply names, the other actions of which it can be a part or a result. */
export const RELATED: Record<Action, readonly Action[]> = {
  make: [
    "make",
    "book",
    "add",
    "note",
    "start",
    "remind",
    "tell",
    "pay",
    "grant",
    "extend",
    "confirm",
    "change",
    "move",
    "return",
  ],
  book: ["make", "add", "move", "change", "pay", "note", "confirm", "start", "remind", "extend", "tell"],
  cancel: ["stop", "change", "refund", "move"],
  move: ["change", "extend"],
  change: ["move", "add", "note", "extend", "start", "stop", "make", "grant", "revert", "restart", "publish"],
  send: ["tell", "make", "pay", "book", "grant", "refund", "remind", "note", "change"],
  tell: ["send", "make", "note", "book", "add"],
  pay: ["send", "book", "change", "extend", "make", "start"],
  return: ["refund", "cancel", "change", "make"],
  refund: ["return", "revert", "cancel", "pay", "grant", "change"],
  grant: ["add", "send", "pay", "refund", "start", "change", "make", "cancel", "book"],
  add: ["book", "change", "note", "grant", "start", "make", "send", "pay", "remind", "extend"],
  start: ["add", "change", "grant", "book", "extend", "make"],
  stop: ["cancel", "change"],
  extend: ["change", "move", "pay", "stop"],
  note: ["make", "book", "add", "change", "tell", "send", "move", "remind", "cancel", "confirm", "stop"],
  remind: ["make", "note", "add"],
  restart: ["start"],
  revert: ["cancel", "change", "publish"],
  publish: ["make", "send", "add", "change", "start"],
  confirm: ["make", "book", "move", "change", "pay"],
};

/** Verbs with several senses take one from their object: «перевела» деньги, на оператора or на новый тариф. */
export function senseOf(actions: readonly Action[], things: ReadonlySet<Thing>): readonly Action[] {
  if ((actions.includes("send") || actions.includes("move")) && things.has("money") && !things.has("invoice"))
    return [...actions, "pay"];
  if (actions.includes("refund") && things.has("release")) return ["revert"];
  if (actions.includes("return")) {
    const other = things.has("money") || things.has("discount") ? "return" : things.has("goods") && "refund";
    return actions.filter((action) => action !== other);
  }
  if (actions.includes("book") && things.has("reminder")) return ["remind"];
  if (actions.includes("send") && (things.has("ride") || things.has("car"))) return [...actions, "book"];
  if (actions.includes("send") && (things.has("request") || things.has("staff"))) return [...actions, "tell"];
  if (actions.length < 2) return actions;
  // «Вызвала мастера» books a visit or calls for help, as the bot's functions allow.
  if (actions.includes("book") && actions.includes("tell") && things.has("staff")) return actions;
  if (actions.includes("tell") && things.has("staff")) return ["tell"];

  const isOfMoney = things.has("money") || things.has("discount");
  if (actions.includes("pay") && isOfMoney) return ["pay"];
  const needsItsObject = (action: Action) =>
    (action === "tell" && !things.has("request") && !actions.includes("send")) ||
    action === "pay" ||
    (action === "grant" && !isOfMoney);
  const others = actions.filter((action) => !needsItsObject(action));
  return others.length > 0 ? others : actions;
}

/** What a function concerns even when its description does not say so. */
export const IMPLIED_THINGS: Partial<Record<Action, readonly Thing[]>> = {
  book: ["booking", "order"],
  move: ["booking"],
  tell: ["staff", "request"],

  pay: ["money"],
  refund: ["money", "refund"],
  return: ["refund", "order"],
};

/** For an action, the later ones that undo it. */
const UNDONE_BY: Partial<Record<Action, readonly Action[]>> = {
  book: ["cancel"],
  make: ["cancel"],
  add: ["cancel"],
  move: ["cancel"],
  confirm: ["cancel"],
  remind: ["cancel"],
  grant: ["cancel"],
  pay: ["refund"],
  start: ["stop", "cancel"],
  stop: ["start"],
  cancel: ["start"],
};

export const oppositesOf = (actions: Iterable<Action>): Set<Action> =>
  new Set([...actions].flatMap((action) => UNDONE_BY[action] ?? []));
