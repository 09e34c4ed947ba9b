import { Code } from "@mantine/core";
import { api } from "../../api/client.ts";
import { sayFailed } from "../../api/hooks.ts";
import { Editor } from "../../editing/editor.tsx";
import { NumberField, SelectField, SwitchField, TextField } from "../../editing/fields.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Section } from "../../parts/page.tsx";
import { useAccount, useBot } from "../../shell/context.ts";
import { t } from "../../words/language.ts";

const LANGUAGES = { ru: "Русский", kk: "Қазақша", en: "English" };
const ZONES = Object.fromEntries(Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone]));

export function General({ title }: { title: string }) {
  const { id: bot, name, origin } = useBot();
  const { admin } = useAccount();
  const deleteBot = () => api("DELETE /api/bots/:bot", { bot }).then(() => location.assign("/bots"), sayFailed);
  return (
    <Editor title={title}>
      <Section title={title}>
        <SwitchField
          path={["active"]}
          fallback
          label={t("Бот включён", "The bot is on")}
          description={t(
            "Выключенный бот молчит, но сообщения клиентов сохраняет.",
            "A bot that is off stays silent, but keeps clients' messages.",
          )}
        />
        <div className="columns schema-fields">
          <TextField path={["name"]} />
          <SelectField path={["language"]} options={LANGUAGES} fallback="ru" />
          <SelectField path={["timezone"]} options={ZONES} fallback="Europe/Moscow" />
          <NumberField path={["confirmMinutes"]} fallback={30} />
          <NumberField
            path={["batchMs"]}
            fallback={1000}
            whole
            description={t(
              "Несколько сообщений подряд получат один ответ.",
              "Several messages in a row get one reply.",
            )}
          />
          <NumberField
            path={["memory", "messages"]}
            fallback={12}
            whole
            description={t(
              "Более ранние модель знает в кратком пересказе.",
              "The model knows earlier ones from a summary.",
            )}
          />
        </div>
      </Section>
      <Section title={t("Данные", "Data")}>
        <NumberField
          path={["retentionDays"]}
          whole
          placeholder={t("Без срока", "For ever")}
          description={t(
            "Диалоги, в которых молчат дольше, удаляются навсегда, в том числе уже накопленные.",
            "Dialogs that have been silent for longer are erased for good, the existing ones too.",
          )}
        />
        <div>
          {t("Выгрузить бота в файлы можно на сервере:", "To write the bot to files, run on the server:")}{" "}
          <Code>sdelano export {bot}</Code>
        </div>
      </Section>
      {admin && origin === "console" && (
        <ConfirmButton
          w="fit-content"
          label={t("Удалить бота", "Delete the bot")}
          text={t(
            `Бот «${name}» со всеми диалогами, записями и настройками будет удалён навсегда.`,
            `“${name}” will be deleted for good, with all its dialogs, records and settings.`,
          )}
          onConfirm={deleteBot}
        />
      )}
    </Editor>
  );
}
