// A room's messages as Nostr events. All of the cryptography is nostr-tools'.
import NostrTools from "./nostr-tools.js";

const { finalizeEvent, generateSecretKey, getEventHash, getPublicKey, nip44, utils, verifyEvent } = NostrTools;
const { bytesToHex, hexToBytes } = utils;

export const KIND = 34827; // addressable, so that a relay keeps only each key's latest
const STATEMENT_KIND = 24827; // never sent by itself
export const MAX_CONTENT = 55_000; // characters, for a message of 40,000 bytes
const MOST_STATEMENTS = 120;
const MOST_REMEMBERED = 2000;

export const newSecret = () => bytesToHex(generateSecretKey());
export const keyOf = (secret) => getPublicKey(hexToBytes(secret));
export const seconds = () => Math.floor(Date.now() / 1000);

export function eventOf(secret, tag, content, created_at, ...tags) {
  return finalizeEvent({ kind: KIND, created_at, tags: [["d", tag], ...tags], content }, hexToBytes(secret));
}

export class Seal {
  #tag;
  #cipher;
  #signatures = new Map(); // the sound one of each statement, so that it is checked or made once

  constructor(tag, cipher) {
    [this.#tag, this.#cipher] = [tag, hexToBytes(cipher)];
  }

  #statement(content) {
    if (this.#signatures.size > MOST_REMEMBERED) this.#signatures.clear();
    return { kind: STATEMENT_KIND, created_at: 0, tags: [["d", this.#tag]], content };
  }

  #sign(secret, key, text) {
    const signature = this.#signatures.get(key + text) ?? finalizeEvent(this.#statement(text), hexToBytes(secret)).sig;
    this.#signatures.set(key + text, signature);
    return signature;
  }

  #isSound([pubkey, text, sig]) {
    if (sig && this.#signatures.get(pubkey + text) === sig && pubkey.length === 64) return true;
    const event = { ...this.#statement(text), pubkey, sig };
    if (!verifyEvent({ ...event, id: getEventHash(event) })) return false;
    this.#signatures.set(pubkey + text, sig);
    return true;
  }

  /** Signs the statements of this secret's key that are not yet signed, and encrypts. */
  close(secret, text, createdAt) {
    const [message, own] = [JSON.parse(text), keyOf(secret)];
    message.statements = message.statements
      .map(([key, said, signature]) => [key, said, signature || (key === own && this.#sign(secret, key, said))])
      .filter(([, , signature]) => signature);
    return eventOf(secret, this.#tag, nip44.encrypt(JSON.stringify(message), this.#cipher), createdAt);
  }

  /** The message, or nothing if any of it is false. The cheapest checks come first. */
  open(event) {
    try {
      if (event.kind !== KIND || event.content.length > MAX_CONTENT) return;
      const { room, statements, ...rest } = JSON.parse(nip44.decrypt(event.content, this.#cipher));
      if (!verifyEvent(event)) return;
      if (room !== 1) return JSON.stringify({ room }); // Python tells a newer version from junk
      if (statements.length > MOST_STATEMENTS || !statements.every((each) => this.#isSound(each))) return;
      return JSON.stringify({ room, statements, ...rest });
    } catch {
      return; // whatever is not a message of this room
    }
  }
}
