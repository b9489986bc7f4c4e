// What Python needs of JavaScript: patching, gestures, the worker, and surviving its own death.
import { showCrash } from "./boot/crash.js";
import { urlOf } from "./boot/edition.js";
import { Computer } from "./computer/computer.js";
import { askToNotify, lacks, notify, setAttention } from "./feedback/attention.js";
import { flyPoints, throwConfetti } from "./feedback/particles.js";
import { playSounds } from "./feedback/sounds.js";
import { catchBack } from "./input/back.js";
import { listenToBrush } from "./input/brush.js";
import { takeEarlyInput } from "./input/early.js";
import { boardPicture, save } from "./input/files.js";
import { Relays } from "./rooms/relays.js";
import { draw } from "./view/draw.js";
import { prepare } from "./view/patch.js";

const publicUrl = document.querySelector("meta[name=public-url]").content;
const LOCAL_HOST = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\]|)$/;

let crashed = false;

const RASTER = 20; // milliseconds from the next frame's beginning until this one is on the screen

// Feedback waits until the frame that shows its move has been drawn.
// A hidden tab has no frames, and is only heard.
const afterPaint = (work) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work, RASTER)));

globalThis.page = {
  // A file's address would tell friends about one's folders, and is of no use to them.
  address: publicUrl || (location.host ? location.href.split(/[?#]/)[0] : "grandtour.html"),
  local: !publicUrl && LOCAL_HOST.test(location.hostname),
  relayUrls: document.querySelector("meta[name=relays]").content,
  canShare: "share" in navigator,
  lacks,
  setAttention,
  askToNotify,
  notify,
  draw,
  prepare,
  urlOf,
  boardPicture,
  takeEarlyInput,
  download: save,
  playSounds: (...names) => void (document.hidden ? playSounds(names) : afterPaint(() => playSounds(names))),
  flyPoints: (seat, points, ...start) => document.hidden || afterPaint(() => flyPoints(seat, points, start)),
  throwConfetti: (...seats) => afterPaint(() => throwConfetti(seats)),

  showLink(link) {
    if (link) document.body.dataset.link = link;
    else delete document.body.dataset.link;
  },

  connect(act, answered, stalled, heard) {
    listenToBrush(act);
    this.catchBack = (wanted) => catchBack(wanted, () => act("escape"));
    this.computer = new Computer((name, text) => (name === "answer" ? answered : stalled)(text));
    this.startWorker = () => afterPaint(() => this.computer.wake());
    this.relays = new Relays(heard);
  },

  /** Only JavaScript can catch the death of Python. */
  guarded(work) {
    if (crashed) return; // Nothing may change behind the message, or its link would be stale.
    try {
      work();
    } catch (error) {
      crashed = true;
      showCrash(error);
    }
  },
};
