// Milliseconds.
const FIRST_WAIT = 250;
const LONGEST_WAIT = 3000;
const PING_EVERY = 1000;
const STALLED_AFTER = 3000;
const REDIAL_AFTER = 10000; // Later than that, since hanging up costs the operator their claim.

// Each of these replaces the last of its type.
const SNAPSHOTS = ["state", "pose", "fleet"];

/**
 * A socket that notices a stall and reconnects by itself. Besides the robot's events: `audio`,
 * `up` when the robot answers, and `down` when it has ceased to. While it is down no event is
 * passed on, and `up` is followed by the latest snapshots. Events have the time of their `arrival`.
 */
export class Link extends EventTarget {
  isUp = false;
  #path;
  #socket;
  #timers = [];
  #wait = FIRST_WAIT;
  #snapshots = new Map();

  constructor(path) {
    super();
    this.#path = path;
  }

  on(type, handle) {
    this.addEventListener(type, (event) => handle(event.detail));
  }

  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  open() {
    this.close();
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.#path);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#answered();
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#redial();
    this.#expectAnswer();
  }

  close() {
    this.isUp = false;
    this.#clearTimers();
    this.#snapshots.clear();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  send(type, fields) {
    return this.sendFrame(JSON.stringify({ type, ...fields }));
  }

  /** Nothing is kept for later: a command or a sound that is late is wrong. */
  sendFrame(frame) {
    if (this.isUp) this.#socket.send(frame);
    return this.isUp;
  }

  #receive(data) {
    if (typeof data !== "string") return this.isUp && this.emit("audio", data);
    const event = { ...JSON.parse(data), arrival: performance.now() };
    if (event.type === "pong") return this.#answered();
    if (SNAPSHOTS.includes(event.type)) this.#snapshots.set(event.type, event);
    if (this.isUp) this.emit(event.type, event);
  }

  /** Only an answer proves both directions, so other events do not count. */
  #answered() {
    this.#clearTimers();
    this.#after(PING_EVERY, () => {
      this.send("ping");
      this.#expectAnswer();
    });
    if (this.isUp) return;
    this.isUp = true;
    this.#wait = FIRST_WAIT;
    this.emit("up");
    for (const [type, event] of this.#snapshots) this.emit(type, event);
  }

  #expectAnswer() {
    this.#after(STALLED_AFTER, () => {
      this.isUp = false;
      this.emit("down");
    });
    this.#after(REDIAL_AFTER, () => this.#redial());
  }

  #redial() {
    this.close();
    this.#after(this.#wait, () => this.open());
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    this.emit("down");
  }

  #after(delay, act) {
    this.#timers.push(setTimeout(act, delay));
  }

  #clearTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }
}
