// The Talk view: this browser as one more microphone and loudspeaker of the robot.

import { api, complain } from "./api.js";
import { microphoneButton } from "./audio/microphone.js";
import { Speaker } from "./audio/speaker.js";
import { $, isPressed, onSubmit, press } from "./dom.js";
import { t } from "./language.js";
import { Link } from "./link.js";

export function mountTalk() {
  const link = new Link("/ws/audio");
  const speaker = new Speaker();
  const sound = $("#talk-sound");
  link.on("audio", (pcm) => isPressed(sound) && speaker.play(pcm));
  for (const news of ["clear", "down"]) link.on(news, () => speaker.clear());
  sound.onclick = () => {
    press(sound, !isPressed(sound));
    speaker.clear();
  };

  const button = $("#talk-microphone");
  const label = (on) => button.replaceChildren(t(on ? "talk.stop" : "talk.start"));
  const switchOff = microphoneButton(button, (pcm) => link.sendFrame(pcm), label);
  label(false);
  link.on("down", switchOff); // It would say "Listening" while nothing gets through.

  $("#talk").addEventListener("shown", () => link.open());
  $("#talk").addEventListener("hidden", () => {
    switchOff();
    link.close();
    speaker.clear();
  });
  onSubmit($("#type"), (body) => {
    $("#type").reset();
    api("turns", { method: "POST", body }).catch(complain);
  });
  $("#start-over").onclick = () => api("start-over", { method: "POST" }).catch(complain);
}
