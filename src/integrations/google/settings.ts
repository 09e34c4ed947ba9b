import { z } from "zod";
import { httpUrl } from "../http-url.ts";

const SPREADSHEET = /^(?:https:\/\/docs\.google\.com\/spreadsheets\/(?:u\/\d+\/)?d\/)?([\w-]{10,})(?:[/?#].*)?$/;

/** The settings that every Google service has. */
export const googleFields = (baseUrl: string) => ({
  key: z.string().min(1).meta({
    title: "Ключ сервисного аккаунта",
    description: "Всё содержимое JSON-файла из Google Cloud. Дайте адресу client_email из него права редактора.",
    secret: true,
  }),
  baseUrl: httpUrl().default(baseUrl).meta({ title: "Адрес API", description: "Менять не нужно." }),
  authUrl: httpUrl()
    .default("https://oauth2.googleapis.com/token")
    .meta({ title: "Адрес для входа", description: "Менять не нужно." }),
});

export const spreadsheetFields = {
  spreadsheet: z
    .string()
    .trim()
    .regex(SPREADSHEET, "must be the spreadsheet's link, like https://docs.google.com/spreadsheets/d/…/edit")
    .meta({ title: "Ссылка на таблицу", description: "Скопируйте её из адресной строки браузера." }),
  ...googleFields("https://sheets.googleapis.com/v4"),
};

export const spreadsheetId = (link: string) => link.replace(SPREADSHEET, "$1");

export interface GoogleSettings {
  key: string;
  baseUrl: string;
  authUrl: string;
}
