/** Lines from an agent or an import, each beside the older one that it may replace. */

import { button, counted, el } from "../dom";
import type { Page } from "../page";
import { side } from "../parts/side";
import type { Correction, Review } from "../types";

export function correctionList(page: Page, { corrections, counts }: Review): HTMLElement {
  const more = counts.corrections > corrections.length ? ` These are the first ${corrections.length}.` : "";
  return el(
    "div",
    { class: "review" },
    el("h2", {}, "Has this changed?"),
    el(
      "p",
      { class: "muted" },
      `An agent or an import brought ${counted(counts.corrections, "line")} that may replace an older one. Both stand until you decide.${more}`,
    ),
    corrections.map((one, place) => correction(page, one, place)),
  );
}

function correction(page: Page, one: Correction, place: number): HTMLElement {
  return el(
    "div",
    {
      class: "panel finding",
      role: "group",
      "aria-label": one.side.name,
      tabindex: -1,
      "data-focus": `correction-${place}`,
    },
    el("div", {}, side(page, one.side, ["older", "newer"])),
    el(
      "div",
      { class: "buttons" },
      button("Replace the older line", () => page.act(one.choices[0].command), { class: "button primary" }),
      button("Keep both lines", () => page.act(one.choices[1].command)),
    ),
  );
}
