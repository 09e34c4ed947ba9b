import { Checkbox, Group } from "@mantine/core";
import { useApi } from "../../api/hooks.ts";
import { useEditedDocument } from "../../editing/editor.tsx";
import { type Path, useField } from "../../editing/form.ts";
import { useBot } from "../../shell/context.ts";
import { fieldName } from "../../words/fields.ts";
import { KNOWN_ROLES, roleName } from "../../words/format.ts";
import { t } from "../../words/language.ts";

export function Roles({ path, fallback }: { path: Path; fallback?: string[] }) {
  const { value = fallback, set, error } = useField<string[]>(path);
  const linked = useApi("GET /api/bots/:bot/linked-staff", { bot: useBot().id }).data?.items ?? [];
  const staff = [...(useEditedDocument().staff ?? []), ...linked];
  const roles = [...new Set([...KNOWN_ROLES, ...staff.flatMap(({ role }) => role ?? []), ...(value ?? [])])];
  return (
    <Checkbox.Group
      label={fieldName("roles")}
      description={t(
        "Роль берётся из мессенджера: клиент — это каждый, кого нет среди сотрудников.",
        "The role comes from the messenger: a client is anybody who is not on the staff.",
      )}
      error={error}
      value={value ?? roles}
      onChange={(chosen) => set(chosen.length === roles.length && !fallback ? undefined : chosen)}
    >
      <Group mb={6}>
        {roles.map((role) => (
          <Checkbox key={role} value={role} label={roleName(role)} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
