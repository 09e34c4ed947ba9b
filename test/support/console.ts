import { serve } from "sdelano";
import { onTestFinished } from "vitest";
import { tempFolder } from "./bots.ts";

export const OWNER = { login: "owner@example.ru", name: "Ольга", password: "correct horse" };

/** Calls the API as a browser does, keeping its cookie; or with an API key. */
export function apiClient(url, { key, cookie }: { key?: string; cookie?: string } = {}) {
  async function request(method, path, body?, headers = {}) {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(key ? { authorization: `Bearer ${key}` } : { "x-sdelano-console": "1" }),
        ...(client.cookie && { cookie: client.cookie }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    client.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? client.cookie;
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = response.headers.get("content-type")?.includes("json") && text;
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }
  const expectingSuccess = (method) => async (path, body?) => {
    const response = await request(method, path, body);
    if (response.status !== 200) throw new Error(`${method} ${path}: ${response.status} ${response.text}`);
    return response.body;
  };
  const client = {
    cookie,
    request,
    get: expectingSuccess("GET"),
    post: expectingSuccess("POST"),
    put: expectingSuccess("PUT"),
    delete: expectingSuccess("DELETE"),
    /** Changes a bot's latest document, and gives the raw answer. */
    async edit(bot, change, secrets?) {
      const { version, document } = await client.get(`/api/bots/${bot}/document`);
      change(document);
      return request("PUT", `/api/bots/${bot}/document`, { baseVersion: version, document, secrets });
    },
    /** A new account that has joined a bot by invitation. */
    async invite(bot, role, login) {
      const { path } = await client.post(`/api/bots/${bot}/invitations`, { role });
      const member = apiClient(url);
      await member.post("/api/accounts", { token: path.split("#")[1], login, password: OWNER.password });
      return member;
    },
  };
  return client;
}

/** The administrator of a server, signed in: by the first-run link if it has one. */
export async function signInOwner({ url, firstRunUrl }) {
  const owner = apiClient(url);
  if (firstRunUrl) await owner.post("/api/accounts", { ...OWNER, token: firstRunUrl.split("#")[1] });
  else await owner.post("/api/session", OWNER);
  return owner;
}

export async function startConsole(bots, options = {}) {
  const settings = { bots, port: 0, logLevel: "silent", data: tempFolder(), ...options };
  const server = await serve(settings);
  let closing;
  const stop = () => (closing ??= server.close());
  onTestFinished(stop);
  return { server, stop, data: settings.data, owner: await signInOwner(server) };
}
