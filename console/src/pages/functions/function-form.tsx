import { Switch, TextInput } from "@mantine/core";
import type { FunctionState } from "../../api/types.ts";
import { useEditedDocument } from "../../editing/editor.tsx";
import { NumberField, SelectField, SwitchField, TagsField, TextField } from "../../editing/fields.tsx";
import { type Path, useField } from "../../editing/form.ts";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";
import { type EditedFunction, parametersOf } from "./edited-function.ts";
import { Guards } from "./guards.tsx";
import { Parameters } from "./parameters.tsx";
import { Request } from "./request.tsx";
import { Roles } from "./roles.tsx";

const EFFECTS = {
  write: t("Действует: создаёт, меняет или отменяет", "Acts: creates, changes or cancels"),
  read: t("Только читает данные", "Only reads data"),
};

function Confirmation({ path, fallback = false }: { path: Path; fallback?: FunctionState["confirm"] }) {
  const { value = fallback, set, error } = useField<boolean | string>(path);
  return (
    <>
      <Switch
        label={t("Спрашивать подтверждение кнопкой", "Ask to confirm with a button")}
        description={t(
          "Без ИИ бот просит подтвердить действие, даже если это выключено.",
          "Without AI, the bot asks to confirm an action even when this is off.",
        )}
        checked={value !== false}
        onChange={(event) => set(event.target.checked)}
      />
      {value !== false && (
        <TextInput
          label={t("Вопрос клиенту", "The question")}
          placeholder={t("Отменить заказ {order_id}?", "Cancel order {order_id}?")}
          description={t(
            "Если оставить пустым, бот составит вопрос сам.",
            "Left empty, the bot words the question itself.",
          )}
          error={error}
          value={value === true ? "" : value}
          onChange={(event) => set(event.target.value || true)}
        />
      )}
    </>
  );
}

export function FunctionForm({ place, saved }: EditedFunction) {
  const entry = useEditedDocument().functions?.[place];
  const at = (...keys: Path) => ["functions", place, ...keys];
  const isOwn = Boolean(entry?.http);
  const parameters = Object.keys(parametersOf(entry, saved).properties ?? {});
  const isWrite = (entry?.effect ?? saved?.effect) !== "read";
  return (
    <>
      <Section title={t("Когда вызывать", "When to call it")}>
        {!saved && (
          <TextField
            path={at("name")}
            label={t("Имя функции", "Function name")}
            placeholder="get_order_status"
            description={t(
              "Латинские буквы, цифры и «_». Потом его не изменить.",
              "Latin letters, digits and _. It cannot be changed later.",
            )}
            required
          />
        )}
        <TextField
          path={at("description")}
          rows={3}
          required={isOwn}
          fallback={isOwn ? undefined : saved?.description}
          placeholder={t(
            "Возвращает статус заказа. Вызывай, когда клиент спрашивает, где его заказ.",
            "Gives an order's status. Call it when the client asks where their order is.",
          )}
          description={t(
            "По описанию модель решает, вызывать ли функцию. Напишите, что она делает и когда нужна.",
            "The model decides by this whether to call it. Say what it does, and when it is needed.",
          )}
        />
        <TagsField
          path={at("examples")}
          fallback={isOwn ? undefined : saved?.examples}
          description={t(
            "Как об этом просят клиенты. Без ИИ бот выбирает функцию по этим фразам.",
            "How clients ask for it. Without AI, the bot chooses by these phrases.",
          )}
        />
        {isOwn && (
          <SelectField
            path={at("effect")}
            options={EFFECTS}
            fallback="write"
            description={t(
              "Действие бот никогда не повторит вслепую, а в тест-чате выполнит понарошку.",
              "An action is never repeated blindly, and is only simulated in the test chat.",
            )}
          />
        )}
      </Section>
      {isOwn && <Parameters path={at("parameters")} />}
      {isOwn && <Request path={at("http")} />}
      <Section
        title={fieldName("guards")}
        about={t(
          "Предохранитель не даст вызвать функцию, пока условие не выполнено.",
          "A guard refuses the call until its condition holds.",
        )}
      >
        <Guards path={at("guards")} fallback={saved?.guards} parameters={parameters} />
      </Section>
      <Section title={t("Доступ и ответ клиенту", "Access and the reply")}>
        <Roles path={at("roles")} fallback={isOwn ? undefined : saved?.roles} />
        <Confirmation path={at("confirm")} fallback={saved?.confirm} />
        <TextField
          path={at("reply")}
          rows={1}
          placeholder={t(
            "Заказ {order_id} отменён, вернём {refund} ₽.",
            "Order {order_id} is cancelled; {refund} will be refunded.",
          )}
          description={t(
            "Точный текст после успешного вызова. В скобках — параметры и поля ответа. Необязательно.",
            "Exact words after a successful call, with parameters and fields of the result in braces. Optional.",
          )}
        />
        <div className="columns">
          <NumberField
            path={at("timeoutSeconds")}
            fallback={saved?.timeoutSeconds ?? 10}
            description={t("От 1 до 60, вместе с повторами.", "1 to 60, retries included.")}
          />
          <TextField
            path={at("group")}
            description={t(
              "Когда функций много, модели предлагают их по темам.",
              "With many functions, the model is offered them by topic.",
            )}
          />
        </div>
        {isOwn && isWrite && (
          <SwitchField
            path={at("background")}
            description={t(
              "Бот ответит сразу, не дожидаясь результата.",
              "The bot replies without waiting for the result.",
            )}
          />
        )}
      </Section>
    </>
  );
}
