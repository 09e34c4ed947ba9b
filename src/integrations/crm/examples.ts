/** What clients say when they want each function. An ellipsis stands for what they name. */
export const EXAMPLES = {
  create: [
    "Хочу оставить заявку",
    "Перезвоните мне",
    "Свяжитесь со мной",
    "Хочу купить …",
    "Хочу заказать …",
    "Өтінім қалдырғым келеді",
    "Маған қоңырау шалыңызшы",
    "Please call me back",
    "I want to leave a request",
  ],
  status: [
    "Отмените заявку",
    "Измени статус заявки",
    "Переведи заявку в статус",
    "Өтінім мәртебесін өзгерт",
    "Change the lead's status",
  ],
  note: [
    "Добавьте комментарий к заявке",
    "Хочу дополнить заявку",
    "Өтінімге пікір қосыңыз",
    "Add a note to my request",
  ],
};
