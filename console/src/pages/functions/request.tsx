import { NumberField, SelectField, SwitchField, TextField } from "../../editing/fields.tsx";
import type { Path } from "../../editing/form.ts";
import { RecordField } from "../../editing/lists.tsx";
import { SecretField } from "../../editing/secret-field.tsx";
import { Section } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { t } from "../../words/language.ts";

const METHODS = Object.fromEntries(["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => [method, method]));
/** The headers whose values the server keeps as secrets. */
const CREDENTIAL = /token|key|secret|password|authorization|^cookie$|auth$/i;
const VALUE = t("Значение", "Value");

export function Request({ path }: { path: Path }) {
  return (
    <Section
      title={fieldName("http")}
      about={t(
        "Параметры уходят как JSON, а для GET — в адресе. Кто спрашивает, сказано в заголовке X-Sdelano-User.",
        "Parameters go as JSON, or in the query for GET. The X-Sdelano-User header says who is asking.",
      )}
    >
      <TextField
        path={[...path, "url"]}
        required
        placeholder="https://shop.example/orders/{order_id}"
        description={t(
          "Имя параметра в фигурных скобках заменится его значением.",
          "A parameter's name in braces is replaced with its value.",
        )}
      />
      <div className="columns narrow-fields">
        <SelectField path={[...path, "method"]} options={METHODS} fallback="POST" />
        <NumberField path={[...path, "retries"]} fallback={2} whole />
      </div>
      <RecordField
        path={[...path, "headers"]}
        itemLabel={t("Заголовок", "Header")}
        addLabel={t("Добавить заголовок", "Add a header")}
        keyPlaceholder="Authorization"
        blank=""
      >
        {(header, name) =>
          CREDENTIAL.test(name) ? (
            <SecretField
              path={header}
              label={VALUE}
              empty=""
              required
              description={t(
                "Целиком, например «Bearer ключ». Хранится зашифрованным.",
                "Whole, such as “Bearer key”. It is stored encrypted.",
              )}
            />
          ) : (
            <TextField path={header} label={VALUE} empty="" required />
          )
        }
      </RecordField>
      <SwitchField
        path={[...path, "idempotent"]}
        description={t(
          "Включайте, только если это подтвердил разработчик сервиса: тогда действие можно повторить без риска задвоить его.",
          "Only if the service's developer says so: an action can then be resent with no risk of doing it twice.",
        )}
      />
    </Section>
  );
}
