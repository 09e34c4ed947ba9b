import { ActionIcon, Button, Group, Input, Paper, Stack, TextInput } from "@mantine/core";
import { IconPlus, IconTrash } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { t } from "../words/language.ts";
import { type Path, useField } from "./form.ts";

export function Item({ label, onRemove, children }: { label: string; onRemove?: () => void; children: ReactNode }) {
  return (
    <Paper withBorder p="sm" role="group" aria-label={label} bg="var(--canvas)">
      <Group align="flex-start" wrap="nowrap" gap={6}>
        <Stack gap="sm" flex={1} miw={0}>
          {children}
        </Stack>
        {onRemove && (
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={`${t("Удалить", "Remove")}: ${label}`}
            onClick={onRemove}
          >
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        )}
      </Group>
    </Paper>
  );
}

export function AddButton({ label, ...button }: { label: string; disabled?: boolean; onClick: () => void }) {
  return (
    <Button variant="light" size="xs" w="fit-content" leftSection={<IconPlus size={14} aria-hidden />} {...button}>
      {label}
    </Button>
  );
}

interface ListProps {
  path: Path;
  /** Names one item, for those who do not see the screen. */
  itemLabel: string;
  addLabel: string;
  blank: unknown;
  least?: number;
  most?: number;
  /** Other ways to add items. */
  actions?: ReactNode;
  children: (path: Path, place: number) => ReactNode;
}

export function ListField({
  path,
  itemLabel,
  addLabel,
  blank,
  least = 0,
  most = Infinity,
  actions,
  children,
}: ListProps) {
  const { value: items = [], set, error } = useField<unknown[]>(path);
  return (
    <Stack gap="xs">
      {[...items.keys()].map((place) => (
        <Item
          key={place}
          label={`${itemLabel} ${place + 1}`}
          onRemove={items.length > least ? () => set(items.toSpliced(place, 1)) : undefined}
        >
          {children([...path, place], place)}
        </Item>
      ))}
      {error && <Input.Error>{error}</Input.Error>}
      <Group gap="xs">
        {items.length < most && <AddButton label={addLabel} onClick={() => set([...items, blank])} />}
        {actions}
      </Group>
    </Stack>
  );
}

export function withKeyRenamed<Value>(record: Record<string, Value>, from: string, to: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}

interface KeyProps {
  label: string;
  placeholder?: string;
  name: string;
  taken: string[];
  onRename: (name: string) => void;
}

/** Edits a key of an object. A name that is taken is held back, or typing through it would swallow the other entry. */
export function KeyInput({ name, taken, onRename, ...rest }: KeyProps) {
  const [clash, setClash] = useState<string>();
  return (
    <TextInput
      {...rest}
      required
      autoComplete="off"
      value={clash ?? name}
      error={clash && t("Такое имя уже есть", "This name is taken")}
      onBlur={() => setClash(undefined)}
      onChange={({ target: { value } }) => {
        // An object puts keys that are numbers first, which would move the entry from under the cursor.
        const isHeld = (value !== name && taken.includes(value)) || /^\d+$/.test(value);
        setClash(isHeld ? value : undefined);
        if (!isHeld) onRename(value);
      }}
    />
  );
}

interface RecordProps extends Pick<ListProps, "path" | "itemLabel" | "addLabel" | "blank"> {
  keyPlaceholder?: string;
  children: (path: Path, name: string) => ReactNode;
}

export function RecordField({ path, itemLabel, addLabel, blank, keyPlaceholder, children }: RecordProps) {
  const { value: record = {}, set } = useField<Record<string, unknown>>(path);
  const names = Object.keys(record);
  const without = (name: string) => Object.fromEntries(Object.entries(record).filter(([key]) => key !== name));
  return (
    <Stack gap="xs">
      {[...names.entries()].map(([place, name]) => (
        <Item key={place} label={`${itemLabel} ${place + 1}`} onRemove={() => set(without(name))}>
          <div className="columns">
            <KeyInput
              label={itemLabel}
              placeholder={keyPlaceholder}
              name={name}
              taken={names}
              onRename={(next) => set(withKeyRenamed(record, name, next))}
            />
            {children([...path, name], name)}
          </div>
        </Item>
      ))}
      <AddButton label={addLabel} disabled={names.includes("")} onClick={() => set({ ...record, "": blank })} />
    </Stack>
  );
}

/** A group of settings that is either absent or filled in. */
export function OptionalGroup(
  props: Pick<ListProps, "path" | "itemLabel" | "addLabel" | "blank"> & { children: ReactNode },
) {
  const { value, set } = useField<unknown>(props.path);
  if (value === undefined) return <AddButton label={props.addLabel} onClick={() => set(props.blank)} />;
  return (
    <Item label={props.itemLabel} onRemove={() => set(undefined)}>
      {props.children}
    </Item>
  );
}
