import { Button, Modal, Stack, TextInput } from "@mantine/core";
import { useAction } from "../../api/hooks.ts";
import { Failure } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { NewPassword } from "./credentials.tsx";
import { submitting } from "./frame.tsx";

const TITLE = t("Сменить пароль", "Change password");

export default function ChangePassword({ onClose }: { onClose: () => void }) {
  const done = t("Пароль изменён. На других устройствах нужно войти заново.", "Changed. Other devices are signed out.");
  const change = useAction("PUT /api/account/password", { done, onDone: onClose, quiet: true });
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
            required
            data-autofocus
          />
          <NewPassword label={t("Новый пароль", "New password")} />
          <Failure error={change.error} />
          <Button type="submit" loading={change.isPending}>
            {TITLE}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}
