/** What waits for the owner: possible duplicates one pair at a time, agents’ corrections, and proposals. */

import { button, el, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { side } from "../parts/side";
import { empty } from "../parts/states";
import type { Pair } from "../types";
import { correctionList } from "./corrections";
import { proposalList } from "./proposals";

export async function reviewView(page: Page, at: number): Promise<Child> {
  const review = await page.api.call("review", { place: at });
  const parts = [
    review.pair && sideBySide(page, review.pair, review.counts.duplicates),
    review.corrections.length > 0 && correctionList(page, review),
    review.proposals.length > 0 && proposalList(page, review),
  ];
  if (parts.some(Boolean)) return parts;
  return empty(
    "check",
    "Nothing is waiting for review",
    "Cards that may be one person, an agent’s corrections, and sentences from old chats or notes show up here.",
    button("See everyone", () => page.go(HOME)),
  );
}

function sideBySide(page: Page, pair: Pair, total: number): HTMLElement {
  const [merge, keep] = pair.choices;
  const name = el(
    "select",
    {},
    pair.sides.map((one) => el("option", { value: one.id, selected: one.id === pair.fuller }, one.name)),
  );
  const { kept, other } = merge.command;
  const ends = () => (name.value === String(pair.sides[0].id) ? { kept, other } : { kept: other, other: kept });
  const merging = () =>
    name.value === String(pair.fuller) ? merge.command : { ...merge.command, ...ends(), keeps_name: true };
  const actions: [key: string, label: string, action: () => unknown][] = [
    ["M", "Merge", () => page.act(merging())],
    ["K", "Keep both", () => page.act(keep.command)],
    ["S", "Skip", () => page.go({ view: "review", at: pair.place + 1 }, true)],
  ];
  const onkeydown = (event: KeyboardEvent) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && event.target !== name;
    if (isPlain) actions.find(([key]) => key === event.key.toUpperCase())?.[2]();
  };
  const buttons = actions.map(([key, label, action], place) =>
    button([label, el("kbd", { "aria-hidden": "true" }, key)], action, {
      class: place ? "button" : "button primary",
      "aria-keyshortcuts": key,
    }),
  );
  return el(
    "div",
    { class: "review", tabindex: -1, "data-first": true, "data-focus": "pair", onkeydown },
    el("h2", {}, "Is this one person?"),
    el(
      "p",
      { class: "muted" },
      `Pair ${pair.place + 1} of ${total.toLocaleString("en")}. They have ${pair.reason}. A merge keeps every line.`,
    ),
    el(
      "div",
      { class: "fields" },
      el("div", { class: "buttons" }, buttons),
      pair.sides[0].name !== pair.sides[1].name && el("label", { class: "field" }, "Name after a merge", name),
    ),
    el(
      "div",
      { class: "sides" },
      pair.sides.map((one) => el("div", { class: "panel" }, side(page, one))),
    ),
  );
}
