import { isIP } from "node:net";
import type { EmailSettings } from "../../../bot/people-schema.ts";
import { describeError } from "../../../functions/failures.ts";
import { hideValues } from "../../../journal/masking.ts";
import type { Bot } from "../../bots/bot.ts";
import type { FeatureFactory, Job } from "../../feature.ts";
import { addressFor } from "../../registry/guarded-network.ts";
import { oneLine } from "../notices.ts";
import { staffWords } from "../words/index.ts";
import { MAIL_JOB, raiseAlert } from "./raise.ts";

const TIMEOUT_MS = 15_000;
const TELL_AFTER_ATTEMPTS = 3;
const IMPLICIT_TLS_PORT = 465;
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/;

interface Mail {
  id: string;
  subject: string;
  body: string;
}

async function sendMail(bot: Bot, settings: EmailSettings, { id, subject, body }: Mail): Promise<void> {
  const { host, port, user, password, to } = settings;
  const { createTransport } = await import("nodemailer");
  const isLocal = THIS_MACHINE.test(host);
  const transport = createTransport({
    host: await addressFor(bot.network, host, port),
    port,
    secure: port === IMPLICIT_TLS_PORT,
    // A password and clients' words leave this machine only encrypted.
    requireTLS: !isLocal,
    ignoreTLS: isLocal,
    tls: { servername: isIP(host) ? undefined : host, rejectUnauthorized: true },
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  const from = settings.from ?? (user?.includes("@") ? user : to[0]);
  // One id for every attempt lets a mailbox drop the copy that a crash just after sending would cause.
  const messageId = `<${id}@${from?.split("@")[1]}>`;
  await transport.sendMail({
    from,
    to,
    subject,
    text: body,
    messageId,
    headers: { "Auto-Submitted": "auto-generated" },
  });
}

/** Sends alerts by SMTP. A letter that fails is tried again, and the owner hears of it in the other ways. */
export const mailAlerts: FeatureFactory = (runtime) => ({
  jobs: {
    async [MAIL_JOB](bot: Bot, { data, attempt }: Job) {
      const { email } = bot.document.alerts;
      try {
        if (email) await sendMail(bot, email, data as Mail);
      } catch (error) {
        const cause = oneLine(hideValues(describeError(error), bot.secrets));
        const alert = { kind: "mail_failing", key: "mail", skipMail: true, ...staffWords(bot).mailFailing(cause) };
        if (attempt >= TELL_AFTER_ATTEMPTS) await raiseAlert(runtime, bot, alert);
        throw new Error(cause);
      }
    },
  },
});
