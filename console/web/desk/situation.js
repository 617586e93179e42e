import { $, el } from "../dom.js";
import { t } from "../language.js";
import { slotList } from "./offers.js";

const NO_TURN = { slots: {}, negative: 0, counters: { repeat: 0, abuse: 0, human_requests: 0 } };

export function mountSituation(robot) {
  const card = $("#situation");

  function show(turn) {
    const { intent, slots, awaiting, negative, counters } = turn ?? NO_TURN;
    const awaited = awaiting && { [awaiting]: el("span.muted", t("desk.awaited")) };
    $("h3", card).replaceChildren(t(intent ? `tool.${intent}` : "desk.no_task"));
    $(".slots", card).replaceWith(slotList({ ...slots, ...awaited }));
    $("meter", card).value = negative;
    $("output", card).value = `${Math.round(100 * negative)}%`;
    $(".counters", card).replaceChildren(
      ...Object.entries(counters).map(([name, count]) =>
        el(count ? "li.raised" : "li", el("b", count), t(`counter.${name}`)),
      ),
    );
  }

  show();
  robot.on("latest", show);
}
