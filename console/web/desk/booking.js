// Look up, read back, confirm. The robot holds the offers, so the page can confirm nothing else.

import { api, complain } from "../api.js";
import { $, $$, el, onSubmit, press } from "../dom.js";
import { departure, language, money, t, word, worded } from "../language.js";

const WRITES = ["book_flight", "refund_ticket"];

function readBack(offer) {
  return worded(() =>
    word(offer.as_credit ? "booking.read_credit" : `booking.read_${offer.action}`, {
      ...offer,
      origin: offer.origin[language],
      destination: offer.destination[language],
      when: departure(offer.departs),
      price: money(offer.amount, offer.currency),
    }),
  );
}

function smallPrint({ is_demo: isDemo, pay_by: payBy, via_agency: viaAgency }, passenger) {
  return [
    passenger && el("p", Object.values(passenger).join(" · ")),
    payBy && el("p.problem", worded(() => word("booking.hold", { when: departure(payBy) }))),
    viaAgency && el("p.problem", t("booking.via_agency")),
    isDemo && el("p.muted", t("booking.demo")),
  ];
}

/** Some airlines want more of a passenger than a name. */
async function addPassengerFields() {
  for (const name of (await api("status")).passenger_details) {
    if ($("#search").elements[name]) continue;
    const input = el("input", { name, required: true, maxLength: 100 });
    $("#search button").before(el("label", t(`slot.${name}`), input));
  }
}

export function mountBooking(robot) {
  const panel = $("#offers");
  const tabs = $$("#booking .segments button");
  let session;
  let holding = false;

  function choose(name) {
    for (const tab of tabs) {
      press(tab, tab.dataset.form === name);
      $(`#${tab.dataset.form}`).hidden = tab.dataset.form !== name;
    }
    panel.replaceChildren();
  }

  function showOffers({ items, has_ticket: hasTicket, order_id: orderId, passenger }) {
    const chosen = el("div");
    const pick = (offer) => {
      choices.forEach((choice, i) => press(choice, items[i] === offer));
      const onclick = () => robot.send("confirm", { offer: offer.offer }) && wait();
      const confirm = el("button.primary", { onclick }, t(`booking.confirm_${offer.action}`));
      const terms = smallPrint(offer, passenger);
      chosen.replaceChildren(el("div.offer", el("p", readBack(offer)), terms, confirm));
    };
    const choices = items.map((offer) =>
      el(
        "button",
        { onclick: () => pick(offer) },
        el("b", offer.departs.slice(11, 16)),
        worded(() => money(offer.amount, offer.currency)),
      ),
    );
    const warning = hasTicket ? el("p.problem", t("booking.has_ticket"), " ", orderId) : "";
    panel.replaceChildren(warning, items.length > 1 ? el("div.flights", choices) : "", chosen);
    pick(items[0]);
    chosen.scrollIntoView({ block: "nearest" });
  }

  function showResult({ name, status, result }) {
    const why = result.reason && t(`error.${result.reason}`);
    const done = result.pay_by ? "on_hold" : name;
    const outcome = t(`booking.${status === "done" ? done : status}`, result);
    panel.replaceChildren(el(`p.result.${status}`, outcome, " ", why));
  }

  const wait = () => panel.replaceChildren(el("p.muted.waiting", t("booking.asking")));

  for (const tab of tabs) tab.onclick = () => choose(tab.dataset.form);
  for (const form of $$("#booking form")) {
    onSubmit(form, (fields) => robot.send(form.id, { ...fields, details: fields }) && wait());
    form.oninput = () => panel.replaceChildren(); // What was read back no longer matches the form.
  }
  $("#held button").onclick = () => robot.send("approve");

  robot.on("up", () => addPassengerFields().catch(complain));
  robot.on("offers", showOffers);
  for (const news of ["error", "down"]) robot.on(news, () => $(".waiting", panel)?.remove());
  robot.on("turn", (turn) => {
    if (holding) turn.tools.filter((tool) => WRITES.includes(tool.name)).forEach(showResult);
  });
  robot.on("latest", (turn) => {
    if (holding) return; // The forms follow the customer until the operator takes them over.
    choose(turn?.intent === "refund_ticket" ? "quote" : "search");
    for (const input of $$("#booking input")) input.value = turn?.slots[input.name] ?? "";
  });
  robot.on("state", (state) => {
    if (state.holding !== holding || state.session !== session) panel.replaceChildren();
    if (state.stopped && !$(".result", panel)) panel.replaceChildren(); // Its offers are void.
    ({ holding, session } = state);
    const { held } = state;
    $("#held").hidden = !held;
    if (!held) return;
    const { amount, currency } = held.repayment.money;
    const words = () => word("booking.held", { ...held, price: money(amount, currency) });
    $("#held p").replaceChildren(worded(words));
  });
}
