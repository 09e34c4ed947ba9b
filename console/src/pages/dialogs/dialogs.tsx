import { IconMessages } from "@tabler/icons-react";
import { useParams } from "wouter";
import { usePageTitle } from "../../parts/page.tsx";
import { Empty } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { DialogList } from "./dialog-list.tsx";
import { OpenDialog } from "./open-dialog.tsx";

export default function Dialogs() {
  usePageTitle(t("Диалоги", "Dialogs"));
  const { dialog } = useParams();
  const id = dialog && decodeURIComponent(dialog);
  return (
    <div className="panes inbox">
      <div className="pane" data-aside={id}>
        <DialogList openId={id} />
      </div>
      <div className="pane" data-aside={!id || undefined}>
        {id ? (
          <OpenDialog key={id} id={id} />
        ) : (
          <Empty
            icon={IconMessages}
            title={t("Выберите диалог", "Choose a dialog")}
            text={t(
              "Вы увидите переписку и всё, что бот сделал на самом деле.",
              "You will see the conversation, and all that the bot really did.",
            )}
          />
        )}
      </div>
    </div>
  );
}
