/** A small map: elders above, partners and siblings beside, children and pets below, and everyone else apart. */

import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import { avatar } from "../parts/avatar";
import { icon } from "../parts/icons";
import type { Card, Relative } from "../types";

export function familyMap(page: Page, card: Card): Child {
  if (card.family.length === 0)
    return el("p", { class: "muted" }, "No links yet. Link a partner, a child or a pet, and questions can follow it.");
  const at = (place: Relative["place"]) =>
    card.family.filter((one) => one.place === place).map((one) => node(page, one));
  const [above, beside, below, apart] = [at("above"), at("beside"), at("below"), at("apart")];
  const self = el("li", { class: "node self" }, avatar(card), saved(card.name, "name"));
  const half = Math.floor(beside.length / 2);
  const tier = (kind: string, nodes: HTMLElement[]) => nodes.length > 0 && el("ul", { class: `tier ${kind}` }, nodes);
  const middle = [...beside.slice(0, half), self, ...beside.slice(half)];
  // An empty place keeps the card's own person in the middle, where the lines meet.
  if (beside.length % 2) middle.unshift(el("li", { class: "node gap", "aria-hidden": "true" }));
  return [
    apart.length < card.family.length &&
      el("div", { class: "map" }, el("div", {}, tier("above", above), tier("beside", middle), tier("below", below))),
    tier("apart", apart),
  ];
}

function node(page: Page, one: Relative): HTMLElement {
  return el(
    "li",
    { class: "node" },
    button(
      [avatar(one), saved(one.name, "name"), saved(one.relation, "about")],
      () => page.go({ view: "card", id: one.id }),
      { class: "who" },
    ),
    button(icon("close"), () => page.act(one.unlink), { class: "tool", "aria-label": `Unlink ${one.name}` }),
  );
}
