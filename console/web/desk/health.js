import { api } from "../api.js";
import { $, el } from "../dom.js";
import { t } from "../language.js";

const EVERY = 3000;

function row([name, { backend, fault }]) {
  const detail = el("span.detail", { title: backend }, fault ?? backend);
  return el(fault ? "li.faulty" : "li", el("b", t(`part.${name}`)), detail);
}

export function mountHealth(robot) {
  function show(status) {
    // Faults first, since the end of the list may be out of sight.
    const parts = Object.entries(status?.parts ?? {}).sort(([, a], [, b]) => !a.fault - !b.fault);
    $("#health ul").replaceChildren(...parts.map(row));
    $("#health p").hidden = parts.length > 0;
  }

  async function poll() {
    if (document.hidden || !robot.isUp) return;
    const status = await api("status", { signal: AbortSignal.timeout(EVERY) }).catch(() => null);
    show(robot.isUp ? status : null);
  }

  robot.on("up", poll);
  robot.on("down", () => show(null));
  setInterval(poll, EVERY);
}
