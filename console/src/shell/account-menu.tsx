import { Avatar, Menu, Text, UnstyledButton, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { IconKey, IconLanguage, IconLogout, IconSunMoon } from "@tabler/icons-react";
import { lazy, Suspense, useState } from "react";
import { api } from "../api/client.ts";
import { sayFailed } from "../api/hooks.ts";
import { useDrafts } from "../editing/drafts.ts";
import { ConfirmModal } from "../parts/confirm.tsx";
import { switchLanguage, t } from "../words/language.ts";
import { useAccount } from "./context.ts";

const ChangePassword = lazy(() => import("../pages/sign-in/change-password.tsx"));
const SIGN_OUT = t("Выйти", "Sign out");

/** Loads the page anew, so that nothing of this account stays for the next person at the screen. */
function signOut(): void {
  api("DELETE /api/session", {}).then(() => {
    sessionStorage.clear();
    location.assign("/");
  }, sayFailed);
}

export function AccountMenu() {
  const { name } = useAccount();
  const hasDrafts = Object.keys(useDrafts()).length > 0;
  const [asking, setAsking] = useState<"password" | "sign-out">();
  // Without `keepTransitions` Mantine injects a <style> tag, which the CSP forbids.
  const { toggleColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const isDark = useComputedColorScheme() === "dark";
  const close = () => setAsking(undefined);
  return (
    <>
      <Menu width={210} shadow="md">
        <Menu.Target>
          <UnstyledButton className="nav-item" aria-label={`${t("Аккаунт", "Account")}: ${name}`}>
            <Avatar name={name} size={26} color="indigo" />
            <Text size="sm" truncate>
              {name}
            </Text>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconSunMoon size={16} aria-hidden />} onClick={toggleColorScheme}>
            {isDark ? t("Светлая тема", "Light theme") : t("Тёмная тема", "Dark theme")}
          </Menu.Item>
          <Menu.Item leftSection={<IconLanguage size={16} aria-hidden />} onClick={switchLanguage}>
            {t("English", "Русский")}
          </Menu.Item>
          <Menu.Item leftSection={<IconKey size={16} aria-hidden />} onClick={() => setAsking("password")}>
            {t("Сменить пароль", "Change password")}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconLogout size={16} aria-hidden />}
            onClick={hasDrafts ? () => setAsking("sign-out") : signOut}
          >
            {SIGN_OUT}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <ConfirmModal
        opened={asking === "sign-out"}
        onClose={close}
        label={SIGN_OUT}
        text={t("Есть несохранённые правки. После выхода они пропадут.", "Your unsaved edits will be lost.")}
        onConfirm={signOut}
      />
      <Suspense>{asking === "password" && <ChangePassword onClose={close} />}</Suspense>
    </>
  );
}
