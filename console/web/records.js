import { api, complain } from "./api.js";
import { confirmed, showDialog } from "./dialog.js";
import { $, el, press } from "./dom.js";
import { departure, moment, money, t, worded } from "./language.js";
import { turnElement } from "./transcript.js";
import { partySize } from "./trips.js";

const lines = (items) => items.map((item) => el("div", item));
const chips = (keys) => keys.map((key) => el("span.chip", t(key)));
const leaves = (value) =>
  value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value];
const brief = { dateStyle: "medium", timeStyle: "short" };

function stateOf({ repaid, lapsed, itinerary }) {
  if (repaid) return "refunded";
  if (lapsed) return "lapsed";
  return itinerary.hold ? "held" : "booked";
}

// For each list, its columns.
const LISTS = {
  sessions: {
    started: (session) => moment(session.started_at),
    last: ({ last_turn: last }) => last?.heard || last?.reply,
    turns: (session) => session.turn_count,
    done: ({ dialog }) => chips([...new Set(dialog.endings.map((end) => `tool.${end.intent}`))]),
    transcript: (session) =>
      el("button.small", { onclick: () => read(session.id) }, t("records.open")),
  },
  orders: {
    order: (order) => order.id,
    passenger: ({ names }) => lines(names),
    party: ({ itinerary }) => partySize(itinerary.party),
    flight: ({ itinerary: { legs } }) => lines(legs.map((leg) => `${leg.number} ${leg.origin} → ${leg.destination}`)),
    departs: ({ itinerary: { legs } }) => lines(legs.map((leg) => worded(() => departure(leg.departs, brief)))),
    cabin: ({ itinerary }) => t(`choice.${itinerary.cabin}`),
    fare: ({ itinerary: { fare } }) => worded(() => money(fare.amount, fare.currency)),
    state: (order) => chips([`records.${stateOf(order)}`]),
  },
  handovers: {
    started: (handover) => moment(handover.started_at),
    why: (handover) => chips(handover.reasons.map((reason) => `reason.${reason}`)),
    operator: (handover) => handover.operator,
    waited: ({ started_at: from, claimed_at: to }) =>
      to && t("records.seconds", { count: Math.round((new Date(to) - new Date(from)) / 1000) }),
    outcome: (handover) => t(`outcome.${handover.outcome ?? "open"}`),
  },
  memories: {
    when: (memory) => moment(memory.at),
    memory: (memory) => memory.text,
    forget: ({ id }) => el("button.small.danger", { onclick: () => forget(id) }, t("column.forget")),
  },
  audit: {
    when: (entry) => moment(entry.at),
    operator: (entry) => entry.operator,
    action: (entry) => el("code", entry.action),
    detail: ({ detail }) => leaves(detail).join(" · "),
  },
};
let current = "sessions";

async function show(name, before) {
  current = name;
  const page = await api(name + (before ? `?before=${before}` : ""));
  if (name !== current) return;
  const columns = LISTS[name];
  const rows = page.items.map((item) =>
    el("tr", Object.entries(columns).map(([column, cell]) =>
      el("td", el("span.heading", t(`column.${column}`)), el("div", cell(item))),
    )),
  );
  if (!rows.length) rows.push(el("tr", el("td.empty", { colSpan: 9 }, t("records.empty"))));
  for (const tab of $("#records .segments").children) press(tab, tab.name === name);
  $("#records thead").replaceChildren(
    el("tr", Object.keys(columns).map((column) => el("th", t(`column.${column}`)))),
  );
  $("#records tbody")[before ? "append" : "replaceChildren"](...rows);
  $("#older").hidden = !page.next;
  $("#older").onclick = () => show(name, page.next).catch(complain);
}

async function forget(id) {
  if (!(await confirmed(t("records.sure_forget"), t("records.erase_for_good")))) return;
  api(`memories/${id}`, { method: "DELETE" }).then(() => show(current), complain);
}

async function read(id, before) {
  const dialog = $("#reader");
  const page = await api(`sessions/${id}/turns${before ? `?before=${before}` : ""}`);
  if ($("#records").hidden) return; // The operator has moved on meanwhile.
  const turns = page.items.toReversed().map(turnElement);
  $(".transcript", dialog)[before ? "prepend" : "replaceChildren"](...turns);
  $("#earlier").hidden = !page.next;
  $("#earlier").onclick = () => read(id, page.next);
  $("#erase").onclick = async () => {
    if (!(await confirmed(t("records.sure"), t("records.erase_for_good")))) return;
    dialog.close();
    api(`sessions/${id}`, { method: "DELETE" }).then(() => show(current), complain);
  };
  showDialog(dialog);
}

export function mountRecords() {
  for (const name of Object.keys(LISTS)) {
    const onclick = () => show(name).catch(complain);
    $("#records .segments").append(el("button", { name, onclick }, t(`records.${name}`)));
  }
  $("#records").addEventListener("shown", () => show(current).catch(complain));
}
