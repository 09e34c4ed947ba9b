import { Button, Stack, TextInput } from "@mantine/core";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { refresh, useAction } from "../../api/hooks.ts";
import type { Account } from "../../api/types.ts";
import { Failure } from "../../parts/states.tsx";
import { botAddress } from "../../shell/context.ts";
import { t } from "../../words/language.ts";
import { Login, NewPassword } from "./credentials.tsx";
import { Frame, submitting } from "./frame.tsx";
import SignIn from "./sign-in.tsx";

const INVITATION = t("Приглашение", "Invitation");

/** Where a one-time link leads: the owner's first run, or a colleague's invitation. */
export default function Join({ isFirstRun, account }: { isFirstRun?: boolean; account?: Account }) {
  const token = location.hash.slice(1);
  const [, navigate] = useLocation();
  const [hasAccount, setHasAccount] = useState(false);
  async function onDone({ bot }: { bot?: string }) {
    await refresh("GET /api/session");
    navigate(bot ? botAddress(bot, isFirstRun ? "/test-chat" : "") : "/bots", { replace: true });
  }
  const create = useAction("POST /api/accounts", { onDone, quiet: true });
  const accept = useAction("POST /api/account/invitations", { onDone, quiet: true });

  if (account && !create.isPending) {
    return (
      <Frame
        title={isFirstRun ? t("Всё готово", "All set") : INVITATION}
        about={`${t("Вы вошли как", "You are signed in as")} ${account.name}.`}
      >
        <Stack>
          <Failure error={accept.error} />
          {!isFirstRun && (
            <Button loading={accept.isPending} onClick={() => accept.mutate({ body: { token } })}>
              {t("Принять приглашение", "Accept the invitation")}
            </Button>
          )}
          <Button component={Link} href="/" variant="default">
            {t("К моим ботам", "To my bots")}
          </Button>
        </Stack>
      </Frame>
    );
  }
  if (hasAccount) return <SignIn />;

  const submit = submitting((field) =>
    create.mutate({
      body: { token, login: field("login"), name: field("name").trim() || undefined, password: field("password") },
    }),
  );
  return (
    <Frame
      title={isFirstRun ? t("Добро пожаловать", "Welcome") : INVITATION}
      about={
        isFirstRun
          ? t(
              "Создайте аккаунт владельца и попробуйте бота. Токены и ключи пока не нужны.",
              "Create the owner's account and try the bot. No token or key is needed yet.",
            )
          : t("Создайте аккаунт, чтобы работать с ботом.", "Create an account to work with the bot.")
      }
    >
      <form onSubmit={submit}>
        <Stack>
          <TextInput name="name" label={t("Ваше имя", "Your name")} autoComplete="name" maxLength={100} autoFocus />
          <Login />
          <NewPassword label={t("Пароль", "Password")} />
          <Failure error={create.error} />
          <Button type="submit" loading={create.isPending}>
            {t("Создать аккаунт", "Create the account")}
          </Button>
          {!isFirstRun && (
            <Button variant="subtle" onClick={() => setHasAccount(true)}>
              {t("У меня уже есть аккаунт", "I have an account")}
            </Button>
          )}
        </Stack>
      </form>
    </Frame>
  );
}
