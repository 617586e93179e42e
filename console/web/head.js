import { $, $$, el } from "./dom.js";
import { t } from "./language.js";

/** The head as the customer sees it, so its own left is on the right. The style sheet turns it. */
export function mountHeads(robot) {
  const heads = $$(".head");
  for (const head of heads) {
    const face = el("div.face", el("i"), el("i"));
    head.append(el("div.shoulders"), el("div.skull", face));
  }
  robot.on("up", () => robot.send("follow_head"));
  robot.on("pose", ({ pan, tilt, roll }) => {
    for (const head of heads) {
      for (const [joint, angle] of Object.entries({ pan, tilt, roll })) {
        head.style.setProperty(`--${joint}`, `${angle}deg`);
      }
    }
    const angles = { pan: Math.round(pan), tilt: Math.round(tilt) };
    $("#neck output").replaceChildren(t("neck.angles", angles));
  });
}
