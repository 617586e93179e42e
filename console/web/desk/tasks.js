// Finishing a task for the customer: a form drawn from its slots, then look up, read back, confirm.
// The robot keeps the offers, so the page can confirm nothing else.

import { api, complain } from "../api.js";
import { $, el, onSubmit } from "../dom.js";
import { explain, t, word } from "../language.js";
import { TaskForm } from "./form.js";
import { offerCard, offerPicker } from "./offers.js";

export function mountTasks(robot) {
  const [chooser, form, panel] = ["select", "form", "#offers"].map((part) => $(part, $("#tasks")));
  const fields = new TaskForm($(".slot-fields", form));
  let tasks = [];
  let latestTurn;
  let session;
  let holding = false;
  let isAsked = false; // The form has been sent as it stands.

  const chosenTask = () => tasks.find((task) => task.name === chooser.value);
  const wait = () => panel.replaceChildren(el("p.muted.waiting", t("task.waiting")));

  async function load() {
    tasks = (await api("tasks")).items;
    if (holding && chosenTask()) return; // A short stall must not wipe what the operator has typed.
    const option = ({ name }) => ({ value: name, render: () => word(`tool.${name}`) });
    chooser.replaceChildren(...tasks.map(option).map((each) => el("option.worded", each, each.render())));
    $("#tasks").hidden = !tasks.length;
    followCustomer();
  }

  function followCustomer() {
    if (tasks.some((task) => task.name === latestTurn?.intent)) chooser.value = latestTurn.intent;
    drawForm();
  }

  function drawForm() {
    const task = chosenTask();
    fields.draw(task, task && task.name === latestTurn?.intent ? latestTurn.slots : {});
    clearAnswer();
  }

  function clearAnswer() {
    isAsked = false;
    fields.clearMarks();
    panel.replaceChildren();
  }

  function showOffers(offers) {
    if (!isAsked) return;
    const confirm = ({ offer }) => robot.send("confirm", { offer }) && wait();
    panel.replaceChildren(...offerPicker(offers, confirm, offers.missing && fields.label(offers.missing)));
    panel.lastChild.scrollIntoView({ block: "nearest" });
  }

  function showError(error) {
    $(".waiting", panel)?.remove();
    if (!error.wording || !isAsked || error.task !== chooser.value) return;
    const label = fields.point(error.slot);
    panel.replaceChildren(el("p.result.failed", label && el("b", label), explain(error)));
  }

  function showResult({ status, reference, ...result }) {
    const words = status === "unknown" ? t("task.unknown") : explain(result);
    const heading = status !== "unknown" && el("b", t(`task.${status}`), " ", reference);
    panel.replaceChildren(el(`p.result.${status}`, heading, words));
  }

  chooser.onchange = drawForm;
  form.oninput = clearAnswer; // What was read back no longer matches the form.
  onSubmit(form, (slots) => {
    isAsked = robot.send("look_up", { task: chooser.value, slots, quote: true });
    if (isAsked) wait();
  });
  $("#held button").onclick = () => robot.send("approve");

  robot.on("up", () => load().catch(complain));
  robot.on("down", () => $(".waiting", panel)?.remove());
  robot.on("offers", showOffers);
  robot.on("result", showResult);
  robot.on("error", showError);
  robot.on("latest", (turn) => {
    latestTurn = turn;
    if (!holding) followCustomer();
  });
  robot.on("state", (state) => {
    if (state.holding !== holding || state.session !== session) clearAnswer();
    if (state.stopped && !$(".result", panel)) clearAnswer(); // Its offers are void.
    ({ holding, session } = state);
    const { held } = state;
    $("#held").hidden = !held;
    const heading = held && el("b", t(`tool.${held.task}`), t("task.held"));
    $("#held div").replaceChildren(held ? offerCard(held, heading) : "");
  });
}
