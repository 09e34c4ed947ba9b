/** What actions are done to, in the notation of the actions. They tell two functions of one kind apart. */
export const THING_STEMS = {
  booking: `показ. предброн выезд переговор запись записи записью записей брон визит прием сеанс встреч консультац
    слот окно окошк заняти урок трениров график расписани замер просмотр осмотр место места жазыл жазба қабылдау
    кездесу сабақ кесте орын орн талон сесси съемк примерк экскурси дегустаци
    booking reservation appointment visit slot session meeting lesson class consultation viewing tour spot showing
    rental`,
  order: `заказ. заказа заказу заказе заказом заказы заказов покупк блюд корзин товар позици тапсырыс себет тауар
    заказик заказды заказың
    order transaction purchase cart basket item`,
  goods: `товар позици вещ тауар item product goods`,
  request: `заявк обращени тикет жалоб претензи запрос. запроса заявлени рекламац вопрос лид. дело. дела. случай
    убыт неисправн проблем сделк задач инцидент баг. тапсырма өтінім өтініш шағым сұрау сұрақ сұрағ мәселе таск
    вызов. вызова шақырту
    incident bug job request ticket case complaint claim issue lead deal task enquiry inquiry application report`,
  staff: `кеңесші заңгер аспаз нұсқаушы инструктор фармацевт менеджер оператор администратор специалист сотрудник
    коллег руковод мастер врач доктор инженер техник юрист бухгалтер диспетчер поддержк техподдержк отдел человек
    директор консультант куратор эксперт сарапшы ребят команд дежурн кезекші управляющ логист старш сантехник
    электрик приемщик преподавател педагог учител тренер ресепшен флорист кухн повар методист риелтор риэлтор агент
    ветеринар шеф. бригад мұғалім жаттықтырушы маман басқарушы әкімші қызметкер шебер дәрігер басшы әріптес админ
    швея шве координатор воспитател мясник бармен кондитер механик монтажник педиатр стоматолог терапевт психолог
    нотариус кассир официант тәрбиеші апай медбике хозяйк хозяин иесі
    lawyer consultant doctor teacher oncall on-call manager operator agent human staff team specialist colleague
    supervisor support department representative reception desk technician engineer person someone owner accountant
    baker chef coach plumber mechanic nurse dentist physician dermatologist host`,
  callback: `звонок звонк перезвон обратн қоңырау callback call`,
  invoice: `счет. счета счету счетом инвойс квитанц реквизит ссылк шот сілтеме invoice link quote`,
  document: `упд акті ұсыныс оффер документ договор. договора справк акт. акта акты чек. чека чеки выписк полис
    прайс каталог презентац инструкц кп. предложени смет результат рецепт направлени копи файл брошюр памятк құжат
    шарт келісімшарт анықтама түбіртек нәтиже скан свидетельств материал көшірме
    letter proposal document contract certificate receipt statement policy brochure result prescription copy file
    pdf catalog pricing`,
  message: `эсэмэс письм смс сообщени почт уведомлени подтверждени емейл имейл ватсап вотсап ящик хат. хатты хабарлама
    пошта
    sms whatsapp email e-mail mail inbox message text notification confirmation`,
  money: `деньг денег денеж средств сумм оплата оплату оплаты оплате платеж платежк поручени выплат зарплат өтемақы
    предоплат залог депозит баланс перевод. рубл руб. ақша қаражат төлем сома теңге тенге разниц доплат стоимост
    cur. money transaction payment fund amount balance deposit transfer dollar buck fee wallet savings checking
    difference`,
  refund: `возврат қайтарым refund return`,
  discount: `минус процент скидк промокод купон бонус балл кешбэк кэшбэк сертификат ваучер компенсац жеңілді ұпай
    discount promo coupon bonus point voucher certificate compensation`,
  delivery: `жүкқұжат жүк. жүгі отгрузк погрузк накладн доставк курьер посылк отправлени груз самовывоз забор. вывоз
    жеткізу сәлемдеме
    delivery courier parcel package shipment shipping pickup`,
  address: `адрес мекенжай мекен-жай address`,
  contact: `телефон контакт данны профил анкет фио имя. фамили дерек phone contact profile name`,
  subscription: `таратылым обслуживани подписк абонемент тариф рассылк автоплатеж автопродлени членств пакет услуг
    опци роуминг жазылым қызмет
    subscription membership plan tariff newsletter autopay renewal roaming add-on bundle`,
  card: `карта карту карты карте картой карточк сим сим-карт card sim`,
  access: `роль роли рөл ключ. ключа ключи токен права. қолжетім парол доступ аккаунт кабинет код. кода пин құпия
    role key token password access account login code pin`,
  reminder: `напоминани будильник еске ескертпе reminder alarm nudge wake wake-up`,
  waitlist: `ожидани очеред күту кезек кезег waitlist waiting queue`,
  review: `отзыв. отзыва оценк пожелани комментари примечани пікір review feedback rating comment note`,
  table: `стол. столик стола ресторан үстел table restaurant dinner lunch`,
  room: `отел гостиниц проживани заезд домик апартамент бөлме қонақүй room hotel stay house night suite accommodation`,
  home: `квартир пәтер apartment property home showing viewing tour`,
  ride: `такси трансфер поездк эвакуатор водител ride cab taxi driver uber lyft shuttle van`,
  car: `жалда машин автомобил авто. көлік прокат аренд car vehicle rental sedan suv hatchback`,
  ticket: `билет ticket seat tix`,
  flight: `рейс перелет ұшақ flight airline cabin economy itinerary plane trip`,
  bus: `автобус bus`,
  train: `поезд. пойыз train`,
  event: `мероприяти концерт событи календар күнтізбе event concert game match show calendar calender`,
  movie: `фильм кино movie film theater theatre`,
  baggage: `багаж чемодан bag baggage luggage suitcase`,
  door: `двер замок замк ворот шлагбаум есік құлып door lock gate`,
  light: `свет. света освещени ламп шамд шам. жарық light lamp`,
  climate: `температур термостат градус кондиционер отоплени temperature thermostat heating`,
  campaign: `кампани реклам жарнама campaign ad.`,
  budget: `бюджет ставк budget bid`,
  report: `деклараци отчет сводк таблиц есеп. есебі есепті report sheet spreadsheet`,
  invitation: `приглашени инвайт шақыру invite invitation`,
  candidate: `кандидат соискател резюме собеседовани үміткер candidate applicant interview`,
  release: `релиз верси ревизи деплой сборк нұсқа release version revision deploy deployment build`,
  server: `сервер сервис контейнер кластер server service pod container cluster`,
  leave: `отпуск отгул больничн командиров демалыс leave vacation pto`,
  post: `пост. поста постты анонс канал публикаци объявлени ваканси стать хабарландыру post listing vacancy article`,
  price: `цена цену ценник баға. бағаны price`,
  limit: `лимит шектеу limit. limits.`,
  readings: `показани счетчик көрсеткіш есептегіш meter reading`,
  pass: `пропуск рұқсатнама pass permit badge`,
  course: `курс. курса курсы курсе групп поток обучени топқа тобы оқу course group`,
  part: `запчаст детал бөлше spare`,
  fine: `штраф пени пеня неустойк айыппұл өсімпұл fines. penalty`,
  damage: `повреждени царапин дефект брак. зақым ақау damage scratch defect`,
  partner: `контрагент поставщик партнер жеткізуші counterparty supplier vendor`,
  warranty: `полис гаранти страхов кепілді сақтандыру policy warranty insurance`,
  repair: `ремонт неисправн поломк выезд жөндеу repair`,
  medicine: `лекарств препарат анализ дәрі. талдау medicine`,
  security: `охран сигнализаци күзет`,
  hall: `зал. зала залды лофт hall venue`,
  parking: `парков паркинг тұрақ parking`,
  doctor: `врач доктор педиатр стоматолог терапевт дәрігер doctor dr physician dentist dermatologist medical`,
  stylist: `стрижк парикмахер барбер шаш stylist haircut salon hair barber`,
  menu: `меню мәзір menu`,
  passenger: `пассажир гост жолаушы passenger guest`,
};

export type Thing = keyof typeof THING_STEMS;

/** These come up around any action, so naming one does not point to a function. */
export const COMMON_THINGS: readonly Thing[] = [
  "booking",
  "order",
  "goods",
  "request",
  "staff",
  "message",
  "money",
  "contact",
  "delivery",
  "car",
  "room",
  "ticket",
  "event",
  "passenger",
  "server",
  "repair",
  "card",
  "flight",
  "home",
];
