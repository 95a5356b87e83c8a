import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import { newPerson } from "../parts/people";
import { empty, panel } from "../parts/states";
import type { Coming } from "../types";
import { changeList } from "./changes";
import { setupNotice } from "./setup";

const EXAMPLES = ["who is vegan?", "what’s coming up?", "remember ", "help"];
const RECENT = 5;

export async function homeView(page: Page): Promise<Child> {
  if (page.overview.people === 0) return [setupNotice(page), nobodyYet(page)];
  const [coming, { changes }] = await Promise.all([page.api.call("coming", {}), page.api.call("changes", { page: 1 })]);
  const all = (action: () => unknown, label: string) =>
    button("See all", action, { class: "button quiet", "aria-label": label });
  const none = el(
    "p",
    { class: "muted" },
    "No birthdays or anniversaries in the next 30 days. Save one as in “remember Mel’s birthday is 4 May”.",
  );
  const examples = EXAMPLES.map((words) =>
    button(words.endsWith(" ") ? `${words}…` : words, () => page.type(words), { class: "chip" }),
  );
  return [
    el("h2", { class: "unseen" }, "Start"),
    setupNotice(page),
    panel(
      "Coming up",
      all(() => page.type("birthdays"), "See all birthdays"),
      coming.length
        ? el(
            "ul",
            { class: "coming" },
            coming.map((one) => date(page, one)),
          )
        : none,
    ),
    el(
      "div",
      { class: "wide-only" },
      panel(
        "Recent changes",
        all(() => page.go({ view: "changes", page: 1 }), "See all changes"),
        changeList(page, changes.slice(0, RECENT)),
      ),
      el("div", { class: "chips" }, el("span", { class: "muted" }, "Try"), examples),
    ),
  ];
}

function date(page: Page, one: Coming): HTMLElement {
  const leaf = el("span", { class: "leaf" }, el("span", {}, one.month), el("b", {}, String(one.day)));
  const words = el(
    "span",
    { class: "words" },
    saved(one.name, "name"),
    el("span", { class: "about" }, `${one.kind} · ${one.note}`),
  );
  return el(
    "li",
    {},
    button([leaf, words], () => page.go({ view: "card", id: one.id }), { class: "person", title: one.text }),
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
