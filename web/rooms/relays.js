// The page's end of the rooms' worker, which starts when the first room needs it.
import { startWorker } from "../boot/edition.js";

export class Relays {
  #hear;
  #worker = null; // a promise of it
  #started = null;

  /** Commands and answers are JSON, with the names of ui/effects.py and ui/events.py. */
  constructor(hear) {
    this.#hear = hear;
    const refresh = () => this.#worker && !document.hidden && this.send('{"type": "Refresh"}');
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
  }

  async #start() {
    const worker = await startWorker("rooms/worker.js");
    return new Promise((started, failed) => {
      worker.onerror = (event) => (event.preventDefault(), failed(new Error("Its program did not load.")));
      worker.onmessage = ({ data }) => {
        if (data.failure) return failed(new Error(data.failure));
        worker.onmessage = (answer) => this.#hear(answer.data);
        started(worker);
      };
    });
  }

  send(command) {
    // A promise would hold a turn back until the mover's own page had been drawn.
    if (this.#started) return this.#started.postMessage(command);
    (this.#worker ??= this.#start()).then(
      (worker) => (this.#started = worker).postMessage(command),
      (error) => {
        this.#worker = null;
        this.#hear(JSON.stringify({ type: "RelaysFailed", cause: error.message }));
      },
    );
  }
}
