/** Today: what is overdue, due and coming, and whom to get in touch with. It has no words of a private line. */

import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import { menu, type Item } from "../parts/menu";
import { newPerson } from "../parts/people";
import { empty, keptBack, panel } from "../parts/states";
import type { Due, Today } from "../types";
import { setupNotice } from "./setup";

const EXAMPLES = ["who is vegan?", "who owes me?", "remind me to ", "help"];
const TITLES: Record<keyof Today, string> = {
  overdue: "Overdue",
  today: "Due today",
  in_touch: "Time to get in touch",
  coming: "Coming up",
  undated: "With no day",
};

export async function homeView(page: Page): Promise<Child> {
  if (page.overview.people === 0) return [setupNotice(page), nobodyYet(page)];
  const today = await page.api.call("today", {});
  const none = el("p", { class: "muted" }, "Nothing is coming up. Try “remind me to ring Mel on Friday” in the box.");
  const lists = (Object.keys(TITLES) as (keyof Today)[]).map((name) => {
    const { items, more } = today[name];
    const all = button(more ? `${more} more` : "See all", () => page.type("what’s coming up?"), {
      class: "button quiet",
    });
    const rows = items.map((one, place) => row(page, one, `${name}-${place}`));
    if (rows.length === 0) return name === "coming" && panel(TITLES[name], null, none);
    return panel(
      TITLES[name],
      (more > 0 || name === "coming") && all,
      el("ul", { class: `entries due ${name}` }, rows),
    );
  });
  const examples = EXAMPLES.map((words) =>
    button(words.endsWith(" ") ? `${words}…` : words, () => page.type(words), { class: "chip" }),
  );
  return [
    el("h2", {}, "Today"),
    setupNotice(page),
    lists,
    el("div", { class: "chips wide-only" }, el("span", { class: "muted" }, "Try"), examples),
  ];
}

function row(page: Page, one: Due, place: string): HTMLElement {
  const { done, later } = one;
  const leaf = el("span", { class: "leaf" }, el("span", {}, one.month), el("b", {}, String(one.day)));
  const words = el(
    "span",
    { class: "words", id: place },
    el("span", {}, saved(one.name, "name"), " ", one.text ? saved(one.text, "text") : keptBack(one.visibility)),
    el("span", { class: "about" }, one.note),
  );
  const options = { class: "button", "aria-describedby": place, "data-focus": `done-${place}` };
  const days = later.map(({ label, command }): Item => [label, () => page.act(command)]);
  return el(
    "li",
    {},
    button([leaf, words], () => page.go({ view: "card", id: one.id }), { class: "about-whom" }),
    done && button(done.label, () => page.act(done.command), options),
    days.length > 0 && menu("Later", `later-${place}`, days, "Later"),
  );
}

function nobodyYet(page: Page): HTMLElement {
  return empty(
    "people",
    "Nobody is here yet",
    "Type “remember Divya is allergic to walnuts” in the box above, or bring in your address book.",
    button("Import contacts", () => page.go({ view: "import" }), { class: "button primary" }),
    button("New person", () => newPerson(page)),
  );
}
