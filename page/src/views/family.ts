/** A small map: elders above, partners and siblings beside, children and pets below, and everyone else apart. */

import { found, linking } from "../commands";
import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import { avatar } from "../parts/avatar";
import { icon } from "../parts/icons";
import type { Card, Relative } from "../types";

export function familyMap(page: Page, card: Card): Child {
  const everyone = [...card.family, ...card.inferred];
  if (everyone.length === 0)
    return el("p", { class: "muted" }, "No links yet. Link a partner, a child or a pet, and questions can follow it.");
  const at = (place: Relative["place"]) =>
    everyone.filter((one) => one.place === place).map((one) => node(page, card, one));
  const [above, beside, below, apart] = [at("above"), at("beside"), at("below"), at("apart")];
  const self = el("li", { class: "node self" }, avatar(card), saved(card.name, "name"));
  const half = Math.floor(beside.length / 2);
  const tier = (kind: string, nodes: HTMLElement[]) => nodes.length > 0 && el("ul", { class: `tier ${kind}` }, nodes);
  const middle = [...beside.slice(0, half), self, ...beside.slice(half)];
  return [
    apart.length < everyone.length &&
      el("div", { class: "map" }, tier("above", above), tier("beside", middle), tier("below", below)),
    tier("apart", apart),
  ];
}

/** Someone who is only inferred has no link to take away. */
function node(page: Page, card: Card, one: Relative): HTMLElement {
  const unlink = () => page.act(linking("Unlink", found(card.id), one.linked_as ?? "", found(one.id)));
  return el(
    "li",
    { class: one.way ? "node inferred" : "node" },
    button(
      [avatar(one), saved(one.name, "name"), saved(one.relation, "about"), one.way && saved(one.way, "about")],
      () => page.go({ view: "card", id: one.id }),
      { class: "who" },
    ),
    !one.way && button(icon("close"), unlink, { class: "tool", "aria-label": `Unlink ${one.name}` }),
  );
}
