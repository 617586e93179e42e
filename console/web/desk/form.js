// The fields of a task, drawn from its slots. A slot with a `count` has a field for each value.

import { $$, el } from "../dom.js";
import { hasWord, language, t, translated, word } from "../language.js";

const MOST_VALUES = 9;
const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
const KIND_CHOICES = {
  party: numbers(1, MOST_VALUES),
  children: numbers(1, MOST_VALUES - 1),
  title: ["mr", "ms", "mrs", "miss", "dr"],
  gender: ["female", "male"],
};
// Slots of the built-in tasks that few customers need, which are folded away.
const WISHES = ["time", "return_time", "arrival_time", "airline", "budget", "stops", "refundable", "bags", "seat", "prefer"];
const FOLDED = { book_flight: WISHES, change_flight: ["time", "return_time", "shift", "origin", "destination", "old_date"] };
const IMPLIED = { book_flight: ["trip"] }; // The return date says it.

const itemName = (name, index) => (index ? `${name}_${index + 1}` : name);
export const splitItemName = (item) => item.match(/^(.*?)(?:_(\d+))?$/s).slice(1);

/** The page has short names for the built-in slots. A deployer's have a label, or a question. */
function slotLabel(task, { name, label, question, required }) {
  if (Object.keys(label).length && !(task.built_in && hasWord(`slot.${name}`))) return translated(label);
  if (hasWord(`slot.${task.name}.${name}`)) return t(`slot.${task.name}.${name}`);
  return task.built_in || !required ? t(`slot.${name}`) : translated(question);
}

/** A choice that the page has no word for shows with a synonym, as in "UA United". */
function choiceLabel(task, { kind, synonyms }, choice) {
  if ((task.built_in || kind in KIND_CHOICES) && hasWord(`choice.${choice}`)) return word(`choice.${choice}`);
  const names = (task.built_in && synonyms[choice]) || [];
  const name = names.find((each) => /\p{Script=Han}/u.test(each) === (language === "zh")) ?? names[0];
  return name ? `${choice} ${name}` : choice;
}

function control(task, slot, value) {
  const choices = slot.choices.length ? slot.choices : KIND_CHOICES[slot.kind];
  if (!choices) {
    const render = () => (hasWord(`hint.${slot.kind}`) ? word(`hint.${slot.kind}`) : "");
    return el("input.hinted", { maxLength: 4000, placeholder: render(), render });
  }
  const options = [...new Set(["", ...choices, value])].map((choice) => {
    const render = () => choiceLabel(task, slot, choice);
    return el("option.worded", { value: choice, render }, render());
  });
  return el("select", options);
}

export class TaskForm {
  #box;
  #task;
  #values = new Map(); // Also of fields that are not drawn just now, so a smaller party loses no typing.
  #asked = new Map(); // For a count that was typed in words: how many values the robot has asked for.

  constructor(box) {
    this.#box = box;
    box.addEventListener("input", ({ target: { name, value } }) => {
      this.#values.set(name, value);
      this.#asked.delete(name);
      if (this.#task.slots.some((slot) => slot.count === name || name in slot.when)) this.#drawLists();
    });
  }

  draw(task, values = {}) {
    this.#task = task;
    this.#values = new Map(Object.entries(values));
    this.#asked.clear();
    if (!task) return this.#box.replaceChildren();
    const listed = (table, slot) => task.built_in && table[task.name]?.includes(slot.name);
    const single = task.slots.filter((slot) => !slot.count && !listed(IMPLIED, slot));
    const folded = single.filter((slot) => listed(FOLDED, slot));
    const common = single.filter((slot) => !folded.includes(slot));
    const contact = common.filter(({ for_commit: forCommit }) => forCommit);
    const grid = (slots) => slots.length > 0 && el("div.fields", slots.map((slot) => this.#field(slot)));
    const open = folded.some(({ name }) => this.#values.get(name));
    const parts = [
      grid(common.filter((slot) => !contact.includes(slot))),
      el("div.lists"),
      grid(contact),
      folded.length > 0 && el("details", { open }, el("summary", t("task.more")), grid(folded)),
    ];
    this.#box.replaceChildren(...parts.filter(Boolean));
    this.#drawLists();
  }

  /** Mark and focus a field, and return what it is called. */
  point(name) {
    const [listed, number] = splitItemName(name ?? "");
    const counter = this.#task.slots.find((slot) => slot.name === listed)?.count;
    if (counter && number && !this.#input(name)) {
      this.#asked.set(counter, Number(number));
      this.#drawLists();
    }
    const input = this.#input(name);
    if (!input) return null;
    input.closest("details")?.setAttribute("open", "");
    Object.assign(input, { ariaInvalid: true }).focus();
    return this.label(name);
  }

  label(name) {
    const input = this.#input(name);
    return input && [slotLabel(this.#task, input.forSlot), input.number && ` ${input.number}`];
  }

  clearMarks() {
    for (const input of $$("[name]", this.#box)) input.ariaInvalid = null;
  }

  #input(name) {
    return $$("[name]", this.#box).find((each) => each.name === name);
  }

  #field(slot, index = 0, number = null) {
    const name = itemName(slot.name, index);
    const value = this.#values.get(name) ?? "";
    const required = slot.required && !slot.for_commit;
    const input = Object.assign(control(this.#task, slot, value), { name, required, value, number, forSlot: slot });
    const isOptional = !this.#task.built_in && !slot.required && !Object.keys(slot.when).length;
    const label = el("span", slotLabel(this.#task, slot), number && ` ${number}`, isOptional && t("task.optional"));
    return el("label", label, input);
  }

  /** A condition on a slot that is implied, and so has no field, is taken to hold. */
  #applies({ when }) {
    const holds = ([name, wanted], value = this.#values.get(name)) => (wanted ? value === wanted : value && value !== "0");
    const isImplied = ([name]) => this.#task.built_in && IMPLIED[this.#task.name]?.includes(name);
    return Object.entries(when).every((condition) => isImplied(condition) || holds(condition));
  }

  /** Draw what depends on other fields: the values of each list, and the slots with a condition. */
  #drawLists() {
    const slots = this.#task.slots.filter((slot) => slot.count && this.#applies(slot));
    const groups = [...new Set(slots.map(({ count }) => count))].flatMap((counter) => {
      const own = slots.filter(({ count }) => count === counter);
      const size = this.#asked.get(counter) ?? Math.min(Math.max(parseInt(this.#values.get(counter)) || 1, 1), MOST_VALUES);
      const rows = numbers(1, size).map((number, index) => own.map((slot) => this.#field(slot, index, size > 1 && number)));
      return own.length > 1 ? rows.map((row) => el("div.fields.group", row)) : el("div.fields", rows.flat());
    });
    this.#box.querySelector(".lists").replaceChildren(...groups);
    for (const input of $$("[name]", this.#box)) {
      input.disabled = input.parentNode.hidden = !this.#applies(input.forSlot);
    }
  }
}
