// The offers of any task, as an operator reads them.

import { el, press } from "../dom.js";
import { departure, t, translated, word, worded } from "../language.js";
import { legLine, partySize } from "../trips.js";
import { splitItemName } from "./form.js";

const MOST_FACTS_ON_A_BUTTON = 3;

/** The values of a list are named `name`, `name_2` and so on. */
function row(item, value) {
  const [name, number] = splitItemName(item);
  return el("div", el("dt", t(`slot.${name}`), number && ` ${number}`), el("dd", value));
}
export const slotList = (slots) => el("dl.slots", Object.entries(slots).map(([name, value]) => row(name, value)));

function passengerLine({ title, given_name: given, family_name: family, gender, born_on: bornOn }) {
  return el("p", t(`choice.${title}`), ` · ${given} · ${family} · `, t(`choice.${gender}`), ` · ${bornOn}`);
}

/** What the built-in flight tasks add to an offer. Other tasks have none of these fields. */
function flightTerms({ is_demo: isDemo, pay_by: payBy, via_agency: viaAgency, passengers = [] }) {
  return [
    ...passengers.map(passengerLine),
    passengers[0] && el("p", `${passengers[0].email} · ${passengers[0].phone}`),
    payBy && el("p.problem", worded(() => word("flight.hold", { when: departure(payBy) }))),
    viaAgency && el("p.problem", t("flight.via_agency")),
    isDemo && el("p.muted", t("flight.demo")),
  ];
}

function flightFacts({ legs, party, cabin, name, order_id: orderId }) {
  if (!legs) return {};
  return {
    flight: legLine(legs[0]),
    ...(legs[1] && { return_flight: legLine(legs[1]) }),
    passengers: partySize(party),
    cabin: t(`choice.${cabin}`),
    ...(orderId && { order_id: orderId, name }),
  };
}

export function offerCard(offer, heading, footer) {
  const isNew = ([name]) => !(offer.legs && name.endsWith("time")); // The legs show their own times.
  const facts = Object.entries(offer.facts).filter(isNew).map(([name, texts]) => [name, translated(texts)]);
  const list = slotList({ ...Object.fromEntries(facts), ...flightFacts(offer) });
  return el("div.offer", heading, el("p", translated(offer.read_back)), list, flightTerms(offer), footer);
}

/** The names of the facts that tell these offers apart. */
function differences(offers) {
  const differs = (name) => offers.some(({ facts }) => facts[name]?.en !== offers[0].facts[name].en);
  return Object.keys(offers[0].facts).filter(differs).slice(0, MOST_FACTS_ON_A_BUTTON);
}

/** Nodes: any warning, a button for each offer if there are several, and the one that is picked. */
export function offerPicker({ items, duplicate, passengers }, confirm, missingLabel) {
  const picked = el("div");
  const names = differences(items);
  const buttons = items.map((offer, index) => {
    const facts = names.filter((name) => offer.facts[name]).map((name) => translated(offer.facts[name]));
    return el("button", { onclick: () => pick(offer) }, facts.length ? facts : index + 1);
  });

  function pick(offer) {
    buttons.forEach((button, index) => press(button, items[index] === offer));
    const button = el("button.primary", { onclick: () => confirm(offer) }, t("task.confirm"));
    const footer = offer.offer === null ? missingLabel && el("p.problem", t("task.missing"), missingLabel) : button;
    picked.replaceChildren(offerCard({ ...offer, passengers }, null, footer));
  }

  pick(items[0]);
  const words = duplicate?.in_doubt ? t("task.maybe_duplicate") : t("task.duplicate");
  const warning = duplicate && el("p.problem", words, " ", duplicate.reference);
  return [warning, items.length > 1 && el("div.choices", buttons), picked].filter(Boolean);
}
