// Calling the player back: the icon's badge, a system notification, and a screen that stays on.

const offered = {
  notifications: isSecureContext && "Notification" in globalThis,
  badge: "setAppBadge" in navigator,
  "wake lock": "wakeLock" in navigator,
};
export const lacks = Object.keys(offered).filter((name) => !offered[name]);

let lock = null; // a promise of it

// Each of these is a courtesy, which a browser may refuse for reasons of its own.
const refused = () => null;

export function setAttention(badge, awake) {
  navigator.setAppBadge?.(badge).catch(refused);
  if (awake) return void (lock ??= navigator.wakeLock?.request("screen").catch(refused));
  lock?.then((held) => held?.release());
  lock = null;
}

export const askToNotify = async () => (await Notification.requestPermission()) === "granted";

export async function notify(title, fragment) {
  if (!offered.notifications || Notification.permission !== "granted") return;
  const options = { tag: fragment, data: fragment };
  // A phone shows one only through the service worker, which the one file does not have.
  const worker = await navigator.serviceWorker?.getRegistration().catch(refused);
  if (worker?.active) return worker.showNotification(title, options).catch(refused);
  try {
    new Notification(title, options).onclick = () => {
      focus();
      location.hash = fragment;
    };
  } catch {
    return; // a phone, before the site has been saved
  }
}
