// Who has the robot; and if someone is waiting, why and for how long.

import { alarm } from "../audio/chime.js";
import { output } from "../audio/speaker.js";
import { closeDialogs } from "../dialog.js";
import { $, el, onSubmit } from "../dom.js";
import { minutes, t, word } from "../language.js";
import { setTitle } from "../title.js";

export function takeOver(robot) {
  closeDialogs();
  location.hash = "desk";
  robot.send("claim");
}

export function mountBanner(robot) {
  const banner = $("#banner");
  let waitingSince = null; // By this browser's clock, which need not agree with the robot's.
  const ring = alarm();

  function tick() {
    const waited = minutes(performance.now() - waitingSince);
    $("time", banner).textContent = waitingSince ? waited : "";
    setTitle("waiting", waitingSince && (() => `${waited} ${word("owner.waiting")}`));
    $("#unmute").hidden = output().state === "running";
    ring(waitingSince);
  }

  robot.on("state", (state) => {
    const mode = state.holding ? "you" : state.owner;
    const reasons = state.handover_reasons.map((reason) => el("span.chip", t(`reason.${reason}`)));
    const handedBack = banner.dataset.mode === "you" && mode !== "you";
    banner.dataset.mode = mode;
    $("h1", banner).replaceChildren(t(`owner.${mode}`, { name: state.operator }));
    $("p", banner).replaceChildren(...(reasons.length ? reasons : [t(`owner.${mode}_hint`)]));
    const waited = new Date(state.now) - new Date(state.waiting_since);
    waitingSince = state.waiting_since && state.arrival - waited;
    if (handedBack) $("#claim").focus();
    tick();
  });
  robot.on("down", () => {
    banner.dataset.mode = "unknown";
    $("h1", banner).replaceChildren(t("owner.unknown"));
    $("p", banner).replaceChildren(t("owner.unknown_hint"));
    waitingSince = null;
    tick();
  });
  setInterval(tick, 500);

  // The buttons change under the pointer, so a double click would take over and end the session.
  banner.addEventListener("click", (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
  $("#claim").onclick = () => takeOver(robot);
  $("#release").onclick = () => robot.send("release");
  onSubmit($("#close"), (fields) => robot.send("close", fields));
  addEventListener("keydown", (event) => {
    if (!event.altKey || event.code !== "KeyT" || event.repeat) return;
    event.preventDefault();
    $(banner.dataset.mode === "you" ? "#release" : "#claim").click();
  });
}
