// The emergency stop. Its button only ever stops, and a press is sent until the robot confirms it.

import { api } from "../api.js";
import { alarm } from "../audio/chime.js";
import { $ } from "../dom.js";
import { language, t, word, worded } from "../language.js";
import { setTitle } from "../title.js";

// Milliseconds.
const OVERDUE_AFTER = 1000;
const REQUEST_TIMEOUT = 2000;
const RETRY_AFTER = 500;
const RESUME_DELAY = 1500; // So that no hurried press lands on Resume as it appears.

export function mountStop(robot) {
  const [failure, strip, resume] = [$("#stop-failed"), $("#stopped"), $("#resume")];
  const ring = alarm();
  let pending = null; // The press that the robot has yet to confirm.
  let stopId = null;
  let arming;

  async function press() {
    resume.disabled = true;
    clearTimeout(arming);
    if (pending) return;
    const mine = (pending = {});
    sessionStorage.stopPending = true; // A login that has ended reloads the page.
    setTimeout(() => pending === mine && failure.hidden && warn("stop.unreachable"), OVERDUE_AFTER);
    while (pending === mine) {
      robot.send("stop"); // Either way may be the one that is down.
      const refusal = await api("stop", { method: "POST", signal: AbortSignal.timeout(REQUEST_TIMEOUT) })
        .then(() => null, (error) => error);
      if (pending !== mine) return;
      if (!refusal) return noteConfirmed();
      warn(refusal.status === 401 ? "stop.logged_out" : "stop.unreachable");
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }

  /** With no key, takes the warning down. */
  function warn(key) {
    if (failure.dataset.why !== key) $("span", failure).replaceChildren(key && t(key));
    failure.dataset.why = key;
    failure.hidden = !key;
    setTitle("stop", key && (() => word("stop.failed")));
    ring(key);
  }

  function settle() {
    pending = null;
    delete sessionStorage.stopPending;
    warn("");
  }

  /** If the socket is down no state will follow, so say only what was true, and when. */
  function noteConfirmed() {
    settle();
    resume.hidden = true;
    const at = new Date();
    $("span", strip).replaceChildren(worded(() => word("stop.confirmed", { time: at.toLocaleTimeString(language) })));
    strip.hidden = false;
  }

  robot.on("state", ({ stopped, stop_id: id }) => {
    if (stopped) settle();
    $("span", strip).replaceChildren(t("stop.on"));
    strip.hidden = !stopped;
    resume.hidden = false;
    if (id === stopId) return;
    stopId = id;
    resume.disabled = true;
    clearTimeout(arming);
    arming = setTimeout(() => (resume.disabled = false), RESUME_DELAY);
  });
  robot.on("down", () => {
    if (!resume.hidden) strip.hidden = resume.hidden = true;
    stopId = null;
  });

  $("#stop").onclick = press;
  resume.onclick = () => robot.send("resume", { stop_id: stopId });
  addEventListener("keydown", (event) => {
    if (!event.altKey || event.code !== "KeyS") return;
    event.preventDefault();
    press();
  });
  if (sessionStorage.stopPending) press();
}
