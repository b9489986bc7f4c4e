// One room on its relays: it stays connected, passes on each sound message once, and posts.
import { Seal, keyOf, seconds } from "./sealing.js";
import { Socket } from "./socket.js";

const STRAGGLERS = 2000; // milliseconds for which the first relay to answer waits for the others
const [FIRST_RETRY, LONGEST_RETRY] = [500, 10_000];
const MOST_REMEMBERED = 5000;

export class Mailbox {
  #tag;
  #seal;
  #tell;
  #relays;
  #ready = false;
  #waiting = null;
  #seen = new Set();
  #latest = new Map(); // the created_at of each author's latest event

  constructor({ tag, cipher, relays }, tell) {
    [this.#tag, this.#seal] = [tag, new Seal(tag, cipher)];
    this.#tell = (type, fields) => tell(type, { tag, ...fields });
    this.#relays = relays.map((url) => ({ url, synced: false, cause: "", delay: FIRST_RETRY }));
    for (const relay of this.#relays) this.#connect(relay);
  }

  #connect(relay) {
    clearTimeout(relay.timer);
    relay.socket = new Socket(relay.url, this.#tag, {
      event: (event) => this.#hear(event, relay.synced),
      synced: () => {
        const news = !relay.synced;
        Object.assign(relay, { synced: true, cause: "", delay: FIRST_RETRY });
        if (news) this.#synced();
      },
      lost: (cause) => {
        Object.assign(relay, { socket: null, synced: false, cause });
        relay.timer = setTimeout(() => this.#connect(relay), relay.delay);
        relay.delay = Math.min(2 * relay.delay, LONGEST_RETRY);
        if (!this.#relays.some((each) => each.synced)) this.#report();
        else if (!this.#ready) this.#synced();
      },
    });
  }

  #synced() {
    if (this.#ready || this.#relays.every((each) => each.synced || each.cause)) this.#report();
    else this.#waiting ??= setTimeout(() => this.#report(), STRAGGLERS);
  }

  #report() {
    clearTimeout(this.#waiting);
    this.#waiting = null;
    this.#ready = this.#relays.some((each) => each.synced);
    const failed = !this.#ready && this.#relays.every((each) => each.cause);
    this.#tell("RelaysChanged", { ready: this.#ready, trouble: failed ? this.#relays[0].cause : "" });
  }

  #hear(event, live) {
    const text = !this.#seen.has(event.id) && this.#seal.open(event);
    if (!text) return;
    const superseded = event.created_at < this.#latest.get(event.pubkey);
    this.#remember(event);
    const age = live ? 0 : 1000 * Math.max(0, seconds() - event.created_at);
    this.#tell("Heard", { author: event.pubkey, text, age: superseded ? null : Math.round(age) });
  }

  #remember({ id, pubkey, created_at }) {
    if (this.#seen.size > MOST_REMEMBERED) this.#seen.clear();
    this.#seen.add(id);
    this.#latest.set(pubkey, Math.max(created_at, this.#latest.get(pubkey) ?? 0));
  }

  async post({ number, secret, text }) {
    // Of two events of one second, a relay may keep the earlier.
    const event = this.#seal.close(secret, text, Math.max(seconds(), (this.#latest.get(keyOf(secret)) ?? 0) + 1));
    this.#remember(event);
    const taken = this.#relays
      .filter((relay) => relay.synced)
      .map((relay) => relay.socket.publish(event).then((refusal) => refusal && Promise.reject(refusal)));
    const refusal = await Promise.any(taken).catch(({ errors }) => errors[0] ?? "no relay is connected");
    this.#tell("Posted", { number, refusal });
  }

  /** After a sleep or a change of network, a connection may be dead without knowing it. */
  refresh() {
    for (const relay of this.#relays) {
      if (relay.synced) relay.socket.subscribe();
      else if (!relay.socket) this.#connect(relay);
    }
  }

  close() {
    clearTimeout(this.#waiting);
    for (const { socket, timer } of this.#relays) clearTimeout(timer), socket?.close();
  }
}
