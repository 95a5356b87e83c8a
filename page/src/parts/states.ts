/** Loading, empty and failed. The last two say what to do next. */

import { button, el, type Child } from "../dom";
import type { Visibility } from "../types";
import { icon, type IconName } from "./icons";

export function loading(): HTMLElement {
  return el("p", { class: "loading", role: "status" }, "Loading…");
}

export function empty(picture: IconName, title: string, text: Child, ...actions: Child[]): HTMLElement {
  return el(
    "div",
    { class: "state" },
    icon(picture),
    el("h2", {}, title),
    el("p", {}, text),
    el("div", { class: "buttons" }, actions),
  );
}

export function problem(text: string, [label, action]: [string, () => unknown]): HTMLElement {
  return el(
    "div",
    { class: "state", role: "alert" },
    el("h2", {}, "That could not be shown"),
    el("p", { class: "saved" }, text),
    el("div", { class: "buttons" }, button(label, action, { class: "button primary" })),
  );
}

export function panel(title: string, action: Child, ...content: Child[]): HTMLElement {
  return el("section", { class: "panel" }, el("div", { class: "heading" }, el("h3", {}, title), action), content);
}

/** Marks the words of a private or hidden line, wherever they show. */
export function keptBack(visibility: Visibility): Child {
  return visibility !== "ordinary" && el("span", { class: "badge" }, icon("lock"), visibility);
}
