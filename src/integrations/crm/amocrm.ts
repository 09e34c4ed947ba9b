import { describeError, serviceFault } from "../../functions/failures.ts";
import { normalizePhone } from "../../language/phone.ts";
import type { Network } from "../../net/network.ts";
import { askService, failureOf, type ServiceAnswer } from "../service-request.ts";
import { type Crm, leadIsGone, type Stage, stageNamed } from "./port.ts";
import type { AmocrmSettings } from "./settings.ts";

const WON_AND_LOST = [142, 143];
const REQUEST_CHARS_IN_NAME = 200;
const NEWEST_DEALS = 50;
const RATE_WINDOW_MS = 1000;

interface Deal {
  id: number;
  name: string;
  status_id: number;
  pipeline_id: number;
}

interface Contact {
  id: number;
  custom_fields_values: { field_code: string | null; values: { value: unknown }[] }[] | null;
  _embedded?: { leads?: { id: number }[] };
}

interface Pipeline {
  id: number;
  is_main: boolean;
  _embedded: { statuses: Stage[] };
}

function faultOf(answer: ServiceAnswer): Error {
  const advice = {
    401: "The token has expired or was revoked; issue a new one",
    402: "The account is not paid for",
    403: "The token lacks rights, or this server's address is blocked",
  }[answer.status];
  if (advice) return serviceFault("crm_not_connected", `amoCRM: ${advice}. ${answer.detail}`);
  return failureOf({ ...answer, retryAfterMs: answer.retryAfterMs ?? RATE_WINDOW_MS }, "crm_refused");
}

function hasPhone(contact: Contact, phone: string): boolean {
  const fields = (contact.custom_fields_values ?? []).filter((field) => field.field_code === "PHONE");
  return fields.some((field) => field.values.some(({ value }) => normalizePhone(String(value)) === phone));
}

export function amocrm({ baseUrl, token, pipelineId }: AmocrmSettings, network: Network): Crm {
  const headers = { authorization: `Bearer ${token}` };

  async function ask(method: string, path: string, signal?: AbortSignal, json?: unknown): Promise<unknown> {
    const answer = await askService(network, {
      method,
      url: new URL(`/api/v4${path}`, baseUrl),
      headers,
      json,
      signal,
    });
    if (answer.status === 204 || (answer.status === 200 && answer.body)) return answer.body;
    throw faultOf(answer);
  }

  /** A list that has nothing in it comes as 204 with no body. */
  async function list<Entity>(name: string, path: string, signal?: AbortSignal): Promise<Entity[]> {
    const page = (await ask("GET", path, signal)) as { _embedded: Record<string, Entity[]> } | undefined;
    return page?._embedded[name] ?? [];
  }

  /** The search looks in every field, so it also returns other people. */
  async function contactsWith(phone: string, signal: AbortSignal): Promise<Contact[]> {
    const found = await list<Contact>("contacts", `/contacts?query=${phone.slice(-10)}&with=leads`, signal);
    return found.filter((contact) => hasPhone(contact, phone));
  }

  async function dealsById(ids: number[], signal: AbortSignal): Promise<Deal[]> {
    const newest = [...new Set(ids)].sort((a, b) => b - a).slice(0, NEWEST_DEALS);
    if (newest.length === 0) return [];
    return list<Deal>("leads", `/leads?${newest.map((id) => `filter[id][]=${id}`).join("&")}`, signal);
  }

  const dealIdsOf = async (phone: string, signal: AbortSignal) =>
    (await contactsWith(phone, signal)).flatMap((contact) => contact._embedded?.leads ?? []).map(({ id }) => id);

  async function stagesOf(id: number | undefined, signal?: AbortSignal): Promise<Stage[]> {
    const pipelines = await list<Pipeline>("pipelines", "/leads/pipelines", signal);
    const pipeline = pipelines.find((candidate) => (id ? candidate.id === id : candidate.is_main));
    if (!pipeline) throw serviceFault("crm_refused", `amoCRM has no pipeline ${id}; check pipelineId`);
    return pipeline._embedded.statuses;
  }

  async function dealAndStage(id: number, name: string, signal: AbortSignal) {
    const [deal] = await dealsById([id], signal);
    if (!deal) throw leadIsGone(id);
    return { deal, stage: stageNamed(await stagesOf(deal.pipeline_id, signal), name) };
  }

  const addNote: Crm["addNote"] = async (lead, text, mark, signal) => {
    await ask("POST", `/leads/${lead}/notes`, signal, [{ note_type: "common", params: { text: `${text}\n${mark}` } }]);
  };

  return {
    title: "amoCRM",
    async create({ name, phone, request }, mark, signal) {
      const [known] = await contactsWith(phone, signal);
      const phoneField = { field_code: "PHONE", values: [{ value: phone, enum_code: "WORK" }] };
      // A known contact is linked by its id alone, so that its name and phone stay as they are.
      const contact = known ? { id: known.id } : { first_name: name, custom_fields_values: [phoneField] };
      // The cut may fall inside an emoji, whose first half is dropped.
      const summary = request.slice(0, REQUEST_CHARS_IN_NAME).replace(/\p{Cs}$/u, "");
      const deal = { name: `${summary} ${mark}`, pipeline_id: pipelineId, _embedded: { contacts: [contact] } };
      const [{ id }] = (await ask("POST", "/leads/complex", signal, [deal])) as [{ id: number }];
      if (summary === request) return id;
      await addNote(id, request, mark, signal).catch((error) => {
        // The deal exists by now, so this must not pass for a refusal.
        throw new Error(`Deal ${id} was created without its full text: ${describeError(error)}`);
      });
      return id;
    },
    async findCreated(phone, mark, signal) {
      const deals = await dealsById(await dealIdsOf(phone, signal), signal);
      return deals.find((deal) => deal.name.includes(mark))?.id;
    },
    async findOpen(phone, known, signal) {
      const deals = await dealsById([...(await dealIdsOf(phone, signal)), ...(known ? [known] : [])], signal);
      return deals.findLast((deal) => !WON_AND_LOST.includes(deal.status_id))?.id;
    },
    addNote,
    async hasNote(lead, mark, signal) {
      const path = `/leads/${lead}/notes?order[id]=desc&limit=250`;
      const notes = await list<{ params?: { text?: string } }>("notes", path, signal);
      return notes.some((note) => note.params?.text?.includes(mark));
    },
    async setStage(lead, name, signal) {
      const { deal, stage } = await dealAndStage(lead, name, signal);
      await ask("PATCH", `/leads/${lead}`, signal, { status_id: stage.id, pipeline_id: deal.pipeline_id });
    },
    async isAtStage(lead, name, signal) {
      const { deal, stage } = await dealAndStage(lead, name, signal);
      return deal.status_id === stage.id;
    },
    stages: () => stagesOf(pipelineId),
  };
}
