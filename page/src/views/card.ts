import { messageOf } from "../api";
import { found, naming, onCard, tagging } from "../commands";
import { button, el, fill, saved, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { avatar } from "../parts/avatar";
import { icon } from "../parts/icons";
import { menu } from "../parts/menu";
import { empty, keptBack, panel } from "../parts/states";
import type { Card, Command, Happening, Label } from "../types";
import { addAlias, addLink, addTags, mergeWith, remove, rename, share } from "./card-actions";
import { familyMap } from "./family";
import { composer, lineList, orphans } from "./lines";

const GROUPS = { health: "Health", contact: "Contact", dates: "Dates", open: "Open", gifts: "Gifts" };

export async function cardView(page: Page, id: number, pages: number): Promise<Child> {
  const card = await page.api.call("card", { id, pages });
  if (card.is_forgotten) return forgotten(page, card);
  const more = () =>
    button("Show more", () => page.go({ view: "card", id, pages: pages + 1 }, true), { class: "button quiet" });
  const inGroup = (group: string) => card.lines.filter((line) => line.group === group);
  const groups = Object.entries(GROUPS).filter(([group]) => inGroup(group).length > 0);
  const none = el("p", { class: "muted" }, "Nothing is saved yet. Whatever you write here is kept exactly as typed.");
  const notes = inGroup("").reverse();
  return [
    button([icon("back"), "People"], () => page.go(HOME), { class: "button quiet narrow-only" }),
    header(page, card),
    el(
      "div",
      { class: "columns" },
      el(
        "div",
        {},
        groups.length > 0 &&
          el(
            "div",
            { class: "panel glance" },
            groups.map(([group, title]) =>
              el("section", {}, el("h3", {}, title), lineList(page, card, inGroup(group))),
            ),
          ),
        panel(
          "Notes",
          null,
          composer(page, card),
          orphans(page, card),
          card.lines.length === 0 && none,
          notes.length > 0 && lineList(page, card, notes),
          card.has_more_lines && more(),
        ),
      ),
      el(
        "div",
        {},
        panel(
          "Family and links",
          button([icon("plus"), "Link"], () => addLink(page, card), { class: "button quiet", "data-focus": "link" }),
          familyMap(page, card),
        ),
        history(page, card, pages, more),
      ),
    ),
  ];
}

function header(page: Page, card: Card): HTMLElement {
  const who = found(card.id);
  const label = (kind: string, prefix: string, removal: (text: string) => Command) => (one: Label) =>
    el(
      "span",
      { class: `chip ${kind}` },
      prefix && el("span", { class: "muted" }, prefix),
      saved(one.text),
      button(icon("close"), () => page.act(removal(one.text)), { class: "tool", "aria-label": `Remove ${one.text}` }),
    );
  const add = (word: string, title: string, action: () => unknown) =>
    button([icon("plus"), word], action, { class: "chip add", "aria-label": title, "data-focus": word });
  const unalias = (name: string) => naming("Unalias", who, name);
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
        card.tags.map(label("tag", "", (tag) => tagging("Untag", [who], [tag]))),
        card.aliases.map(label("", "also", unalias)),
        card.former_names.map(label("", "formerly", unalias)),
        add("Tag", "Add a tag", () => addTags(page, [card.id])),
        add("Alias", "Add an alias", () => addAlias(page, card)),
        card.last_contact && el("span", { class: "detail" }, `Last contact ${card.last_contact}`),
      ),
    ),
    el(
      "div",
      { class: "tools" },
      button([icon("share"), "Share"], () => share(page, card)),
      menu("More for this person", "card-menu", [
        ["Rename…", () => rename(page, card)],
        ["Merge with…", () => mergeWith(page, card)],
        ["Forget…", () => page.act(onCard("Forget", who))],
        ["Erase for good…", () => remove(page, card)],
      ]),
    ),
  );
}

/** The card brings what its lines tell. The rest takes longer to find, and follows. */
function history(page: Page, card: Card, pages: number, more: () => HTMLElement): HTMLElement {
  const entry = ({ what, text, when, visibility, action }: Happening) =>
    el(
      "li",
      {},
      el("div", { class: "detail" }, el("b", { class: "saved" }, saved(what)), " ", saved(when), keptBack(visibility)),
      text && saved(text, "text"),
      action && button(action.label, () => page.act(action.command), { class: "button quiet" }),
    );
  const list = el("ol", { class: "timeline", tabindex: 0, "aria-label": "History, newest first" });
  const end = el("div", { class: "buttons" });
  fill(list, card.history.map(entry));
  page.api.call("history", { id: card.id, pages }).then(
    (all) => (fill(list, all.history.map(entry)), fill(end, all.has_more_history && more())),
    (error) => fill(end, el("p", { class: "problem" }, messageOf(error))),
  );
  return panel("History", null, list, end);
}

function forgotten(page: Page, card: Card): HTMLElement {
  return empty(
    "clock",
    "This person is forgotten",
    [saved(card.name), " is in no list or answer, but everything is still in history."],
    button("Bring back", () => page.act(onCard("BringBack", found(card.id))), { class: "button primary" }),
    button("Erase for good…", () => remove(page, card)),
  );
}
