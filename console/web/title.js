// The tab's title, which is all that an operator in another tab sees.

// The most urgent first.
const notices = { emergency: null, emergencyElsewhere: null, stop: null, link: null, waiting: null };

function show() {
  const texts = Object.values(notices).filter(Boolean).map((render) => render());
  document.title = [...texts, "robotd"].join(" · ");
}

/** `render` gives the text in the page's language. With none, the notice is taken down. */
export function setTitle(topic, render) {
  notices[topic] = render;
  show();
}

new MutationObserver(show).observe(document.documentElement, { attributeFilter: ["lang"] });
