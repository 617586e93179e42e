// The camera and the customer's voice. The robot sends neither until it has announced the watcher.

import { Speaker } from "../audio/speaker.js";
import { $, el, isPressed, press } from "../dom.js";
import { t } from "../language.js";

function box({ label, confidence, box: [left, top, right, bottom] }, [width, height]) {
  const outline = el("div", el("span", `${label} ${Math.round(100 * confidence)}%`));
  const gaps = [top / height, 1 - right / width, 1 - bottom / height, left / width];
  outline.style.inset = gaps.map((share) => `${100 * share}%`).join(" ");
  return outline;
}

export function mountCamera(robot) {
  const [button, picture, boxes] = [$("#watch"), $("#camera img"), $("#camera .boxes")];
  const speaker = new Speaker();

  function blank(why) {
    picture.hidden = true;
    picture.removeAttribute("src");
    boxes.replaceChildren();
    $("#camera p").replaceChildren(t(why));
  }

  function show({ watching }) {
    press(button, watching);
    button.replaceChildren(t(watching ? "camera.unwatch" : "camera.watch"));
    if (!watching) blank("camera.off");
  }

  button.onclick = () => {
    if (isPressed(button)) robot.send("unwatch");
    else if (robot.send("watch")) blank("camera.announcing");
  };
  show({ watching: false });
  robot.on("state", show);
  robot.on("down", () => show({ watching: false }));
  robot.on("error", () => show({ watching: isPressed(button) }));
  robot.on("audio", (pcm) => speaker.play(pcm));
  robot.on("frame", ({ jpeg, size, objects }) => {
    if (!jpeg) return blank("camera.none");
    picture.src = `data:image/jpeg;base64,${jpeg}`;
    picture.hidden = false;
    boxes.replaceChildren(...objects.map((seen) => box(seen, size)));
    $("#camera p").replaceChildren();
  });
}
