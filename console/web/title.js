// The tab's title, which is all that an operator in another tab sees.

const notices = { emergency: "", stop: "", link: "", waiting: "" }; // The most urgent first.

/** An empty text takes the notice down. */
export function setTitle(topic, text) {
  notices[topic] = text;
  document.title = [...Object.values(notices), "robotd"].filter(Boolean).join(" · ");
}
