import { ActionIcon, Group, Textarea } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { IconSend2 } from "@tabler/icons-react";
import { t } from "../words/language.ts";

interface ComposerProps {
  /** What is typed is kept under this name until it has been sent. */
  id: string;
  label: string;
  maxLength: number;
  isBusy: boolean;
  onSend: (text: string) => Promise<unknown>;
}

export function Composer({ id, label, maxLength, isBusy, onSend }: ComposerProps) {
  const [text, setText] = useSessionStorage({
    key: `sdelano-typed/${id}`,
    defaultValue: "",
    getInitialValueInEffect: false,
  });

  function send() {
    if (isBusy || !text.trim()) return;
    setText("");
    onSend(text).catch(() => setText((typedSince) => [text, typedSince].filter(Boolean).join("\n")));
  }

  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <Textarea
        flex={1}
        autosize
        maxRows={6}
        maxLength={maxLength}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          send();
        }}
      />
      <ActionIcon size={36} aria-label={t("Отправить", "Send")} loading={isBusy} onClick={send}>
        <IconSend2 size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
