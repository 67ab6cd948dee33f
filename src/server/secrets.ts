import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** What is stored in place of a token. A fast hash is enough for 256 random bits. */
export function digestOf(text: string): string {
  return hash("sha256", text, "base64url");
}

/** All 53 bits, so that a seed cannot be found by trying them against a replay's start. */
export function newSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> 11n);
}

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
const keyFrom = (secret: string): Buffer => hash("sha256", `seal ${secret}`, "buffer");

/** Encrypts a text, which is as safe as the secret is hard to guess. */
export function seal(text: string, secret: string): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFrom(secret), nonce);
  return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
}

/** Undefined if it was sealed with another secret. */
export function unseal(sealed: Uint8Array, secret: string): string | undefined {
  const decipher = createDecipheriv(CIPHER, keyFrom(secret), sealed.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
  try {
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
