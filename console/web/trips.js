// The parts of a trip, as offers and the list of orders show them.

import { el } from "./dom.js";
import { departure, t, worded } from "./language.js";

export function partySize({ adults, child_ages: ages }) {
  const count = adults + ages.length;
  return ages.length ? t("flight.party", { count, ages: ages.join(", ") }) : String(count);
}

/** One leg of an offer, by its airports' own clocks. */
export function legLine({ flight, origin, destination, via, departs, arrives }) {
  const brief = { dateStyle: "medium", timeStyle: "short" };
  const isSameDay = departs.slice(0, 10) === arrives.slice(0, 10);
  const times = () => `${departure(departs, brief)} – ${departure(arrives, isSameDay ? { timeStyle: "short" } : brief)}`;
  return [el("div", `${flight} ${[origin.code, ...via, destination.code].join(" → ")}`), el("div", worded(times))];
}
