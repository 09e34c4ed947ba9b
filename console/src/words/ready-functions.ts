import type { ReadyFunction } from "../api/types.ts";
import { lookUp, t } from "./language.ts";

/** The standard functions describe themselves to the model in English, whatever the owner reads. */
const STANDARD = {
  call_operator: t(
    "Передаёт диалог сотруднику, когда клиент просит человека или жалуется.",
    "Hands the dialog to staff when the client asks for a person or complains.",
  ),
  notify_managers: t(
    "Отправляет менеджерам просьбу, заявку или отзыв клиента.",
    "Sends managers a client's request, lead or feedback.",
  ),
  pause_reminders: t(
    "Отключает напоминания, если клиент просит не беспокоить.",
    "Stops follow-ups when the client asks not to be disturbed.",
  ),
  end_dialog: t("Завершает диалог, когда клиент прощается.", "Ends the dialog when the client says goodbye."),
};

export const summaryOf = ({ name, description, kind = "standard" }: ReadyFunction & { kind?: string }) =>
  (kind === "standard" && lookUp(STANDARD, name)) || description;
