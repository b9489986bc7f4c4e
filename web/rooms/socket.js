// One subscription on one relay. A relay that falls silent counts as lost.
import { KIND, MAX_CONTENT } from "./sealing.js";

const PATIENCE = 8000; // milliseconds
const MOST_EVENTS = 100;

export class Socket {
  #socket;
  #listener;
  #filter;
  #timer;
  #subscription = 0;
  #waiting = new Map(); // for each event's id, what takes the relay's answer

  /** The listener has `event(event)`, `synced()` after all stored events, and `lost(cause)`. */
  constructor(url, tag, listener) {
    this.#listener = listener;
    this.#filter = { kinds: [KIND], "#d": [tag], limit: MOST_EVENTS };
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.#timer = setTimeout(() => this.close("this page may not connect to it"));
      return;
    }
    this.#expectAnswer();
    this.#socket.onopen = () => this.subscribe();
    this.#socket.onclose = () => this.close("it cannot be reached");
    this.#socket.onmessage = ({ data }) => data.length < 2 * MAX_CONTENT && this.#hear(data);
  }

  #expectAnswer() {
    this.#timer ??= setTimeout(() => this.close("it does not answer"), PATIENCE);
  }

  #answered() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.#waiting.size) this.#expectAnswer();
  }

  #send(...words) {
    this.#expectAnswer();
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(words));
  }

  /** With no `since`, which would miss an event from a slow clock. */
  subscribe() {
    if (this.#subscription) this.#send("CLOSE", `room${this.#subscription}`);
    this.#send("REQ", `room${++this.#subscription}`, this.#filter);
  }

  /** Gives the relay's reason for refusing the event, or "" if it took it. */
  publish(event) {
    this.#send("EVENT", event);
    return new Promise((answer) => this.#waiting.set(event.id, answer));
  }

  #hear(data) {
    let kind, id, first, second;
    try {
      [kind, id, first, second] = JSON.parse(data);
    } catch {
      return;
    }
    const current = id === `room${this.#subscription}`;
    const words = (reason) => String(reason || "it refused").slice(0, 120).toWellFormed?.() ?? "it refused";
    if (kind === "EVENT" && typeof first?.id === "string") this.#listener.event(first);
    if (kind === "CLOSED" && current) this.close(words(first));
    if (kind === "EOSE" && current) {
      this.#answered();
      this.#listener.synced();
    }
    if (kind === "OK" && this.#waiting.has(id)) {
      this.#waiting.get(id)(first === true ? "" : words(second));
      this.#waiting.delete(id);
      this.#answered();
    }
  }

  /** The listener is told only if there is a cause. */
  close(cause) {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    if (cause) this.#listener.lost(cause);
    for (const answer of this.#waiting.values()) answer(cause || "it was closed");
    this.#waiting.clear();
  }
}
