// The last resort, when Python has died or the page cannot be drawn: the link, and a way to reload.

const byId = (id) => document.getElementById(id);

export function showCrash(error) {
  console.error(error);
  document.querySelector("dialog")?.remove(); // which would lie on top
  const card = byId("status-failure");
  card.querySelector("h2").textContent = "Something went wrong";
  byId("status-cause").textContent = String(error?.message ?? error).trim().split("\n").pop();
  byId("status-advice").textContent = "This is a fault in Grand Tour. This link holds the game:";
  Object.assign(byId("status-link"), { hidden: false, value: location.href });
  byId("status-retry").textContent = "Reload";
  document.body.dataset.state = "error";
  card.hidden = false;
  byId("status-retry").focus();
}
