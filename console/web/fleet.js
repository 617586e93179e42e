// Every robot on the broker, and on every view a strip for whoever is first in the queue elsewhere.

import { api, complain } from "./api.js";
import { alarm } from "./audio/chime.js";
import { emergencyTitle } from "./desk/emergency.js";
import { $, $$, el } from "./dom.js";
import { minutes, t, worded } from "./language.js";
import { Link } from "./link.js";
import { setTitle } from "./title.js";

export function mountFleet(robot) {
  const link = new Link("/ws/fleet");
  const strip = $("#elsewhere");
  const ring = alarm();
  let holding = false;
  let latest = { items: [], live: false };
  let rows = new Map(); // Kept while they say the same, so that a press or the focus is not lost.

  async function go(name, claim = false) {
    const ticket = await api("fleet/tickets", { method: "POST", body: { name } });
    const url = claim ? `${ticket.url}&claim` : ticket.url;
    if (holding) open(url, "_blank", "noopener"); // Leaving this page would drop the claim.
    else location.assign(url);
  }

  function way({ name, here, online, address, owner }) {
    if (here) return el("a", { href: "#desk" }, t("fleet.here"));
    if (!address) return online && el("span.muted", t("fleet.no_way"));
    const onclick = () => go(name).catch(complain);
    return el(owner === "waiting" ? "button.small.primary" : "button.small", { onclick }, t("fleet.open"));
  }

  function row(place, live) {
    const state = place.owner ?? (live ? "offline" : "unknown");
    const reasons = place.handover_reasons.filter((reason) => reason !== "emergency");
    const chips = [
      place.emergency && el("span.chip.emergency", worded(() => emergencyTitle(place.emergency))),
      ...reasons.map((reason) => el("span.chip", t(`reason.${reason}`))),
      ...place.faults.map((part) => el("span.chip.faulty", t("fleet.fault"), t(`part.${part}`))),
      place.duplicate && el("span.chip.faulty", t("fleet.duplicate")),
    ];
    const words = [el("b", place.name), el("span.state", t(`fleet.${state}`)), el("span.chips", chips)];
    return el(`li.robot.${state}`, el("span.beacon"), words, el("time"), el("span.way", way(place)));
  }

  function showEmergencies([first, ...others]) {
    const panel = $("#emergency-elsewhere");
    const said = JSON.stringify(first ? [{ ...first, waited: null }, others.length] : null);
    if (panel.dataset.said === said) return; // Or a screen reader would read it again.
    panel.dataset.said = said;
    panel.hidden = !first;
    setTitle("emergencyElsewhere", first && (() => `${emergencyTitle(first.emergency)} (${first.name})`));
    if (!first) return;
    const isWaiting = first.owner === "waiting";
    const notes = [
      t(`fleet.${first.owner}`),
      !first.address && t("fleet.no_way"),
      others.length > 0 && t("emergency.more", { count: others.length }),
    ];
    $("h1", panel).replaceChildren(first.name, " · ", t(`emergency.${first.emergency}`));
    $(".status", panel).replaceChildren(...notes.filter(Boolean).flatMap((note) => [" · ", note]).slice(1));
    const button = $("button", panel);
    button.replaceChildren(t(isWaiting ? "emergency.claim" : "fleet.open"));
    button.hidden = !first.address;
    button.onclick = () => go(first.name, isWaiting).catch(complain);
  }

  function show({ items, live, arrival }) {
    latest = { items, live };
    const [before, now] = [rows, new Map()];
    const keep = (role, { waited, ...place }) => {
      let key = JSON.stringify([role, place, live]);
      while (now.has(key)) key += "+";
      now.set(key, before.get(key) ?? row(place, live));
      return Object.assign(now.get(key), { since: waited === null ? null : arrival - 1000 * waited });
    };
    const waiting = items.filter((place) => place.owner === "waiting");
    const first = waiting.find((place) => !place.here && !place.emergency);
    showEmergencies(items.filter((place) => place.emergency && !place.here));
    arrange($("#fleet ul"), items.map((place) => keep("list", place)));
    arrange(strip, first ? [keep("strip", first)] : []);
    rows = now;
    $("#fleet-count").textContent = waiting.length || "";
    $("#fleet-lost").hidden = live;
    tick();
  }

  function tick() {
    for (const item of $$(".robot.waiting")) {
      $("time", item).textContent = item.since === null ? "" : minutes(performance.now() - item.since);
    }
    const calls = latest.items.filter((place) => place.owner === "waiting" && !place.here);
    ring(calls.some((place) => place.emergency || !holding));
  }

  robot.on("state", (state) => (holding = state.holding));
  link.on("fleet", (queue) => {
    if (queue.live === null) return link.close(); // A robot alone.
    $("#fleet-link").hidden = false;
    show(queue);
  });
  link.on("down", () => {
    if (!latest.items.length) return;
    const unknown = { online: false, owner: null, waited: null, address: null, emergency: null, handover_reasons: [], faults: [] };
    show({ items: latest.items.map((place) => ({ ...place, ...unknown })), live: false });
    $("#fleet-lost").hidden = true; // It is this robot that is lost, and the page says so.
  });
  link.open();
  setInterval(tick, 500);
}

/** Like `replaceChildren`, but leaves alone those that are in place. */
function arrange(list, items) {
  const wanted = new Set(items);
  for (const item of [...list.children]) if (!wanted.has(item)) item.remove();
  let next = list.firstChild;
  for (const item of items) {
    if (item === next) next = next.nextSibling;
    else list.insertBefore(item, next);
  }
}
