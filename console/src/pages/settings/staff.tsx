import { Editor } from "../../editing/editor.tsx";
import { NumberField, SwitchField, TagsField, TextField } from "../../editing/fields.tsx";
import { ListField, OptionalGroup } from "../../editing/lists.tsx";
import { SecretField } from "../../editing/secret-field.tsx";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";
import { LinkedStaff } from "./linked-staff.tsx";

const mail = (key: string) => ["alerts", "email", key];

export function Staff({ title }: { title: string }) {
  return (
    <>
      <LinkedStaff />
      <Editor title={title}>
        <Section
          title={t("Сотрудники по номеру", "Staff by id")}
          about={t(
            "Без кода, если номер в мессенджере известен: он виден в шапке диалога.",
            "With no code, when their id in the messenger is known: a dialog's header shows it.",
          )}
        >
          <ListField
            path={["staff"]}
            itemLabel={t("Сотрудник", "Member of staff")}
            addLabel={t("Добавить сотрудника", "Add a person")}
            blank={{ role: "operator", alerts: true }}
          >
            {(path) => (
              <>
                <div className="columns narrow-fields">
                  <TextField path={[...path, "name"]} label={t("Имя", "Name")} />
                  <TextField path={[...path, "user"]} placeholder="max:42" required />
                  <TextField path={[...path, "role"]} fallback="admin" suggestions={["operator", "admin"]} />
                </div>
                <SwitchField path={[...path, "alerts"]} label={t("Получает оповещения", "Gets alerts")} />
              </>
            )}
          </ListField>
        </Section>
        <Section title={fieldName("operators")}>
          <div className="columns schema-fields">
            <NumberField path={["operators", "pauseMinutes"]} fallback={30} />
            <NumberField
              path={["operators", "waitMinutes"]}
              fallback={10}
              description={t(
                "Потом бот скажет ему, что никто не ответил.",
                "Then the bot tells them that nobody has answered.",
              )}
            />
          </div>
        </Section>
        <Section
          title={t("Оповещения на почту", "Alerts by email")}
          about={t(
            "Придут, даже если не работает сам мессенджер.",
            "They arrive even when the messenger itself is down.",
          )}
        >
          <OptionalGroup
            path={["alerts", "email"]}
            itemLabel={fieldName("email")}
            addLabel={t("Настроить почту", "Set up email")}
            blank={{}}
          >
            <TagsField path={mail("to")} label={t("Кому", "To")} required />
            <div className="columns schema-fields">
              <TextField
                path={mail("host")}
                label={t("Сервер SMTP", "SMTP server")}
                placeholder="smtp.yandex.ru"
                required
              />
              <NumberField path={mail("port")} fallback={465} whole />
              <TextField path={mail("user")} />
              <SecretField path={mail("password")} />
              <TextField
                path={mail("from")}
                label={t("От кого", "From")}
                description={t("Если пользователь — не адрес почты.", "If the user is not an email address.")}
              />
            </div>
          </OptionalGroup>
        </Section>
      </Editor>
    </>
  );
}
