import { PasswordInput, TextInput } from "@mantine/core";
import { t } from "../../words/language.ts";

export function Login({ autoFocus }: { autoFocus?: boolean }) {
  return (
    <TextInput
      name="login"
      label={t("Почта или логин", "Email or login")}
      autoComplete="username"
      autoCapitalize="none"
      required
      autoFocus={autoFocus}
    />
  );
}

export function NewPassword({ label }: { label: string }) {
  return (
    <PasswordInput
      name="password"
      label={label}
      description={t(
        "Не короче 8 символов. Лучше всего несколько слов.",
        "At least 8 characters. A few words are best.",
      )}
      visibilityToggleButtonProps={{ "aria-label": t("Показать", "Show") }}
      autoComplete="new-password"
      minLength={8}
      required
    />
  );
}
