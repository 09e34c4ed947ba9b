import type { FastifyError } from "fastify";
import { DocumentError, formatPath, UserError } from "../../bot/problems.ts";
import { EditConflict } from "../../runtime/registry/edit.ts";
import type { ApiError } from "./schemas/common.ts";

const STATUSES: Record<ApiError["code"], number> = {
  invalid_request: 400,
  weak_password: 400,
  unauthorized: 401,
  wrong_password: 403,
  forbidden: 403,
  not_found: 404,
  edit_conflict: 409,
  already_exists: 409,
  already_settled: 409,
  bot_not_running: 409,
  busy: 409,
  link_expired: 410,
  too_large: 413,
  invalid_document: 422,
  too_many_attempts: 429,
  internal_error: 500,
};

export class Refused extends Error {
  override name = "Refused";
  readonly code: ApiError["code"];

  constructor(code: ApiError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function found<T>(value: T | undefined | false, what: string): T {
  if (!value) throw new Refused("not_found", `There is no such ${what}`);
  return value;
}

function describe(error: FastifyError): ApiError {
  const { message, statusCode = 500, validation } = error;
  if (validation) {
    const problems = validation.map(({ instancePath, message = "" }) => ({
      path: instancePath.split("/").filter(Boolean),
      message,
    }));
    const lines = problems.map(({ path, message }) => `${formatPath(path) || error.validationContext}: ${message}`);
    return { code: "invalid_request", message: lines.join("\n"), problems };
  }
  if (error instanceof Refused) return { code: error.code, message };
  if (error instanceof DocumentError) {
    const code = error instanceof EditConflict ? "edit_conflict" : "invalid_document";
    return { code, message, problems: error.problems as ApiError["problems"] };
  }
  if (statusCode === 413) return { code: "too_large", message };
  if (error instanceof UserError || statusCode < 500) return { code: "invalid_request", message };
  return { code: "internal_error", message: "Something went wrong on the server; its log has the cause" };
}

export function answerFor(error: FastifyError): { status: number; body: ApiError } {
  const body = describe(error);
  return { status: STATUSES[body.code], body };
}
