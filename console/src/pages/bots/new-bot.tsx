import { Button, Modal, Radio, Stack, TextInput } from "@mantine/core";
import { useLocation } from "wouter";
import { useAction, useApi } from "../../api/hooks.ts";
import { Failure, Loaded } from "../../parts/states.tsx";
import { botAddress } from "../../shell/context.ts";
import { t } from "../../words/language.ts";
import { submitting } from "../sign-in/frame.tsx";

const BLANK = {
  id: "",
  name: t("Пустой бот", "A blank bot"),
  summary: t("Без функций и готовых ответов.", "No functions and no FAQ."),
};

export function NewBot({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const templates = useApi("GET /api/templates", {});
  const create = useAction("POST /api/bots", {
    quiet: true,
    onDone: ({ id }) => navigate(botAddress(id, "/test-chat")),
  });
  return (
    <Modal opened onClose={onClose} title={t("Новый бот", "New bot")} size="lg">
      <form
        onSubmit={submitting((field) => create.mutate({ body: { name: field("name"), template: field("template") } }))}
      >
        <Stack>
          <TextInput name="name" label={t("Название", "Name")} maxLength={100} required data-autofocus />
          <Loaded query={templates}>
            {({ items }) => (
              <Radio.Group name="template" label={t("Шаблон", "Template")} defaultValue={items[0]?.id}>
                <Stack gap="sm" mt={4}>
                  {[...items, BLANK].map(({ id, name, summary }) => (
                    <Radio key={id} value={id} label={name} description={summary} />
                  ))}
                </Stack>
              </Radio.Group>
            )}
          </Loaded>
          <Failure error={create.error} />
          <Button type="submit" loading={create.isPending}>
            {t("Создать и открыть тест-чат", "Create and open the test chat")}
          </Button>
        </Stack>
      </form>
    </Modal>
  );
}
