/** What could be tidied. Nothing changes until a fix is chosen. */

import { button, counted, el, saved, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { side } from "../parts/side";
import { empty } from "../parts/states";
import type { Finding, Tidy, Untidy } from "../types";

const KINDS: [Untidy, string][] = [
  ["duplicates", "Duplicates"],
  ["repeats", "Repeated lines"],
  ["addresses", "Two addresses"],
  ["jobs", "Two jobs"],
  ["links", "Links to make"],
  ["empty", "Empty cards"],
];

export async function tidyView(page: Page, kind: Untidy | null, number: number): Promise<Child> {
  const tidy = await page.api.call("tidy", { kind, page: number });
  if (tidy.findings.length === 0)
    return empty(
      "check",
      "There is nothing to tidy",
      "Duplicates, repeated lines, two current addresses or jobs, links to make and empty cards show up here.",
      button("See everyone", () => page.go(HOME)),
    );
  const turn = (label: string, to: number) => button(label, () => page.go({ view: "tidy", kind: tidy.kind, page: to }));
  return [
    el("h2", {}, "Tidy"),
    el("p", { class: "muted" }, "Nothing changes until you choose, and each fix can be undone."),
    filters(page, tidy),
    tidy.merge_all && mergeAll(page, tidy.merge_all),
    tidy.findings.map((one, place) => finding(page, one, place)),
    el(
      "div",
      { class: "buttons" },
      tidy.page > 1 && turn("Previous", tidy.page - 1),
      tidy.has_more && turn("Next", tidy.page + 1),
    ),
  ];
}

function filters(page: Page, tidy: Tidy): HTMLElement {
  const filter = (kind: Untidy | null, label: string, count: number) =>
    button(
      [label, " ", el("b", {}, count.toLocaleString("en"))],
      () => page.go({ view: "tidy", kind, page: 1 }, true),
      {
        class: "chip",
        "aria-pressed": String(kind === tidy.kind),
        "data-first": kind !== null && kind === tidy.kind,
        "data-focus": `kind-${kind}`,
      },
    );
  const total = KINDS.reduce((sum, [kind]) => sum + tidy.counts[kind], 0);
  return el(
    "div",
    { class: "chips filters", role: "group", "aria-label": "Show only one kind" },
    filter(null, "All", total),
    KINDS.map(([kind, label]) => tidy.counts[kind] > 0 && filter(kind, label, tidy.counts[kind])),
  );
}

function mergeAll(page: Page, { names, more, choice }: NonNullable<Tidy["merge_all"]>): HTMLElement {
  return el(
    "div",
    { class: "panel finding" },
    el("h3", {}, "Merge in one step"),
    el(
      "p",
      { class: "muted" },
      "These share an exact name, and their birthdays, phones, emails, addresses, jobs and links do not conflict.",
    ),
    el(
      "ul",
      { class: "names" },
      names.map((name) => el("li", {}, saved(name))),
    ),
    more > 0 && el("p", { class: "muted" }, `Another ${counted(more, "person", "people")} will be offered next.`),
    el(
      "div",
      { class: "buttons" },
      button(choice.label, () => page.act(choice.command), { class: "button primary" }),
    ),
  );
}

/** After a fix, the focus is on the finding that takes its place. */
function finding(page: Page, one: Finding, place: number): HTMLElement {
  const sides = one.sides.map((card) => el("div", {}, side(page, card)));
  return el(
    "div",
    {
      class: "panel finding",
      role: "group",
      "aria-labelledby": `why-${place}`,
      tabindex: -1,
      "data-focus": `finding-${place}`,
    },
    el("h3", { id: `why-${place}` }, one.why.charAt(0).toUpperCase() + one.why.slice(1)),
    el("div", { class: sides.length > 1 ? "sides" : "" }, sides),
    el(
      "div",
      { class: "buttons" },
      one.fixes.map((fix) => button(saved(fix.label), () => page.act(fix.command))),
    ),
  );
}
