import { serviceFault, TemporaryFailure } from "../../functions/failures.ts";
import { isObject } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { askService, failureOf, type ServiceAnswer } from "../service-request.ts";
import { type Crm, leadIsGone, type Stage, stageNamed } from "./port.ts";
import type { Bitrix24Settings } from "./settings.ts";

const LEAD = 1;
const DEAL = 2;
const SIMPLE_MODE = 2;
// The portal's bucket drains at two requests a second.
const BUCKET_PAUSE_MS = 1000;
const ITEM_FIELDS = ["id", "stageId", "stageSemanticId", "categoryId"];

interface Item {
  entityTypeId: number;
  id: number;
  stageId: string;
  /** "S" is won and "F" is lost. */
  stageSemanticId?: string;
  categoryId?: number;
}

/** Bitrix24 renders BB code and HTML in its fields, so their brackets become the full-width ones. */
const asText = (text: string) => text.replace(/[[\]<>]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

/** The search compares whole numbers, so it needs each way of writing one. */
const spellingsOf = (phone: string) => [
  phone,
  phone.slice(1),
  ...(phone.startsWith("+7") ? [`8${phone.slice(2)}`] : []),
];

function faultOf(answer: ServiceAnswer): Error {
  const { status, body, detail } = answer;
  const code = isObject(body) ? body.error : undefined;
  if (code === "QUERY_LIMIT_EXCEEDED")
    return new TemporaryFailure(detail, { refused: true, retryAfterMs: BUCKET_PAUSE_MS });
  if (code === "OVERLOAD_LIMIT" || code === "OPERATION_TIME_LIMIT")
    return serviceFault("crm_blocked", `Bitrix24 has blocked these requests for overload. ${detail}`);
  if (status === 401 || status === 403) {
    const advice = "Check the webhook's address, its CRM scope, and that the plan includes REST";
    return serviceFault("crm_not_connected", `Bitrix24 refused the webhook. ${advice}. ${detail}`);
  }
  return failureOf(answer, "crm_refused");
}

export function bitrix24({ secretUrl }: Bitrix24Settings, network: Network): Crm {
  // The portal shows the address with a sample method at its end, and people copy all of it.
  const base = secretUrl.replace(/(\/rest\/\d+\/[^/]+).*/, "$1");

  async function ask<Result>(method: string, json: object, signal?: AbortSignal): Promise<Result> {
    const answer = await askService(network, { method: "POST", url: `${base}/${method}`, json, signal });
    if (answer.status === 200 && isObject(answer.body) && "result" in answer.body) return answer.body.result as Result;
    throw faultOf(answer);
  }

  async function list(entityTypeId: number, filter: object, signal: AbortSignal): Promise<Item[]> {
    const { items } = await ask<{ items: Item[] }>(
      "crm.item.list",
      { entityTypeId, filter, select: ITEM_FIELDS },
      signal,
    );
    return items.map((item) => ({ ...item, entityTypeId }));
  }

  /** Work on a converted lead goes on in its deal. A portal in simple mode converts every lead at once. */
  async function workedOn(lead: Item, signal: AbortSignal): Promise<Item> {
    if (lead.stageId !== "CONVERTED") return lead;
    return (await list(DEAL, { leadId: lead.id }, signal)).at(-1) ?? lead;
  }

  async function itemOf(id: number, signal: AbortSignal): Promise<Item> {
    const [lead] = await list(LEAD, { id }, signal);
    if (!lead) throw leadIsGone(id);
    return workedOn(lead, signal);
  }

  async function stagesOf(item: Pick<Item, "entityTypeId" | "categoryId">, signal?: AbortSignal): Promise<Stage[]> {
    const ofDeals = item.categoryId ? `DEAL_STAGE_${item.categoryId}` : "DEAL_STAGE";
    const filter = { ENTITY_ID: item.entityTypeId === LEAD ? "STATUS" : ofDeals };
    const statuses = await ask<{ STATUS_ID: string; NAME: string }[]>("crm.status.list", { filter }, signal);
    return statuses.map((status) => ({ id: status.STATUS_ID, name: status.NAME }));
  }

  async function timelineOf(lead: number, signal: AbortSignal) {
    const { id, entityTypeId } = await itemOf(lead, signal);
    return { ENTITY_ID: id, ENTITY_TYPE: entityTypeId === LEAD ? "lead" : "deal" };
  }

  return {
    title: "Битрикс24",
    async create({ name, phone, request }, mark, signal) {
      const fields = {
        title: asText(`Заявка из чата: ${name}`),
        name: asText(name),
        comments: asText(request),
        originatorId: "sdelano",
        originId: mark,
        fm: [{ typeId: "PHONE", valueType: "WORK", value: phone }],
      };
      return (await ask<{ item: Item }>("crm.item.add", { entityTypeId: LEAD, fields }, signal)).item.id;
    },
    findCreated: async (_phone, mark, signal) => (await list(LEAD, { originId: mark }, signal))[0]?.id,
    async findOpen(phone, known, signal) {
      const search = { type: "PHONE", entity_type: "LEAD", values: spellingsOf(phone) };
      // With no match the result is an empty list, not an object.
      const found = (await ask<{ LEAD?: number[] }>("crm.duplicate.findbycomm", search, signal)).LEAD ?? [];
      const ids = known ? [...found, known] : found;
      if (ids.length === 0) return undefined;
      for (const lead of (await list(LEAD, { "@id": ids }, signal)).reverse()) {
        const { stageSemanticId } = await workedOn(lead, signal);
        if (stageSemanticId !== "S" && stageSemanticId !== "F") return lead.id;
      }
      return undefined;
    },
    async addNote(lead, text, mark, signal) {
      const fields = { ...(await timelineOf(lead, signal)), COMMENT: `${asText(text)}\n${mark}` };
      await ask("crm.timeline.comment.add", { fields }, signal);
    },
    async hasNote(lead, mark, signal) {
      const query = { filter: await timelineOf(lead, signal), order: { ID: "DESC" }, select: ["COMMENT"] };
      const comments = await ask<{ COMMENT: string }[]>("crm.timeline.comment.list", query, signal);
      return comments.some((comment) => comment.COMMENT.includes(mark));
    },
    async setStage(lead, name, signal) {
      const current = await itemOf(lead, signal);
      const stageId = stageNamed(await stagesOf(current, signal), name).id;
      const change = { entityTypeId: current.entityTypeId, id: current.id, fields: { stageId } };
      const { item } = await ask<{ item: Item }>("crm.item.update", change, signal);
      // The portal answers 200 and silently drops what it does not accept.
      if (item.stageId === current.stageId && item.stageId !== stageId)
        throw serviceFault("crm_refused", `Bitrix24 left lead ${lead} at the stage ${item.stageId}`);
    },
    async isAtStage(lead, name, signal) {
      const item = await itemOf(lead, signal);
      return item.stageId === stageNamed(await stagesOf(item, signal), name).id;
    },
    async stages() {
      const mode = await ask<number>("crm.settings.mode.get", {});
      return stagesOf({ entityTypeId: Number(mode) === SIMPLE_MODE ? DEAL : LEAD });
    },
  };
}
