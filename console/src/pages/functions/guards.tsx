import { Input, NativeSelect } from "@mantine/core";
import { use } from "react";
import { useApi } from "../../api/hooks.ts";
import type { Guard } from "../../api/types.ts";
import { NumberField, SelectField, TagsField } from "../../editing/fields.tsx";
import { type Form, FormContext, type Path, useField, withValue } from "../../editing/form.ts";
import { ListField } from "../../editing/lists.tsx";
import { useBot } from "../../shell/context.ts";
import { t } from "../../words/language.ts";

const KINDS = {
  mentioned: { label: t("Значение назвал сам клиент", "The client gave the value"), blank: "" },
  phone: { label: t("Известен телефон клиента", "The client's phone is known"), blank: "known" },
  called: { label: t("Сначала сработала другая функция", "Another function succeeded first"), blank: "" },
  paid: { label: t("Поступила оплата", "A payment has arrived"), blank: true },
  attachment: { label: t("Клиент прислал файл или фото", "The client sent a file or photo"), blank: "any" },
  perDay: { label: t("Не чаще нескольких раз в день", "At most so many times a day"), blank: 3 },
};
type Kind = keyof typeof KINDS;

const PHONES = {
  known: t("Назван в переписке", "Given in the dialog"),
  verified: t("Подтверждён кнопкой мессенджера", "Verified by the messenger's button"),
};
const FILES = { any: t("Файл или фото", "A file or a photo"), image: t("Фото", "A photo"), file: t("Файл", "A file") };
const WITHIN = t("Не раньше чем за, минут", "Within the last, minutes");

const asOptions = (names: string[]) => Object.fromEntries(names.filter(Boolean).map((name) => [name, name]));

function Details({ kind, path, parameters }: { kind: Kind; path: Path; parameters: string[] }) {
  const functions = useApi("GET /api/bots/:bot/functions", { bot: useBot().id }).data?.items ?? [];
  const own = [...path, kind];
  const within = <NumberField path={[...path, "withinMinutes"]} label={WITHIN} />;
  switch (kind) {
    case "mentioned":
      return (
        <SelectField
          path={own}
          label={t("Какой параметр", "Which parameter")}
          options={asOptions(parameters)}
          required
        />
      );
    case "phone":
      return <SelectField path={own} label={t("Телефон", "Phone")} options={PHONES} fallback="known" />;
    case "perDay":
      return (
        <NumberField
          path={own}
          label={t("Раз в день на клиента", "Times a day for a client")}
          empty=""
          whole
          required
        />
      );
    case "paid": {
      const options = { true: t("Любая оплата", "Any payment"), ...asOptions(parameters) };
      return (
        <SelectField
          path={own}
          label={t("Номер заказа в параметре", "The order is named by")}
          options={options}
          fallback="true"
          parse={(chosen) => chosen === "true" || chosen}
        />
      );
    }
    case "attachment":
      return (
        <>
          <SelectField path={own} label={t("Что именно", "What exactly")} options={FILES} fallback="any" />
          {within}
        </>
      );
    case "called":
      return (
        <>
          <SelectField
            path={own}
            label={t("Какая функция", "Which function")}
            options={asOptions(functions.map(({ name }) => name))}
            empty=""
            required
          />
          {within}
          <TagsField
            path={[...path, "same"]}
            label={t("С теми же значениями параметров", "With the same values of")}
            suggestions={parameters}
          />
        </>
      );
  }
}

function OneGuard({ path, parameters }: { path: Path; parameters: string[] }) {
  const { value = {}, set, error } = useField<object>(path);
  const kind = (Object.keys(KINDS) as Kind[]).find((key) => key in value) ?? "mentioned";
  return (
    <>
      <div className="columns schema-fields">
        <NativeSelect
          label={t("Условие", "Condition")}
          data={Object.entries(KINDS).map(([key, { label }]) => ({ value: key, label }))}
          value={kind}
          onChange={({ target }) => set({ [target.value]: KINDS[target.value as Kind].blank })}
        />
        <Details kind={kind} path={path} parameters={parameters} />
      </div>
      {error && <Input.Error>{error}</Input.Error>}
    </>
  );
}

export function Guards({ path, fallback, parameters }: { path: Path; fallback?: Guard[]; parameters: string[] }) {
  const form = use(FormContext) as Form;
  const { value: guards = fallback ?? [], set } = useField<Guard[]>(path);
  // An entry's list replaces the guards that a function has in its code, so editing starts from those.
  const withInherited: Form = {
    ...form,
    root: withValue(form.root, path, guards),
    set: (inner, value) => set(withValue(guards, inner.slice(path.length), value)),
  };
  return (
    <FormContext value={withInherited}>
      <ListField
        path={path}
        itemLabel={t("Предохранитель", "Guard")}
        addLabel={t("Добавить предохранитель", "Add a guard")}
        blank={{ mentioned: parameters[0] ?? "" }}
      >
        {(guard) => <OneGuard path={guard} parameters={parameters} />}
      </ListField>
    </FormContext>
  );
}
