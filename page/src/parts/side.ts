import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import type { Side } from "../types";
import { avatar } from "./avatar";

/** A name that leads to its card. */
export function who(page: Page, one: { id: number; name: string }, size?: "small"): HTMLElement {
  return button([avatar(one, size), saved(one.name, "name")], () => page.go({ view: "card", id: one.id }), {
    class: "who",
  });
}

/** A person with some of their lines, which `badges` may name in turn. */
export function side(page: Page, one: Side, badges: string[] = []): Child {
  const lines = one.lines.map(({ text, details, is_on_both }, place) =>
    el(
      "li",
      {},
      el("div", { class: "words" }, saved(text, "text"), saved(details.join(" · "), "detail")),
      (is_on_both || badges[place]) && el("span", { class: "badge" }, badges[place] ?? "on both"),
    ),
  );
  return [
    el("div", { class: "named" }, who(page, one)),
    lines.length ? el("ul", { class: "entries" }, lines) : el("p", { class: "muted" }, "No lines."),
  ];
}
