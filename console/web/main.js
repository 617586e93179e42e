import { api } from "./api.js";
import { mountAttention } from "./attention.js";
import { mountBanner } from "./desk/banner.js";
import { mountCamera } from "./desk/camera.js";
import { mountComposer } from "./desk/composer.js";
import { mountEmergency } from "./desk/emergency.js";
import { mountHealth } from "./desk/health.js";
import { mountPad } from "./desk/pad.js";
import { mountSituation } from "./desk/situation.js";
import { mountStop } from "./desk/stop.js";
import { mountTasks } from "./desk/tasks.js";
import { mountUnclaimed } from "./desk/unclaimed.js";
import { $, $$, toast } from "./dom.js";
import { mountFleet } from "./fleet.js";
import { mountHeads } from "./head.js";
import { explain, word } from "./language.js";
import { Link } from "./link.js";
import { logIn } from "./login.js";
import { mountRecords } from "./records.js";
import { mountTalk } from "./talk.js";
import { setTitle } from "./title.js";
import { mountTranscripts } from "./transcript.js";

const LOGIN_CHECK_TIMEOUT = 3000; // Requests that hang would use up the browser's few connections.

const robot = new Link("/ws/operator");
mountStop(robot); // Before the login, so that a press is never ignored.
const { cameToTakeOver } = await logIn();

// Each of these takes the link to the robot, and looks after one part of the page.
for (const mount of [
  mountBanner, mountUnclaimed, mountTranscripts, mountComposer, mountSituation,
  mountTasks, mountCamera, mountHeads, mountPad, mountHealth, mountTalk, mountRecords, mountFleet,
  mountAttention, mountEmergency,
]) mount(robot);

function allowControls(holding) {
  for (const controls of $$(".holder-only")) controls.disabled = !holding;
}
allowControls(false);
robot.on("state", ({ holding }) => allowControls(holding));
robot.on("error", (error) => error.wording || toast(explain(error))); // Else it shows by the form.
robot.on("notice", (notice) => toast(explain(notice)));

function showLink() {
  $("#offline").hidden = robot.isUp;
  document.body.classList.toggle("offline", !robot.isUp);
  setTitle("link", !robot.isUp && (() => word("owner.unknown")));
}
robot.on("up", showLink);
robot.on("down", () => {
  showLink();
  allowControls(false);
  // If the login has ended, this brings the form back.
  api("me", { signal: AbortSignal.timeout(LOGIN_CHECK_TIMEOUT) }).catch(() => {});
});
if (cameToTakeOver) robot.addEventListener("up", () => robot.send("claim"), { once: true });
robot.open();

// A view gets the events `shown` and `hidden`.
function showView() {
  const views = $$(".view");
  const wanted = views.find((view) => `#${view.id}` === location.hash) ?? views[0];
  document.body.dataset.view = wanted.id;
  for (const link of $$("nav a")) link.ariaCurrent = link.hash === `#${wanted.id}` ? "page" : null;
  for (const view of views) {
    view.hidden = view !== wanted;
    view.dispatchEvent(new Event(view.hidden ? "hidden" : "shown"));
  }
}
addEventListener("hashchange", showView);
showView();
