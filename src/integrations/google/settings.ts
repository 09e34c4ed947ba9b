import { z } from "zod";
import { serviceFault } from "../../functions/failures.ts";
import { httpUrl } from "../http-url.ts";

/** A spreadsheet's link or its bare id. The group is the id. */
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

export const MISCONFIGURED = "service_misconfigured";

/** A fault that only the owner can mend. The model is told nothing of it but that the service is not working. */
export const misconfigured = (detail: string) => serviceFault(MISCONFIGURED, detail);
