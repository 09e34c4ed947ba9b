import { Anchor, Badge, Group, Stack, Text, Title } from "@mantine/core";
import { Link } from "wouter";
import type { TestExchange } from "../../api/types.ts";
import { CallCard } from "../../conversation/call-card.tsx";
import { callsIn } from "../../conversation/calls.ts";
import { Folded, Hint } from "../../parts/page.tsx";
import { Values } from "../../parts/values.tsx";
import { functionAddress } from "../../shell/context.ts";
import { duration, modelName, number } from "../../words/format.ts";
import { t } from "../../words/language.ts";
import { ModelRequests } from "./model-requests.tsx";

const WITHHELD = {
  off: t("выключена", "is off"),
  role: t("недоступна этой роли", "is not for this role"),
  topic: t("не по теме сообщения", "is on another topic"),
  no_model: t("модель не понадобилась", "no model was needed"),
};

function whyNoCall({ input, events, offered }: TestExchange): string {
  if (input.kind === "press") return t("Нажата кнопка.", "A button was pressed.");
  if (events.some((event) => event.type === "bot_message" && event.source === "faq"))
    return t(
      "Это вопрос из готовых ответов: модель и функции не понадобились.",
      "This is a question from the FAQ, so no model or function was needed.",
    );
  if (events.some(({ type }) => type === "model_failed"))
    return t("Модель не ответила. Проверьте её в настройках.", "The model failed. Check it in the settings.");
  if (offered.length === 0)
    return t("Ни одна функция не была предложена модели.", "The model was offered no function.");
  return t(
    "Бот ответил словами, без функции. Если нужен был вызов, найдите функцию ниже и добавьте эту фразу в её описание и примеры.",
    "The bot answered in words. If a call was due, find the function below and add this phrase to its description and examples.",
  );
}

function Understood({ exchange }: { exchange: TestExchange }) {
  const { input, events, offered, withheld } = exchange;
  const wanted = events.flatMap((event) => (event.type === "model_reply" ? event.calls : []));
  const hidden = withheld.filter(({ reason }) => reason !== "no_model");
  return (
    <>
      <Text size="sm" c="dimmed" lineClamp={3} className="plain-text">
        «{input.text}»
      </Text>
      {wanted.length === 0 && <div>{whyNoCall(exchange)}</div>}
      {wanted.map((call) => (
        <div key={call.id}>
          {t("Нужна функция", "It needs the function")} <b className="plain-text">{call.name}</b>
          {Object.keys(call.arguments).length > 0 && <Values value={call.arguments} />}
        </div>
      ))}
      {offered.length > 0 && (
        <Folded label={`${t("Предложены модели", "Offered to the model")}: ${offered.length}`}>
          <Group gap={6}>
            {offered.map((name) => (
              <Badge
                key={name}
                component={Link}
                href={functionAddress(name)}
                color="gray"
                style={{ cursor: "pointer" }}
              >
                {name}
              </Badge>
            ))}
          </Group>
        </Folded>
      )}
      {hidden.length > 0 && (
        <Folded label={`${t("Не предложены, и почему", "Not offered, and why")}: ${hidden.length}`}>
          {hidden.map(({ name, reason }) => (
            <div key={name}>
              <Anchor component={Link} href={functionAddress(name)} size="sm">
                {name}
              </Anchor>{" "}
              — {WITHHELD[reason]}
            </div>
          ))}
        </Folded>
      )}
    </>
  );
}

function Actions({ exchange, earlier }: { exchange: TestExchange; earlier: TestExchange[] }) {
  const { events, simulated, usage, cost, durationMs, requests } = exchange;
  // A press finishes a call that an earlier exchange began.
  const calls = callsIn([...earlier.flatMap((one) => one.events), ...events], simulated).filter(({ seqs }) =>
    events.some(({ seq }) => seqs.includes(seq)),
  );
  const replies = events.filter((event) => event.type === "model_reply");
  const isAi = replies.some(({ provider }) => provider !== "rules");
  const figures = {
    [t("Время", "Time")]: duration(durationMs),
    [t("Модель", "Model")]: [...new Set(replies.map(({ provider, model }) => modelName(provider, model)))],
    ...(isAi && {
      [t("Токены на входе", "Tokens in")]: `${number(usage.input)} (${t("из кэша", "cached")} ${number(usage.cached)})`,
      [t("Токены на выходе", "Tokens out")]: number(usage.output),
      [t("Стоимость", "Cost")]:
        cost === undefined ? t("у модели не указаны цены", "the model has no prices") : number(cost),
    }),
  };
  return (
    <>
      {calls.length === 0 && <div>{t("Функции не вызывались.", "No function was called.")}</div>}
      {calls.map((call) => (
        <CallCard key={call.id} call={call} open />
      ))}
      <Values value={figures} />
      <ModelRequests requests={requests} />
    </>
  );
}

export function Inspector({ exchange, earlier }: { exchange?: TestExchange; earlier: TestExchange[] }) {
  const understood = t("Что понял бот", "What the bot understood");
  const actions = t("Действия бота", "Bot's actions");
  return (
    <>
      <Stack component="section" aria-label={understood} className="pane-head" gap="xs">
        <Title order={2}>{understood}</Title>
        {exchange ? (
          <Understood exchange={exchange} />
        ) : (
          <Hint>
            {t("Какую функцию он выбрал и почему не другие.", "Which function it chose, and why not the others.")}
          </Hint>
        )}
      </Stack>
      <Stack component="section" aria-label={actions} p="md" gap="xs">
        <Title order={2}>{actions}</Title>
        {exchange ? (
          <Actions exchange={exchange} earlier={earlier} />
        ) : (
          <Hint>{t("Вызовы, результаты, токены и стоимость.", "Calls, results, tokens and cost.")}</Hint>
        )}
      </Stack>
    </>
  );
}
