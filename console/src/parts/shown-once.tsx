import { Alert, Button, CopyButton, Group, TextInput } from "@mantine/core";
import { t } from "../words/language.ts";

/** A link, code or key to pass on. */
export function ShownOnce({ label, value, about }: { label: string; value: string; about: string }) {
  return (
    <Alert color="teal" role="status">
      {about}
      <Group gap="xs" mt="xs">
        <TextInput
          aria-label={label}
          value={value}
          readOnly
          flex="1 1 200px"
          onFocus={(event) => event.target.select()}
        />
        <CopyButton value={value}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? t("Скопировано", "Copied") : t("Скопировать", "Copy")}
            </Button>
          )}
        </CopyButton>
      </Group>
    </Alert>
  );
}
