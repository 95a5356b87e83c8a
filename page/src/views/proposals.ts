/** Sentences from chats and notes that may be worth a line. None is on a card until it is saved. */

import { settling } from "../commands";
import { button, counted, el, saved } from "../dom";
import type { Page } from "../page";
import { who } from "../parts/side";
import type { Command, Proposal, Review } from "../types";

export function proposalList(page: Page, { proposals, for_all_shown, counts }: Review): HTMLElement {
  const more = counts.proposals > proposals.length ? ` These are the first ${proposals.length}.` : "";
  return el(
    "div",
    { class: "review" },
    el("h2", {}, "Is this worth saving?"),
    el(
      "p",
      { class: "muted" },
      `${counted(counts.proposals, "sentence")} from your chats and notes, in no answer until saved. What you skip is not offered again.${more}`,
    ),
    el(
      "div",
      { class: "panel" },
      el(
        "ul",
        { class: "entries proposals" },
        proposals.map((one, place) => row(page, one, place)),
      ),
    ),
    el(
      "div",
      { class: "buttons" },
      for_all_shown.map(({ label, command }, place) =>
        button(label, () => page.act(command), { class: place ? "button" : "button primary" }),
      ),
    ),
  );
}

/** After a choice, the focus is on the same button of the proposal that moves up. */
function row(page: Page, one: Proposal, place: number): HTMLElement {
  const choice = (label: string, command: Command, look: string) =>
    button(label, () => page.act(command), {
      class: look,
      "aria-describedby": `proposal-${place}`,
      "data-focus": `${label}-${place}`,
    });
  return el(
    "li",
    {},
    el(
      "div",
      { class: "words", id: `proposal-${place}` },
      who(page, { id: one.person_id, name: one.name }, "small"),
      saved(one.text, "text"),
      el(
        "div",
        { class: "detail" },
        one.is_agents_wording && el("span", { class: "badge" }, "agent’s wording"),
        saved(one.origin),
      ),
    ),
    el(
      "div",
      { class: "buttons" },
      choice("Save", settling("SaveProposals", one.id), "button"),
      choice("Skip", settling("SkipProposals", one.id), "button quiet"),
    ),
  );
}
