import { Button, type ButtonProps, Group, Modal, Text } from "@mantine/core";
import { useState } from "react";
import { t } from "../words/language.ts";

interface Question {
  /** Names the action, on the button and as the title. */
  label: string;
  /** What will happen. */
  text: string;
  color?: string;
  onConfirm: () => void;
}

export function ConfirmModal(props: Question & { opened: boolean; onClose: () => void }) {
  const { label, text, color, onConfirm, opened, onClose } = props;
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Modal opened={opened} onClose={onClose} title={label} centered>
      <Text size="sm" className="plain-text">
        {text}
      </Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={onClose} data-autofocus>
          {t("Отмена", "Cancel")}
        </Button>
        <Button color={color} onClick={confirm}>
          {label}
        </Button>
      </Group>
    </Modal>
  );
}

/** A button that asks first. It is a quiet red one, for removals, unless it is told otherwise. */
export function ConfirmButton({ label, text, onConfirm, color = "red", ...button }: Question & ButtonProps) {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <Button variant="subtle" size="xs" color={color} {...button} onClick={() => setOpened(true)}>
        {label}
      </Button>
      <ConfirmModal {...{ label, text, color, onConfirm, opened }} onClose={() => setOpened(false)} />
    </>
  );
}
