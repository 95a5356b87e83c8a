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
  const actions: [key: string, label: string, action: () => unknown][] = [
    ["M", "Merge", () => page.act(pair.merge)],
    ["K", "Keep both", () => page.act(pair.keep)],
    ["S", "Skip", () => page.go({ view: "review", at: pair.place + 1 }, true)],
  ];
  const onkeydown = (event: KeyboardEvent) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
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
      `Pair ${pair.place + 1} of ${total.toLocaleString("en")}. They have ${pair.reason}. A merge keeps every line, under the first name.`,
    ),
    el("div", { class: "buttons" }, buttons),
    el(
      "div",
      { class: "sides" },
      pair.sides.map((one) => el("div", { class: "panel" }, side(page, one))),
    ),
  );
}
