import { button, el, saved, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { avatar } from "../parts/avatar";
import { icon } from "../parts/icons";
import { menu } from "../parts/menu";
import { empty, panel } from "../parts/states";
import type { Card, Label } from "../types";
import { addLink, addWords, mergeWith, remove, share } from "./card-actions";
import { familyMap } from "./family";
import { linesOf } from "./lines";

export async function cardView(page: Page, id: number, pages: number): Promise<Child> {
  const card = await page.api.call("card", { id, pages });
  if (card.is_forgotten) return forgotten(page, card);
  const more = () =>
    button("Show more", () => page.go({ view: "card", id, pages: pages + 1 }, true), { class: "button quiet" });
  return [
    button([icon("back"), "People"], () => page.go(HOME), { class: "button quiet narrow-only" }),
    header(page, card),
    el(
      "div",
      { class: "columns" },
      panel("Lines", null, linesOf(page, card), card.has_more_lines && more()),
      el(
        "div",
        {},
        panel(
          "Family and links",
          button([icon("plus"), "Link"], () => addLink(page, card), { class: "button quiet", "data-focus": "link" }),
          familyMap(page, card),
        ),
        card.history.length > 0 && panel("History", null, timeline(page, card), card.has_more_history && more()),
      ),
    ),
  ];
}

function header(page: Page, card: Card): HTMLElement {
  const label = (kind: string, prefix: string) => (one: Label) =>
    el(
      "span",
      { class: `chip ${kind}` },
      prefix && el("span", { class: "muted" }, prefix),
      saved(one.text),
      button(icon("close"), () => page.act(one.remove), { class: "tool", "aria-label": `Remove ${one.text}` }),
    );
  const add = (word: string, title: string, opening: string) =>
    button([icon("plus"), word], () => addWords(page, title, word, opening), {
      class: "chip add",
      "aria-label": title,
      "data-focus": word,
    });
  return el(
    "div",
    { class: "card-head" },
    avatar(card, "large"),
    el(
      "div",
      { class: "words" },
      el("h2", {}, saved(card.name), card.is_owner && el("span", { class: "badge" }, "you")),
      el(
        "div",
        { class: "chips" },
        card.tags.map(label("tag", "")),
        card.aliases.map(label("", "also")),
        card.former_names.map(label("", "formerly")),
        add("Tag", "Add a tag", card.say.tag),
        add("Alias", "Add an alias", card.say.alias),
      ),
    ),
    el(
      "div",
      { class: "tools" },
      button([icon("share"), "Share"], () => share(page, card)),
      menu("More for this person", "card-menu", [
        ["Rename…", () => addWords(page, "Rename", "Name", card.say.rename, card.name)],
        ["Merge with…", () => mergeWith(page, card)],
        ["Forget…", () => page.act(card.say.forget)],
        ["Erase for good…", () => remove(page, card)],
      ]),
    ),
  );
}

function timeline(page: Page, card: Card): HTMLElement {
  const entry = ({ what, text, when, action }: Card["history"][number]) =>
    el(
      "li",
      {},
      el("div", { class: "detail" }, el("b", {}, what), " ", saved(when)),
      saved(text, "text"),
      action && button(action.label, () => page.act(action.say), { class: "button quiet" }),
    );
  return el("ol", { class: "timeline", tabindex: 0, "aria-label": "History, newest first" }, card.history.map(entry));
}

function forgotten(page: Page, card: Card): HTMLElement {
  return empty(
    "clock",
    "This person is forgotten",
    [saved(card.name), " is in no list or answer, but everything is still in history."],
    button("Bring back", () => page.act(card.say.bring_back), { class: "button primary" }),
    button("Erase for good…", () => remove(page, card)),
  );
}
