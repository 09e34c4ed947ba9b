import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

// OWASP's scrypt setting for 32 MB. It runs off the event loop, so a sign-in delays no reply.
const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

const derive = (password: string, salt: string) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) => (error ? reject(error) : resolve(key))),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return `scrypt:${salt}:${(await derive(password, salt)).toString("hex")}`;
}

/** Takes as long without a hash as with one, so that time does not tell which logins exist. */
export async function isPassword(password: string, hash = ""): Promise<boolean> {
  const [, salt = "", expected] = hash.split(":");
  const derived = await derive(password, salt);
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, "hex"));
}
