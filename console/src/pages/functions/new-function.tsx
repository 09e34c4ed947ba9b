import { useLocation } from "wouter";
import type { WrittenDocument } from "../../api/types.ts";
import { Editor, useEditedDocument } from "../../editing/editor.tsx";
import { Page } from "../../parts/page.tsx";
import { functionAddress } from "../../shell/context.ts";
import { t } from "../../words/language.ts";
import { FunctionForm } from "./function-form.tsx";
import { FUNCTIONS, OWN_API } from "./status.tsx";
import { Trial } from "./trial.tsx";

const withBlank = (saved: WrittenDocument): WrittenDocument => ({
  ...saved,
  functions: [...(saved.functions ?? []), { name: "", effect: "write", http: { method: "POST", url: "" } }],
});

function Last({ part: Part }: { part: typeof Trial }) {
  return <Part place={(useEditedDocument().functions?.length ?? 0) - 1} />;
}

export default function NewFunction() {
  const [, navigate] = useLocation();
  return (
    <Page
      title={OWN_API}
      back={FUNCTIONS}
      about={t(
        "Бот соберёт данные у клиента и отправит запрос в вашу систему.",
        "The bot gathers the values from the client, and sends a request to your system.",
      )}
    >
      <Editor
        title={OWN_API}
        start={withBlank}
        createLabel={t("Создать функцию", "Create the function")}
        onSaved={({ functions }) => navigate(functionAddress(functions?.at(-1)?.name ?? ""), { replace: true })}
        aside={<Last part={Trial} />}
      >
        <Last part={FunctionForm} />
      </Editor>
    </Page>
  );
}
