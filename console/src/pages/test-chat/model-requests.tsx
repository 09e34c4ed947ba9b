import { Button, Code, Modal, Stack, Title } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { SeenModelRequest } from "../../api/types.ts";
import { Folded } from "../../parts/page.tsx";
import { modelName } from "../../words/format.ts";
import { t } from "../../words/language.ts";

const TITLE = t("Точный запрос к модели", "The exact model request");

const Exact = ({ value }: { value: unknown }) => (
  <Code block className="plain-text">
    {typeof value === "string" ? value : JSON.stringify(value, null, 2)}
  </Code>
);

export function ModelRequests({ requests }: { requests: SeenModelRequest[] }) {
  const [opened, { open, close }] = useDisclosure();
  if (requests.length === 0) return null;
  return (
    <>
      <Button variant="default" size="xs" w="fit-content" onClick={open}>
        {TITLE}
      </Button>
      <Modal opened={opened} onClose={close} title={TITLE} size="xl">
        <Stack gap="xl">
          {[...requests.entries()].map(([place, { provider, model, system, tools, messages }]) => (
            <Stack key={place} gap="xs">
              <Title order={3}>{`${place + 1}. ${modelName(provider, model)}`}</Title>
              <Folded label={t("Системный промпт", "System prompt")}>
                <Exact value={system} />
              </Folded>
              <Folded label={`${t("Функции", "Functions")}: ${tools.length}`}>
                <Exact value={tools} />
              </Folded>
              <Exact value={messages} />
            </Stack>
          ))}
        </Stack>
      </Modal>
    </>
  );
}
