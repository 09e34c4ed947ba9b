import { Stack } from "@mantine/core";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { useLocation } from "wouter";
import { api, RequestFailed } from "../api/client.ts";
import { queryClient, useApi, useChange } from "../api/hooks.ts";
import type { DocumentState, WrittenDocument } from "../api/types.ts";
import { Loaded } from "../parts/states.tsx";
import { useBot } from "../shell/context.ts";
import { t } from "../words/language.ts";
import { draftAt, keyOf, storeDraft, useDrafts } from "./drafts.ts";
import { FormContext, type Path, useField, withValue } from "./form.ts";
import { type OnConflict, SaveBar } from "./save-bar.tsx";

const DOCUMENT = "GET /api/bots/:bot/document";
const SAVED = t("Сохранено. Бот уже работает по-новому.", "Saved. The bot is using it already.");

interface EditorProps {
  /** Names the unsaved edits on other pages. */
  title: string;
  /** Adds what the page is about to the saved document, such as a new function. Keep its identity stable. */
  start?: (saved: WrittenDocument) => WrittenDocument;
  /** Offers to save even before anything is edited, under this name. */
  createLabel?: string;
  onSaved?: (document: WrittenDocument) => void;
  aside?: ReactNode;
  children: ReactNode;
}

/** A field that is wrong can be pointed at only when it is in sight. */
function unfoldAround(field: Element): void {
  for (const fold of field.closest("form")?.querySelectorAll("details") ?? []) fold.open ||= fold.contains(field);
}

export const useSavedDocument = () => useApi(DOCUMENT, { bot: useBot().id });
export const useEditedDocument = () => useField<WrittenDocument>([]).value as WrittenDocument;

function LoadedEditor({
  saved,
  title,
  start,
  createLabel,
  onSaved,
  aside,
  children,
}: EditorProps & { saved: DocumentState }) {
  const { id: bot } = useBot();
  const [page] = useLocation();
  const key = keyOf({ bot, page });
  const base = useMemo(() => start?.(saved.document) ?? saved.document, [start, saved.document]);
  const untouched = { bot, page, title, baseVersion: saved.version, base, document: base };
  const draft = useDrafts()[key];

  const save = useChange(
    async (onConflict?: OnConflict) => {
      const { document, baseVersion } = draft ?? untouched;
      const state = await api("PUT /api/bots/:bot/document", { bot, body: { document, baseVersion, onConflict } });
      queryClient.setQueryData([DOCUMENT, { bot }], state);
      storeDraft(key, undefined);
      onSaved?.(document);
    },
    { done: SAVED, quiet: true },
  );

  function set(path: Path, value: unknown) {
    const current = draftAt(key) ?? untouched;
    const document = withValue(current.document, path, value);
    const isChanged = JSON.stringify(document) !== JSON.stringify(current.base);
    storeDraft(key, isChanged ? { ...current, document } : undefined);
  }

  function discard() {
    storeDraft(key, undefined);
    save.reset();
  }

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const field = save.error && form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (!field) return;
    unfoldAround(field);
    field.scrollIntoView({ block: "center" });
    field.focus();
  }, [save.error]);

  const problems = save.error instanceof RequestFailed ? save.error.problems : [];
  return (
    <FormContext value={{ root: (draft ?? untouched).document, problems, set }}>
      <div className={aside ? "with-aside" : undefined}>
        <form
          ref={form}
          aria-label={title}
          onInvalidCapture={({ target }) => unfoldAround(target as Element)}
          onSubmit={(event) => {
            event.preventDefault();
            save.mutate(undefined);
          }}
        >
          <Stack>
            {/* What is typed during a save would be dropped with the draft. */}
            <Stack inert={save.isPending}>{children}</Stack>
            {(draft || createLabel) && (
              <SaveBar
                createLabel={createLabel}
                isSaving={save.isPending}
                error={save.error}
                onResolve={save.mutate}
                onDiscard={draft && discard}
              />
            )}
          </Stack>
        </form>
        {aside && <aside>{aside}</aside>}
      </div>
    </FormContext>
  );
}

/** A form over the bot's document. Its edits stay until they are saved or discarded, wherever the owner goes. */
export function Editor(props: EditorProps) {
  const [page] = useLocation();
  return <Loaded query={useSavedDocument()}>{(saved) => <LoadedEditor key={page} {...props} saved={saved} />}</Loaded>;
}
