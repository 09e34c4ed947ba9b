import { CloseButton, TextInput } from "@mantine/core";
import { IconLock } from "@tabler/icons-react";
import { t } from "../words/language.ts";
import { typedSecrets } from "./drafts.ts";
import { type FieldProps, labelAt } from "./fields.tsx";
import { useField } from "./form.ts";

const SHORTEST_SECRET = 6;

/** Write-only: a saved secret comes back as a `${NAME}`, which stays until something is typed over it. */
export function SecretField({ path, empty, ...rest }: FieldProps) {
  const { value = "", set, error } = useField<string>(path);
  const isSaved = value.includes("${") && !typedSecrets.has(value);

  function change(text: string) {
    const reference = isSaved ? value : (typedSecrets.get(value) ?? "");
    // The first letters of a secret could be some other field's whole value.
    if (value.length < SHORTEST_SECRET) typedSecrets.delete(value);
    if (text) typedSecrets.set(text, reference);
    set(text || reference || empty);
  }

  return (
    <TextInput
      {...rest}
      label={rest.label ?? labelAt(path)}
      type="password"
      autoComplete="new-password"
      leftSection={<IconLock size={16} aria-hidden />}
      rightSection={
        isSaved &&
        !rest.required && <CloseButton aria-label={t("Убрать ключ", "Remove the secret")} onClick={() => set(empty)} />
      }
      required={rest.required && !isSaved}
      placeholder={isSaved ? t("Сохранён, можно заменить", "Saved; type to replace it") : rest.placeholder}
      error={error}
      value={isSaved ? "" : value}
      onChange={(event) => change(event.target.value)}
    />
  );
}
