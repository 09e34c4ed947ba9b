import { createVerify, generateKeyPairSync } from "node:crypto";
import { fakeServer } from "./bots.ts";
import { answerCalendar } from "./fake-google-calendar.ts";
import { answerSheets, googleError } from "./fake-google-sheets.ts";

const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const REQUESTS_A_MINUTE = 60;

const SERVICE_ACCOUNT = "bot@project.iam.gserviceaccount.com";
const key = JSON.stringify({
  client_email: SERVICE_ACCOUNT,
  private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
  token_uri: "unused: the settings choose where to sign in",
});

function scopeOf(form) {
  const [header, claims, signature] = (form.get("assertion") ?? "").split(".");
  const isSigned = createVerify("RSA-SHA256").update(`${header}.${claims}`).verify(publicKey, signature, "base64url");
  const { iss, aud, iat, exp, scope } = JSON.parse(Buffer.from(claims, "base64url").toString());
  const isValid =
    isSigned &&
    form.get("grant_type") === "urn:ietf:params:oauth:grant-type:jwt-bearer" &&
    iss === SERVICE_ACCOUNT &&
    aud === "https://oauth2.googleapis.com/token" &&
    exp - iat <= 3600;
  return isValid ? scope : undefined;
}

/**
 * Google's sign-in, Sheets and Calendar. `tabs` maps a title to rows of cells, or to `{ rows, merges, hidden }`.
 * `fail(test, answer)` spoils the next request that passes the test: with an answer in place of the work, with "lose"
 * after the work is done, or with a function that runs first.
 */
export async function fakeGoogle({ tabs = {}, calendars = { "salon@example.com": [] } } = {}) {
  const faults = [];
  const google = {
    tabs: Object.fromEntries(
      Object.entries(structuredClone(tabs)).map(([title, tab]) => [title, tab.rows ? tab : { rows: tab }]),
    ),
    calendars,
    tokens: new Map(),
    quota: { read: REQUESTS_A_MINUTE, write: REQUESTS_A_MINUTE },
    fail: (test, answer, times = 1) => faults.push({ test, answer, times }),
    mend: () => faults.splice(0),
  };

  function serve(request) {
    if (request.path === "/token") {
      const scope = scopeOf(new URLSearchParams(request.text));
      if (!scope) return { status: 400, body: { error: "invalid_grant" } };
      const token = `token-${server.requests.length}`;
      google.tokens.set(`Bearer ${token}`, scope);
      return { body: { access_token: token, expires_in: 3599, token_type: "Bearer" } };
    }
    const scope = google.tokens.get(request.headers.authorization);
    if (!scope) return googleError(401, "Invalid Credentials");
    const isSheets = request.path.startsWith("/v4/");
    if (!scope.endsWith(isSheets ? "/auth/spreadsheets" : "/auth/calendar.events"))
      return googleError(403, "Insufficient scopes");
    if (!isSheets) return answerCalendar(google, request);
    if (google.quota[request.method === "GET" ? "read" : "write"]-- <= 0) return googleError(429, "Quota exceeded");
    return answerSheets(google, request);
  }

  const server = await fakeServer((request) => {
    const fault = faults.find(({ test, times }) => times > 0 && test(request));
    if (!fault) return serve(request);
    fault.times--;
    if (typeof fault.answer === "function") return fault.answer() ?? serve(request);
    if (fault.answer === "lose") serve(request);
    return fault.answer === "lose" ? "drop" : fault.answer;
  });
  const authUrl = `${server.url}/token`;
  const link = "https://docs.google.com/spreadsheets/d/spreadsheet-1/edit#gid=0";
  return Object.assign(google, {
    requests: server.requests,
    sheet: { key, authUrl, baseUrl: `${server.url}/v4`, spreadsheet: link },
    calendar: { key, authUrl, baseUrl: `${server.url}/calendar/v3`, calendarId: "salon@example.com" },
  });
}

export const isWrite = ({ method, path }) => method !== "GET" && path !== "/token";
export const isRead = ({ method }) => method === "GET";
