import { Button, Stack, TextInput } from "@mantine/core";
import { queryClient, useAction } from "../../api/hooks.ts";
import { Folded, Hint } from "../../parts/page.tsx";
import { Failure } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { Login } from "./credentials.tsx";
import { Frame, submitting } from "./frame.tsx";

/** What an ended session had loaded may not be this person's to see. */
const forgetOthers = () => queryClient.removeQueries({ type: "inactive" });

export default function SignIn({ needsSetup }: { needsSetup?: boolean }) {
  const signIn = useAction("POST /api/session", { quiet: true, onDone: forgetOthers });
  if (needsSetup) {
    return (
      <Frame
        title={t("Остался один шаг", "One step to go")}
        about={t(
          "При запуске сервер напечатал в терминале одноразовую ссылку. Откройте её, чтобы создать аккаунт владельца.",
          "When it started, the server printed a one-time link in the terminal. Open it to create the owner's account.",
        )}
      />
    );
  }
  return (
    <Frame
      title={t("Вход", "Sign in")}
      about={t("Диалоги, функции и логи ваших ботов.", "Your bots' dialogs, functions and logs.")}
    >
      <form
        onSubmit={submitting((field) =>
          signIn.mutate({ body: { login: field("login"), password: field("password") } }),
        )}
      >
        <Stack>
          <Login autoFocus />
          <TextInput
            name="password"
            type="password"
            label={t("Пароль", "Password")}
            autoComplete="current-password"
            required
          />
          <Failure error={signIn.error} />
          <Button type="submit" loading={signIn.isPending}>
            {t("Войти", "Sign in")}
          </Button>
          <Folded label={t("Забыли пароль?", "Forgot the password?")}>
            <Hint>
              {t(
                "Выполните на сервере: sdelano reset-password ваш-логин",
                "Run on the server: sdelano reset-password your-login",
              )}
            </Hint>
          </Folded>
        </Stack>
      </form>
    </Frame>
  );
}
