import { NativeSelect, Stack } from "@mantine/core";
import type { ComponentType } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { VERSIONS, Versions } from "../../history/versions.tsx";
import { Page } from "../../parts/page.tsx";
import { fieldName } from "../../words/fields.ts";
import { lookUp, t } from "../../words/language.ts";
import { Access } from "./access.tsx";
import { Channels } from "./channels.tsx";
import { Faq } from "./faq.tsx";
import { FileConflicts } from "./file-conflicts.tsx";
import { General } from "./general.tsx";
import { Integrations } from "./integrations.tsx";
import { Knowledge } from "./knowledge.tsx";
import { Models } from "./models.tsx";
import { Prompt } from "./prompt.tsx";
import { Reminders } from "./reminders.tsx";
import { Staff } from "./staff.tsx";

const SECTIONS: Record<string, [title: string, content: ComponentType<{ title: string }>]> = {
  prompt: [fieldName("prompt"), Prompt],
  models: [fieldName("models"), Models],
  channels: [fieldName("channels"), Channels],
  integrations: [fieldName("integrations"), Integrations],
  faq: [fieldName("faq"), Faq],
  knowledge: [t("База знаний", "Knowledge files"), Knowledge],
  staff: [fieldName("staff"), Staff],
  reminders: [fieldName("reminders"), Reminders],
  general: [t("Общие", "General"), General],
  access: [t("Доступ к консоли", "Console access"), Access],
  versions: [VERSIONS, () => <Versions />],
};
const TITLE = t("Настройки", "Settings");

export default function Settings() {
  const { section = "" } = useParams();
  const [, navigate] = useLocation();
  const [title, Content] = lookUp(SECTIONS, section) ?? [];
  if (!title || !Content) return <Redirect to="/settings/prompt" replace />;
  const sections = Object.entries(SECTIONS).map(([value, [label]]) => ({ value, label }));
  return (
    <Page title={TITLE}>
      <div className="with-menu">
        <nav aria-label={TITLE}>
          <NativeSelect
            className="phone-only"
            aria-label={t("Раздел", "Section")}
            data={sections}
            value={section}
            onChange={({ target }) => navigate(`/settings/${target.value}`)}
          />
          <div className="wide-only">
            {sections.map(({ value, label }) => (
              <Link
                key={value}
                href={`/settings/${value}`}
                className="nav-item"
                aria-current={value === section ? "page" : undefined}
              >
                {label}
              </Link>
            ))}
          </div>
        </nav>
        <Stack>
          <FileConflicts />
          <Content title={title} />
        </Stack>
      </div>
    </Page>
  );
}
