import { Button, Modal, Stack, TextInput } from "@mantine/core";
import { hasCode, useAction } from "../../api/hooks.ts";
import { Failure } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { NewPassword } from "./credentials.tsx";
import { submitting } from "./frame.tsx";

const TITLE = t("Сменить пароль", "Change password");

export default function ChangePassword({ onClose }: { onClose: () => void }) {
  const done = t("Пароль изменён. На других устройствах нужно войти заново.", "Changed. Other devices are signed out.");
  const change = useAction("PUT /api/account/password", { done, onDone: onClose, quiet: true });
  const isWrong = hasCode(change.error, "wrong_password");
  return (
    <Modal opened onClose={onClose} title={TITLE} centered>
      <form
        onSubmit={submitting((field) =>
          change.mutate({ body: { current: field("current"), password: field("password") } }),
        )}
      >
        <Stack>
          <TextInput
            name="current"
            type="password"
            label={t("Нынешний пароль", "Current password")}
            autoComplete="current-password"
            error={isWrong && t("Этот пароль не подошёл.", "This password is wrong.")}
            required
            data-autofocus
          />
          <NewPassword label={t("Новый пароль", "New password")} />
          {!isWrong && <Failure error={change.error} />}
          <Button type="submit" loading={change.isPending}>
            {TITLE}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}
