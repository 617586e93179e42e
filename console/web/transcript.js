import { api } from "./api.js";
import { $, el } from "./dom.js";
import { t } from "./language.js";
import { timings } from "./timings.js";

const MOST_TURNS = 200;

const bubble = (who, name, text, note) => el(`div.bubble.${who}`, el("b", name), note, el("p", text));

function toolLine({ name, arguments: given, status, result }, operator) {
  const detail = given.direction ? t(`direction.${given.direction}`) : result.order_id;
  const words = [t(`tool.${name}`), detail && el("b", detail), t(`status.${status}`)];
  return el(`p.tool.${status}`, operator && el("b.by", operator), words);
}

export function turnElement(turn) {
  const speaker = turn.operator ? ["operator", turn.operator] : ["robot", t("who.robot")];
  return el(
    "div.turn",
    turn.heard && bubble("user", t("who.user"), turn.heard),
    turn.tools.map((tool) => toolLine(tool, turn.operator)),
    turn.reply && bubble(...speaker, turn.reply, turn.interrupted && el("em", t("turn.cut_off"))),
    turn.heard && turn.stopped && el("p.tool.failed", t("stop.unanswered")),
    turn.heard && turn.reply && timings(turn.timings),
  );
}

class Transcript {
  #log;
  #turns = el("div.turns");
  #heard = el("div.live");
  #saying = el("div.live");

  constructor(log, whenEmpty) {
    this.#log = log;
    log.append(this.#turns, this.#heard, this.#saying, el("p.empty", t(whenEmpty)));
    new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
  }

  show(turns) {
    this.#change(() => this.#turns.replaceChildren(...turns.map(turnElement)));
  }

  add(turn) {
    this.#change(() => {
      this.#turns.append(turnElement(turn));
      if (this.#turns.childElementCount > MOST_TURNS) this.#turns.firstChild.remove();
      this.#heard.replaceChildren();
      this.#saying.replaceChildren();
    });
  }

  hear(text) {
    this.#change(() => this.#heard.replaceChildren(text && bubble("user", t("who.user"), text)));
  }

  say(text) {
    this.#change(() => this.#saying.replaceChildren(text && bubble("robot", t("who.robot"), text)));
  }

  /** Follow the end, unless the reader has scrolled back. */
  #change(edit) {
    const log = this.#log;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
    edit();
    if (following) log.scrollTop = log.scrollHeight;
  }
}

/** Keeps both live transcripts. It emits the stored turns as `transcript`, and the newest as `latest`. */
export function mountTranscripts(robot) {
  const transcripts = [
    new Transcript($("#conversation .transcript"), "desk.empty"),
    new Transcript($("#talk .transcript"), "talk.empty"),
  ];
  const each = (use) => transcripts.forEach(use);
  let session;
  let operator;
  let changes = 0;

  async function load() {
    const asked = changes;
    const { items } = await api(`sessions/${session}/turns?limit=${MOST_TURNS}`);
    if (asked !== changes) return load(); // The answer may already be out of date.
    each((transcript) => transcript.show(items.toReversed()));
    robot.emit("transcript", items.toReversed());
    robot.emit("latest", items[0]);
  }

  robot.on("up", () => (session = null));
  robot.on("state", (state) => {
    operator = state.operator;
    if (state.session === session) return;
    session = state.session;
    changes++;
    each((transcript) => (transcript.hear(""), transcript.say("")));
    load().catch(() => {}); // The link is down, and loads again when it is back.
  });
  for (const news of ["forgotten", "cut_off"]) robot.on(news, () => (changes++, load().catch(() => {})));
  robot.on("heard", ({ text }) => each((transcript) => transcript.hear(text)));
  // An operator's words are in the transcript before they sound.
  robot.on("saying", ({ text }) => each((transcript) => transcript.say(operator ? "" : text)));
  robot.on("turn", (turn) => {
    changes++;
    each((transcript) => transcript.add(turn));
    robot.emit("latest", turn);
  });
}
