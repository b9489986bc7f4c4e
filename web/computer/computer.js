// Puts the page's questions to the worker, one at a time, and replaces a worker that fails.
import { startWorker } from "../boot/edition.js";

const TRIES = 3;
const START_SECONDS = 60;
const THINK_SECONDS = 8; // a killed worker says nothing, so silence has to count as failure
const GRACE_SECONDS = 2; // to finish a question that nobody wants, which is cheaper than a restart
const LONGEST_PAUSE = 4000;

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Until what is moving on the board has arrived. */
function boardAtRest() {
  const moving = document.querySelector("[data-board]")?.getAnimations({ subtree: true }) ?? [];
  const ending = moving.filter(({ effect }) => effect.getComputedTiming().endTime < LONGEST_PAUSE);
  return Promise.race([Promise.allSettled(ending.map((a) => a.finished)), sleep(LONGEST_PAUSE)]);
}

export class Computer {
  #send;
  #starting = null; // a promise of the worker
  #worker = null;
  #ready = false;
  #wanted = null; // { key, question, shown, failures, answered }
  #running = null; // the key that the worker is busy with
  #timer;

  constructor(send) {
    this.#send = send;
  }

  /** Start Python now, so that the first answer does not wait for it. */
  wake() {
    if (this.#starting) return;
    const starting = (this.#starting = startWorker("computer/worker.js"));
    this.#allow(START_SECONDS, () => this.#fail("It did not start."));
    starting.then(
      (worker) => (starting === this.#starting ? this.#adopt(worker) : worker.terminate()),
      (error) => starting === this.#starting && this.#fail(error.message),
    );
  }

  #adopt(worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(event.message || "Its program did not load.");
    };
  }

  /** The answer is held back until the last move has been in view for `pause` milliseconds. */
  ask(key, question, pause) {
    const watched = Number(pause) >= 500;
    const shown = sleep(Number(pause)).then(() => watched && boardAtRest());
    this.#wanted = { key, question, shown, failures: 0 };
    this.#next();
  }

  cancel() {
    this.#wanted = null;
    this.#next();
  }

  #allow(seconds, otherwise) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(otherwise, 1000 * seconds);
  }

  #next() {
    const wanted = this.#wanted?.answered ? null : this.#wanted;
    if (this.#running && this.#running !== wanted?.key) {
      return this.#allow(GRACE_SECONDS, () => this.#restart());
    }
    if (!wanted) return;
    this.wake();
    if (!this.#ready) return;
    if (!this.#running) this.#worker.postMessage({ key: wanted.key, question: wanted.question });
    this.#running = wanted.key;
    this.#allow(THINK_SECONDS * 2 ** wanted.failures, () => this.#fail("It did not answer."));
  }

  #hear({ key, answer, failure }) {
    if (failure) return this.#fail(failure);
    clearTimeout(this.#timer);
    this.#ready = true;
    this.#running = null;
    const wanted = this.#wanted;
    if (!wanted || wanted.key !== key) return this.#next();
    wanted.answered = true;
    wanted.shown.then(() => this.#wanted === wanted && this.#send("answer", `${key}\n${answer}`));
  }

  #restart() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#starting = this.#worker = this.#running = null;
    this.#ready = false;
    this.#next();
  }

  #fail(cause) {
    const givenUp = this.#wanted && ++this.#wanted.failures >= TRIES;
    if (givenUp) this.#wanted = null;
    this.#restart();
    if (givenUp) this.#send("stalled", cause);
  }
}
