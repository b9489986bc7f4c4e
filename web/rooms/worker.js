// The only code that contacts another host. Python names one only after the player has agreed to it.
import { Mailbox } from "./mailbox.js";
import { MAX_CONTENT, eventOf, keyOf, newSecret, seconds } from "./sealing.js";
import { Socket } from "./socket.js";

const PROBE_KEPT = 600; // seconds

const mailboxes = new Map();
const tell = (type, fields) => postMessage(JSON.stringify({ type, ...fields }));

/** Why this relay is of no use, or "" if it stores and returns an event of the largest size. */
function probe(url) {
  const [secret, tag] = [newSecret(), newSecret().slice(32)];
  const event = eventOf(secret, tag, "A".repeat(MAX_CONTENT), seconds(), ["expiration", `${seconds() + PROBE_KEPT}`]);
  return new Promise((done) => {
    let [posted, stored, returned] = [false, false, false];
    const finish = (cause) => (socket.close(), done(cause));
    const socket = new Socket(url, tag, {
      event: ({ content }) => (returned ||= stored && content === event.content),
      async synced() {
        if (posted) return finish(returned ? "" : "it does not keep what it is given");
        posted = true;
        const refusal = await socket.publish(event);
        if (refusal) return finish(refusal);
        stored = true;
        socket.subscribe();
      },
      lost: done,
    });
  });
}

const commands = {
  MakeKey({ secret }) {
    try {
      tell("KeyMade", { secret: (secret ||= newSecret()), key: keyOf(secret), spare: newSecret() });
    } catch {
      tell("RelaysFailed", { cause: "This private link holds no key." });
    }
  },
  async Probe({ relays }) {
    tell("Probed", { relays, causes: await Promise.all(relays.map(probe)) });
  },
  Listen(room) {
    commands.StopListening(room);
    mailboxes.set(room.tag, new Mailbox(room, tell));
  },
  StopListening({ tag }) {
    mailboxes.get(tag)?.close();
    mailboxes.delete(tag);
  },
  Publish: (post) => mailboxes.get(post.tag)?.post(post),
  async PostNotice({ address, text, click }) {
    const url = `${address}?${new URLSearchParams({ title: "Grand Tour", ...(click && { click }) })}`;
    const options = { method: "POST", body: text, redirect: "error", credentials: "omit", referrerPolicy: "no-referrer" };
    const response = await fetch(url, options).catch(() => null);
    if (!response?.ok) tell("NoticeFailed", { cause: response ? `the server says ${response.status}` : "the server cannot be reached" });
  },
  Refresh: () => mailboxes.forEach((mailbox) => mailbox.refresh()),
};

onmessage = ({ data }) => {
  const command = JSON.parse(data);
  commands[command.type](command);
};
postMessage({ ready: true });
