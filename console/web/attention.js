// Sleeping and waking, and a push-to-talk button wherever the robot does not always listen.

import { api, complain } from "./api.js";
import { $, el, isPressed, press } from "./dom.js";
import { t } from "./language.js";

// In order, since a release that overtook its press would leave the robot listening.
let last = Promise.resolve();
const ask = (action) => (last = last.then(() => api(`attention/${action}`, { method: "POST" }).catch(complain)));

function pushToTalk() {
  const button = el("button.large", { id: "push-to-talk", hidden: true }, t("attention.hold"));
  function hold(down) {
    if (down === isPressed(button)) return;
    press(button, down);
    ask(down ? "press" : "release");
  }
  press(button, false);
  button.onpointerdown = () => hold(true);
  button.onkeydown = ({ key }) => void ([" ", "Enter"].includes(key) && hold(true));
  button.onpointerup = button.onpointerleave = button.onkeyup = button.onblur = () => hold(false);
  button.oncontextmenu = (event) => event.preventDefault(); // A long touch would open it.
  return button;
}

export function mountAttention(robot) {
  const strip = el("p.strip.note", { role: "status", hidden: true });
  const hint = el("p.muted", { hidden: true });
  const talk = pushToTalk();
  const sleep = el("button", { onclick: () => ask("sleep") }, t("attention.sleep"));
  $("#fleet-lost").before(strip);
  $("#talk-microphone").after(talk, hint);
  $("#start-over").after(sleep);

  async function show() {
    const { mode, name, asleep } = await api("attention");
    const wake = el("button", { onclick: () => ask("wake") }, t("attention.wake"));
    strip.replaceChildren(t("attention.asleep", { name }), wake);
    hint.replaceChildren(t(`attention.${mode}`, { name }));
    strip.hidden = !asleep;
    sleep.disabled = asleep;
    talk.hidden = hint.hidden = mode === "always";
  }
  for (const news of ["up", "attention"]) robot.on(news, () => show().catch(complain));
  robot.on("down", () => (strip.hidden = true));
}
