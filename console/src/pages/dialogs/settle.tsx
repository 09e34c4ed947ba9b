import { Group } from "@mantine/core";
import { useAction } from "../../api/hooks.ts";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { Hint } from "../../parts/page.tsx";
import { useBot } from "../../shell/context.ts";
import { t } from "../../words/language.ts";

const VERDICTS = [
  {
    done: true,
    label: t("Прошла", "It was done"),
    text: t("Клиент получит сообщение, что всё выполнено.", "The client will be told that it was done."),
  },
  {
    done: false,
    label: t("Не прошла", "It was not done"),
    text: t(
      "Клиент узнает, что не получилось, и сможет попросить снова.",
      "The client will be told that it failed, and may ask again.",
    ),
  },
];

/** Lets staff say what became of a write whose outcome is unknown. */
export function Settle({ dialog, call }: { dialog: string; call: string }) {
  const { id: bot } = useBot();
  const settle = useAction("POST /api/bots/:bot/dialogs/:dialog/calls/:call/settle");
  return (
    <>
      <Hint>
        {t(
          "Бот не повторит операцию вслепую. Проверьте в своей системе, прошла ли она.",
          "The bot will not repeat it blindly. Check in your own system whether it was done.",
        )}
      </Hint>
      <Group gap="xs">
        {VERDICTS.map(({ done, ...question }) => (
          <ConfirmButton
            key={question.label}
            {...question}
            variant="default"
            color="indigo"
            disabled={settle.isPending}
            onConfirm={() => settle.mutate({ bot, dialog, call, body: { done } })}
          />
        ))}
      </Group>
    </>
  );
}
