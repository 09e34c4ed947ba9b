import type { ComponentProps } from "react";
import { useEditedDocument } from "../../editing/editor.tsx";
import { LiveCheck } from "../../parts/check.tsx";

/** Checks what is in the form, saved or not. */
export function EditedCheck(props: ComponentProps<typeof LiveCheck>) {
  return <LiveCheck {...props} draft={{ document: useEditedDocument() }} />;
}
