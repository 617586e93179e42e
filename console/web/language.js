// The page changes language in place, since a reload would drop the operator's claim.

import { $, $$, el } from "./dom.js";
import en from "./words/en.js";
import zh from "./words/zh.js";

export let language = localStorage.language ?? (navigator.language.startsWith("zh") ? "zh" : "en");

/** A key with no wording, such as a deployer's own slot, shows as its last part. */
export function word(key, values = {}) {
  const wording = { en, zh }[language][key] ?? key.split(".").at(-1).replaceAll("_", " ");
  return wording.replace(/{(\w+)}/g, (_, name) => values[name]);
}

export const hasWord = (key) => key in en;

/** A node whose text is worked out again when the language changes. */
export const worded = (render) => el("span.worded", { render }, render());
export const t = (key, values) => worded(() => word(key, values));

/** A node for `{lang: text}` from the robot. A deployer's task need not have every language. */
export const translated = (texts) => worded(() => texts[language] ?? texts.en ?? Object.values(texts)[0]);

export function explain({ code, message, wording }) {
  if (hasWord(`error.${code}`)) return t(`error.${code}`);
  return wording ? translated(wording) : message;
}

export const money = (amount, currency) =>
  new Intl.NumberFormat(language, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" })
    .format(amount);

export function minutes(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const moment = (iso) =>
  worded(() => new Date(iso).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));

/** By the airport's own clock, wherever the operator sits. */
export const departure = (iso, options = { dateStyle: "full", timeStyle: "short" }) =>
  new Date(`${iso.slice(0, 19)}Z`).toLocaleString(language, { ...options, timeZone: "UTC" });

function translate() {
  document.documentElement.lang = language;
  for (const node of $$("[data-t]")) node.textContent = word(node.dataset.t);
  for (const node of $$("[data-label]")) node.placeholder = node.ariaLabel = word(node.dataset.label);
  for (const node of $$(".worded")) node.textContent = node.render();
  for (const node of $$(".hinted")) node.placeholder = node.render();
}

$("#language").onclick = () => {
  localStorage.language = language = language === "en" ? "zh" : "en";
  translate();
};
translate();
