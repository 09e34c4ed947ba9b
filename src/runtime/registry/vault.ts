import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../bot/problems.ts";

const KEY_FILE = "secret.key";
const SHORTEST_KEY = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface VaultOptions {
  secretKey?: string;
  /** Where a key is made when none is given. Machines that share a database have no such folder in common. */
  folder?: string;
}

/** Encrypts saved secrets with AES-256-GCM. A value opens only with the `context` that it was sealed for. */
export class Vault {
  readonly #options: VaultOptions;
  #key?: Buffer;

  constructor(options: VaultOptions) {
    if (options.secretKey !== undefined && options.secretKey.length < SHORTEST_KEY)
      throw new UserError(
        `The secret key needs at least ${SHORTEST_KEY} characters; make one with: openssl rand -hex 32`,
      );
    this.#options = options;
  }

  seal(value: string, context: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv("aes-256-gcm", this.#readKey({ create: true }), nonce).setAAD(Buffer.from(context));
    const sealed = Buffer.concat([cipher.update(value), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64");
  }

  /** Undefined when the key is missing or another. */
  open(sealed: string, context: string): string | undefined {
    const bytes = Buffer.from(sealed, "base64");
    try {
      const decipher = createDecipheriv(
        "aes-256-gcm",
        this.#readKey({ create: false }),
        bytes.subarray(0, NONCE_BYTES),
      );
      decipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }

  #readKey({ create }: { create: boolean }): Buffer {
    this.#key ??= Buffer.from(hkdfSync("sha256", this.#options.secretKey ?? this.#keyFile(create), "", "secrets", 32));
    return this.#key;
  }

  #keyFile(create: boolean): string {
    const { folder } = this.#options;
    if (!folder)
      throw new UserError("To save secrets in a shared database, give every machine the same SDELANO_SECRET_KEY");
    const file = join(folder, KEY_FILE);
    if (create && !existsSync(file)) writeFileSync(file, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    return readFileSync(file, "utf8").trim();
  }
}
