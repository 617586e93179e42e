// Results of tasks that ended after the customer had left. Only operators learn of them.

import { api, complain } from "../api.js";
import { chime } from "../audio/chime.js";
import { $, el } from "../dom.js";
import { moment, t } from "../language.js";

const ACTIONS = ["unclaimed", "reconciled"]; // The second: settled after a crash or a lost reply.

export function mountUnclaimed(robot) {
  const show = () => load().catch(complain);

  async function load() {
    const pages = await Promise.all(ACTIONS.map((action) => api(`audit?action=${action}&limit=5`)));
    const unseen = pages.flatMap((page) => page.items).filter((entry) => !localStorage[`seen ${entry.at}`]);
    $("#unclaimed").replaceChildren(...unseen.map(strip));
  }

  function strip({ at, detail }) {
    const onclick = () => {
      localStorage[`seen ${at}`] = true;
      show();
    };
    const reference = (detail.result ?? detail).order_id;
    return el(
      "p.strip.note",
      t("unclaimed"),
      el("b", t(`tool.${detail.tool ?? (reference === undefined ? "erased" : "order")}`), " ", reference),
      detail.status && t(`status.${detail.status}`),
      moment(at),
      el("button.small", { onclick }, t("dismiss")),
    );
  }

  robot.on("up", show);
  robot.on("unclaimed", () => (chime(), show()));
}
