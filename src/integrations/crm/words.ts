/** What clients are told about their leads. A question has the lead's number only if the client has named it. */
export const leadWords = {
  askCreate: { ru: "Оставить заявку?", kk: "Өтінім қалдырайық па?", en: "Leave this request?" },
  created: (lead: number, phone: string) => ({
    ru: `Заявка №${lead} принята. Менеджер свяжется с вами по номеру ${phone}.`,
    kk: `№${lead} өтінім қабылданды. Менеджер сізбен ${phone} нөмірі арқылы хабарласады.`,
    en: `Request #${lead} is received. A manager will contact you at ${phone}.`,
  }),
  askStatus: (status: string, lead?: number) => ({
    ru: `Перевести заявку${lead ? ` №${lead}` : ""} в статус «${status}»?`,
    kk: `${lead ? `№${lead} өтінімді` : "Өтінімді"} «${status}» мәртебесіне ауыстырайық па?`,
    en: `Set ${lead ? `request #${lead}` : "the request"} to "${status}"?`,
  }),
  statusSet: (lead: number, status: string) => ({
    ru: `Статус заявки №${lead}: «${status}».`,
    kk: `№${lead} өтінімнің мәртебесі: «${status}».`,
    en: `Request #${lead} is now "${status}".`,
  }),
  askNote: (lead?: number) => ({
    ru: `Добавить комментарий к заявке${lead ? ` №${lead}` : ""}?`,
    kk: `${lead ? `№${lead} өтінімге` : "Өтінімге"} пікір қосайық па?`,
    en: `Add this note to ${lead ? `request #${lead}` : "the request"}?`,
  }),
  noteAdded: (lead: number) => ({
    ru: `Комментарий добавлен к заявке №${lead}.`,
    kk: `№${lead} өтінімге пікір қосылды.`,
    en: `The note is added to request #${lead}.`,
  }),
};
