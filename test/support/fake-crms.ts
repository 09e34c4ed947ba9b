import { unreliableServer } from "./business.ts";

const BITRIX_FIELDS = ["title", "name", "comments", "originatorId", "originId", "fm", "stageId"];
const BITRIX_STAGES = {
  STATUS: { NEW: "Не обработан", IN_PROCESS: "В работе", JUNK: "Отказ", CONVERTED: "Качественный лид" },
  DEAL_STAGE: { NEW: "Новая", EXECUTING: "В работе", LOSE: "Отказ", WON: "Сделка успешна" },
};
const SEMANTICS = { JUNK: "F", LOSE: "F", CONVERTED: "S", WON: "S" };

export async function fakeBitrix24({ simpleMode = false } = {}) {
  const items = { 1: [], 2: [] };
  const notes = [];
  const refuse = (error, status = 400) => ({ status, body: { error, error_description: error } });
  const known = (fields) => Object.fromEntries(Object.entries(fields).filter(([key]) => BITRIX_FIELDS.includes(key)));
  const add = (type, fields) => items[type][items[type].push({ id: type * 100 + items[type].length, ...fields }) - 1];
  const matches = (item, filter) =>
    Object.entries(filter).every(([key, value]) => (key === "@id" ? value.includes(item.id) : item[key] === value));

  const methods = {
    "crm.settings.mode.get": () => (simpleMode ? 2 : 1),
    "crm.status.list": ({ filter }) =>
      Object.entries(BITRIX_STAGES[filter.ENTITY_ID]).map(([STATUS_ID, NAME]) => ({ STATUS_ID, NAME })),
    "crm.item.add"({ entityTypeId, fields }) {
      const item = add(entityTypeId, { stageId: simpleMode ? "CONVERTED" : "NEW", ...known(fields) });
      if (simpleMode) add(2, { leadId: item.id, stageId: "NEW" });
      return { item };
    },
    "crm.item.update"({ entityTypeId, id, fields }) {
      const item = items[entityTypeId].find((candidate) => candidate.id === id);
      return item && { item: Object.assign(item, known(fields)) };
    },
    "crm.item.list": ({ entityTypeId, filter }) => ({
      items: items[entityTypeId]
        .filter((item) => matches(item, filter))
        .map(({ id, stageId }) => ({ id, stageId, stageSemanticId: SEMANTICS[stageId] ?? "P" }))
        .slice(0, 50),
    }),
    "crm.duplicate.findbycomm"({ values }) {
      const ids = items[1].filter(({ fm }) => fm?.some(({ value }) => values.includes(value))).map(({ id }) => id);
      return ids.length > 0 ? { LEAD: ids } : [];
    },
    "crm.timeline.comment.add": ({ fields }) =>
      notes.push({ on: fields.ENTITY_ID, type: fields.ENTITY_TYPE, text: fields.COMMENT }),
    "crm.timeline.comment.list": ({ filter }) =>
      notes.filter(({ on }) => on === filter.ENTITY_ID).map(({ text }) => ({ COMMENT: text })),
  };
  const server = await unreliableServer(({ path, body }) => {
    const method = path.match(/^\/rest\/1\/hook-secret\/([\w.]+)$/)?.[1];
    if (!method) return refuse("NO_AUTH_FOUND", 401);
    const result = methods[method]?.(body);
    return result === undefined ? refuse("NOT_FOUND") : { body: { result, time: {} } };
  });

  return Object.assign(server, {
    settings: { type: "bitrix24", secretUrl: `${server.url}/rest/1/hook-secret/profile.json` },
    wrongSettings: { type: "bitrix24", secretUrl: `${server.url}/rest/1/stale-secret/` },
    routes: { create: /item\.add/, note: /comment\.add/, stage: /item\.update/ },
    rateLimit: refuse("QUERY_LIMIT_EXCEEDED", 503),
    leads: items[1],
    deals: items[2],
    notes,
    stageOf: (lead) => BITRIX_STAGES.STATUS[lead.stageId],
    seed: (name, phone, { closed = false } = {}) =>
      add(1, { name, stageId: closed ? "JUNK" : "NEW", fm: [{ typeId: "PHONE", value: phone }] }),
  });
}

const AMO_STAGES = { 21: "Первичный контакт", 22: "В работе", 142: "Успешно реализовано", 143: "Отказ" };

export async function fakeAmocrm() {
  const leads = [];
  const contacts = [];
  const notes = [];
  const search = { lags: false };
  const page = (name, found) =>
    found.length > 0 ? { body: { _embedded: { [name]: found } } } : { status: 204, body: "" };
  const invalid = (path) => ({ status: 400, body: { "validation-errors": [{ errors: [{ path }] }] } });

  function addLead({ name, _embedded, status_id = 21 }) {
    const [given] = _embedded.contacts;
    const contact = contacts.find(({ id }) => id === given.id) ?? {
      id: 600 + contacts.length,
      _embedded: { leads: [] },
    };
    if (!contacts.includes(contact)) contacts.push(contact);
    // As in the real service, fields that come with an id overwrite the contact's own.
    Object.assign(contact, given);
    const lead = { id: 500 + leads.length, name, status_id, pipeline_id: 11 };
    contact._embedded.leads.push({ id: lead.id });
    leads.push(lead);
    return lead;
  }

  const server = await unreliableServer(({ method, path, query, headers, body }) => {
    if (headers.authorization !== "Bearer amo-token") return { status: 401, body: { title: "Unauthorized" } };
    const id = Number(path.match(/leads\/(\d+)/)?.[1]);
    if (method === "POST" && !Array.isArray(body)) return invalid("body");
    switch (`${method} ${path.replace(/\/\d+/, "/ID")}`) {
      case "GET /api/v4/contacts":
        return page(
          "contacts",
          contacts.filter((one) => !search.lags && JSON.stringify(one).includes(query.get("query"))),
        );
      case "GET /api/v4/leads":
        return page(
          "leads",
          leads.filter((lead) => query.getAll("filter[id][]").includes(String(lead.id))),
        );
      case "GET /api/v4/leads/pipelines": {
        const statuses = Object.entries(AMO_STAGES).map(([key, name]) => ({ id: Number(key), name }));
        return page("pipelines", [{ id: 11, is_main: true, _embedded: { statuses } }]);
      }
      case "POST /api/v4/leads/complex":
        return body[0].name.length > 255 ? invalid("name") : { body: [{ id: addLead(body[0]).id, merged: false }] };
      case "PATCH /api/v4/leads/ID":
        if (!AMO_STAGES[body.status_id]) return invalid("status_id");
        return {
          body: Object.assign(
            leads.find((lead) => lead.id === id),
            body,
          ),
        };
      case "POST /api/v4/leads/ID/notes":
        return page("notes", [{ id: notes.push({ on: id, text: body[0].params.text }) }]);
      case "GET /api/v4/leads/ID/notes":
        return page(
          "notes",
          notes.filter(({ on }) => on === id).map(({ text }) => ({ params: { text } })),
        );
      default:
        return { status: 404 };
    }
  });

  return Object.assign(server, {
    settings: { type: "amocrm", baseUrl: server.url, token: "amo-token" },
    wrongSettings: { type: "amocrm", baseUrl: server.url, token: "stale-secret" },
    routes: { create: /complex/, note: /POST .*notes/, stage: /PATCH/ },
    rateLimit: { status: 429, body: "<html>Too Many Requests</html>" },
    leads,
    contacts,
    notes,
    search,
    stageOf: (lead) => AMO_STAGES[lead.status_id],
    seed(name, phone, { closed = false, field = "PHONE" } = {}) {
      const contact = { first_name: name, custom_fields_values: [{ field_code: field, values: [{ value: phone }] }] };
      return addLead({ name, status_id: closed ? 143 : 21, _embedded: { contacts: [contact] } });
    },
  });
}
