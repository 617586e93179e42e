// An emergency that someone has reported to this robot. It is shown above all else.

import { chime } from "../audio/chime.js";
import { $, el } from "../dom.js";
import { t, word } from "../language.js";
import { setTitle } from "../title.js";
import { takeOver } from "./banner.js";

export const emergencyTitle = (kind) => word("emergency.title", { kind: word(`emergency.${kind}`) });

export function mountEmergency(robot) {
  const panel = $("#emergency");
  let state = {};
  let said = []; // In the finished turns of this emergency.
  let saying = ""; // The turn is finished only once the robot's advice has sounded.

  function show() {
    const { emergency: kind, holding, owner, operator } = state;
    panel.hidden = !kind;
    setTitle("emergency", kind && (() => emergencyTitle(kind)));
    const [first, ...later] = kind ? [...said, saying].filter(Boolean) : [];
    $(".said", panel).replaceChildren(...[first, later.at(-1)].filter(Boolean).map((text) => el("q", text)));
    if (!kind) return;
    const status = robot.isUp ? owner === "operator" && (holding ? "owner.you" : "owner.operator") : "emergency.stale";
    $("h1", panel).replaceChildren(t(`emergency.${kind}`));
    $(".status", panel).replaceChildren(status ? t(status, { name: operator }) : "");
    $("button", panel).hidden = Boolean(status);
  }

  function note({ heard, handover_reasons: reasons }) {
    if (!reasons.includes("emergency")) said = [];
    else if (heard) said.push(heard);
  }

  robot.on("up", () => (saying = ""));
  robot.on("heard", ({ text, final }) => {
    if (!final) return;
    saying = text;
    show();
  });
  robot.on("turn", (turn) => {
    if (turn.heard) saying = "";
    note(turn);
    show();
  });
  robot.on("transcript", (turns) => {
    said = [];
    turns.forEach(note);
    show();
  });
  robot.on("state", (next) => {
    if (next.emergency !== state.emergency) {
      said = [];
      if (next.emergency && next.holding) chime(); // Nobody is waiting, so the banner is silent.
    }
    state = next;
    show();
  });
  robot.on("down", show);
  $("button", panel).onclick = () => takeOver(robot);
}
