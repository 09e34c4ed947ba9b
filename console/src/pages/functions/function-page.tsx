import { Alert, Anchor, Button, Group, Switch } from "@mantine/core";
import { IconAlertCircle, IconBolt } from "@tabler/icons-react";
import { useCallback, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { useApi } from "../../api/hooks.ts";
import type { FunctionState, WrittenDocument } from "../../api/types.ts";
import { Editor, useEditedDocument } from "../../editing/editor.tsx";
import { useQuickEdit, withEntries, withoutEntries } from "../../editing/quick-edit.ts";
import { VERSIONS, Versions } from "../../history/versions.tsx";
import { ConfirmButton } from "../../parts/confirm.tsx";
import { LinkTabs } from "../../parts/link-tabs.tsx";
import { Hint, Page } from "../../parts/page.tsx";
import { Empty, Loaded, Loading } from "../../parts/states.tsx";
import { functionAddress, useBot } from "../../shell/context.ts";
import { explainCause, serverText } from "../../words/errors.ts";
import { tokens } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { LogList } from "../logs/log-list.tsx";
import { FunctionForm } from "./function-form.tsx";
import { ActiveSwitch, AdviceList, FUNCTIONS, HealthBadge, OWN_API } from "./status.tsx";
import { Trial } from "./trial.tsx";

const KINDS = {
  http: OWN_API,
  code: t("Функция в коде проекта", "Written in the project's code"),
  integration: t("Из интеграции", "From an integration"),
  standard: t("Стандартная", "Standard"),
};

function Named({ part: Part, fn }: { part: typeof Trial; fn: FunctionState }) {
  return <Part place={useEditedDocument().functions?.findIndex(({ name }) => name === fn.name) ?? 0} saved={fn} />;
}

function Setup({ fn }: { fn: FunctionState }) {
  const { name, kind } = fn;
  const [, navigate] = useLocation();
  const start = useCallback((saved: WrittenDocument) => withEntries(saved, [name]), [name]);
  const remove = useQuickEdit({
    done: t("Функция удалена", "The function is removed"),
    onDone: () => navigate("/functions"),
  });
  return (
    <Editor title={name} start={start} aside={<Named part={Trial} fn={fn} />}>
      <AdviceList advice={fn.advice} />
      <Named part={FunctionForm} fn={fn} />
      {kind !== "code" && (
        <ConfirmButton
          w="fit-content"
          label={t("Удалить функцию", "Remove the function")}
          text={t(
            "Бот перестанет её вызывать. Вернуть её можно через историю версий.",
            "The bot will no longer call it. The version history can bring it back.",
          )}
          onConfirm={() => remove.mutate((document) => withoutEntries(document, [name]))}
        />
      )}
    </Editor>
  );
}

function CallLog({ name }: { name: string }) {
  const [onlyFailed, setOnlyFailed] = useState(false);
  return (
    <>
      <Switch
        label={t("Только ошибки", "Errors only")}
        checked={onlyFailed}
        onChange={(event) => setOnlyFailed(event.target.checked)}
      />
      <LogList
        filter={{ function: name, only: onlyFailed ? "failed_calls" : "calls" }}
        whenEmpty={
          onlyFailed
            ? t("Неудачных вызовов не было.", "No call has failed.")
            : t(
                "В диалогах с клиентами её не вызывали. Напишите просьбу в тест-чат и посмотрите «Что понял бот».",
                "It has not been called for a client. Ask for it in the test chat, and see what the bot understood.",
              )
        }
      />
    </>
  );
}

function OpenFunction({ fn, tab }: { fn: FunctionState; tab?: string }) {
  const { name, kind, integration, health } = fn;
  const here = functionAddress(name);
  return (
    <Page
      title={name}
      back={FUNCTIONS}
      about={
        <>
          {integration ? (
            <Anchor component={Link} href={`/settings/integrations/${integration}`} size="sm">
              {t("Настройки интеграции", "The integration's settings")}
            </Anchor>
          ) : (
            KINDS[kind]
          )}
          {` · ≈ ${tokens(fn.tokens)}`}
        </>
      }
      actions={
        <Group gap="sm">
          <HealthBadge {...fn} />
          <ActiveSwitch {...fn} />
        </Group>
      }
    >
      {health.state === "broken" && (
        <Alert
          color="red"
          icon={<IconAlertCircle aria-hidden />}
          title={t("Функция проекта перестала работать", "A function of the project has stopped working")}
        >
          {explainCause(health.lastError)}{" "}
          {t(
            "Исправив причину, проверьте пробным запуском. Отметка снимется после удачного вызова в диалоге.",
            "Once the cause is fixed, give it a trial run. The mark goes after a successful call in a dialog.",
          )}
          <Hint>{serverText(health.lastError)}</Hint>
        </Alert>
      )}
      <LinkTabs
        label={name}
        tabs={{
          [here]: t("Настройка", "Setup"),
          [`${here}/calls`]: t("Лог вызовов", "Call log"),
          [`${here}/versions`]: VERSIONS,
        }}
      />
      {tab === "calls" ? <CallLog name={name} /> : tab === "versions" ? <Versions only={name} /> : <Setup fn={fn} />}
    </Page>
  );
}

export default function FunctionPage() {
  const { name, tab } = useParams();
  const functions = useApi("GET /api/bots/:bot/functions", { bot: useBot().id });
  return (
    <Loaded query={functions}>
      {({ items }) => {
        const fn = items.find((candidate) => candidate.name === name);
        if (fn) return <OpenFunction fn={fn} tab={tab} />;
        if (functions.isFetching) return <Loading />;
        return (
          <Empty
            icon={IconBolt}
            title={t("У бота нет такой функции", "The bot has no such function")}
            text={t("Её удалили, или модель выдумала это имя.", "It was removed, or the model made the name up.")}
          >
            <Button component={Link} href="/functions" variant="default">
              {FUNCTIONS.label}
            </Button>
          </Empty>
        );
      }}
    </Loaded>
  );
}
