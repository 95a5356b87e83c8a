/** Possible duplicates, side by side, one pair at a time. */

import { button, el, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { side } from "../parts/side";
import { empty } from "../parts/states";

export async function reviewView(page: Page, at: number): Promise<Child> {
  const { total, pair } = await page.api.call("review", { place: at });
  if (!pair)
    return empty(
      "check",
      "Nothing is waiting for review",
      "After an import, cards that may be one person show up here.",
      button("See everyone", () => page.go(HOME)),
    );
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
