// Speaking through the robot, by typing or by microphone.

import { microphoneButton } from "../audio/microphone.js";
import { $, onSubmit } from "../dom.js";

export function mountComposer(robot) {
  const form = $("#say");
  onSubmit(form, (fields) => robot.send("say", fields) && form.reset());

  const switchOff = microphoneButton($("#operator-microphone"), (pcm) => robot.sendFrame(pcm));
  let held = false;
  robot.on("down", switchOff);
  robot.on("state", ({ holding, stopped }) => {
    if (!holding || stopped) switchOff();
    if (holding && !held) setTimeout(() => form.text.focus()); // Once it has been enabled.
    held = holding;
  });
}
