import { Badge } from "@mantine/core";
import { Editor } from "../../editing/editor.tsx";
import { SwitchField, TextField } from "../../editing/fields.tsx";
import { OptionalGroup } from "../../editing/lists.tsx";
import { SecretField } from "../../editing/secret-field.tsx";
import { Folded, Hint, Section } from "../../parts/page.tsx";
import { useBot, useClock } from "../../shell/context.ts";
import { MESSENGERS } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { EditedCheck } from "./edited-check.tsx";

const WHERE_FROM = {
  max: t(
    "Токен выдаёт платформа MAX для партнёров, когда бот пройдёт модерацию.",
    "MAX's partner platform gives the token once the bot has passed moderation.",
  ),
  telegram: t("Токен выдаёт @BotFather по команде /newbot.", "@BotFather gives the token, after /newbot."),
};
const MAX_POLLS = t(
  "Сервер сам опрашивает MAX. Для пробы это годится, а для клиентов MAX требует вебхук: запустите сервер с --public-url.",
  "The server polls MAX. That will do for a try, but for clients MAX requires a webhook: start the server with --public-url.",
);

function Channel({ name }: { name: keyof typeof MESSENGERS }) {
  const state = useBot().channels.find((channel) => channel.name === name);
  const clock = useClock();
  const path = ["channels", name];
  const title = MESSENGERS[name];
  const status = state?.failingSince ? (
    <Badge color="red">{t("Нет связи", "Failing")}</Badge>
  ) : (
    <Badge color="teal">{t("Подключён", "Connected")}</Badge>
  );
  return (
    <Section title={title} about={WHERE_FROM[name]} actions={state && status}>
      {state?.lastUpdateAt && (
        <Hint>{`${t("Последнее сообщение", "Latest message")}: ${clock.moment(state.lastUpdateAt)}`}</Hint>
      )}
      {name === "max" && state?.mode === "polling" && <Hint>{MAX_POLLS}</Hint>}
      <OptionalGroup path={path} itemLabel={title} addLabel={`${t("Подключить", "Connect")} ${title}`} blank={{}}>
        <SecretField path={[...path, "token"]} required />
        <Folded label={t("Дополнительные настройки", "More settings")}>
          <div className="columns">
            <TextField path={[...path, "baseUrl"]} placeholder={t("Обычный", "The usual one")} />
            <TextField path={[...path, "proxy"]} placeholder="http://…" />
          </div>
          <SwitchField path={[...path, "answerMentions"]} />
        </Folded>
        <EditedCheck kind="channels" name={name} />
      </OptionalGroup>
    </Section>
  );
}

export function Channels({ title }: { title: string }) {
  return (
    <Editor title={title}>
      <Channel name="max" />
      <Channel name="telegram" />
    </Editor>
  );
}
