import { Button, FileButton, Stack } from "@mantine/core";
import { IconUpload } from "@tabler/icons-react";
import { api, RequestFailed } from "../api/client.ts";
import { useApi, useChange } from "../api/hooks.ts";
import { useBot } from "../shell/context.ts";
import { t } from "../words/language.ts";
import { type FieldProps, TextField } from "./fields.tsx";
import { useField } from "./form.ts";

const MAX_BYTES = 5 * 1024 * 1024;
const TABLES = ".csv,.tsv,.xlsx";

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function UploadButton({
  accept = `${TABLES},.txt,.md`,
  onUploaded,
}: {
  accept?: string;
  onUploaded?: (path: string) => unknown;
}) {
  const { id: bot } = useBot();
  const upload = useChange(
    async (file: File) => {
      if (file.size > MAX_BYTES) throw new RequestFailed({ code: "too_large", message: file.name });
      return api("PUT /api/bots/:bot/files/:name", { bot, name: file.name, body: { base64: await base64Of(file) } });
    },
    { done: t("Файл загружен", "Uploaded"), onDone: ({ path }) => onUploaded?.(path) },
  );
  // A new input after each upload, or choosing the same file again, once it is corrected, would do nothing.
  return (
    <FileButton key={upload.submittedAt} accept={accept} onChange={(file) => file && upload.mutate(file)}>
      {(button) => (
        <Button
          {...button}
          variant="light"
          size="xs"
          w="fit-content"
          loading={upload.isPending}
          leftSection={<IconUpload size={14} aria-hidden />}
        >
          {t("Загрузить файл", "Upload a file")}
        </Button>
      )}
    </FileButton>
  );
}

/** Names one of the bot's spreadsheets. */
export function FileField(field: FieldProps) {
  const files = useApi("GET /api/bots/:bot/files", { bot: useBot().id }).data?.items ?? [];
  const { set } = useField<string>(field.path);
  return (
    <Stack gap={6}>
      <TextField
        {...field}
        suggestions={files.map(({ path }) => path).filter((path) => /\.(csv|tsv|xlsx)$/i.test(path))}
      />
      <UploadButton accept={TABLES} onUploaded={set} />
    </Stack>
  );
}
