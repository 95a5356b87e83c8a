import { undo } from "../commands";
import { button, el, saved, type Child } from "../dom";
import type { Page } from "../page";
import { empty, keptBack } from "../parts/states";
import type { Step } from "../types";

export async function changesView(page: Page, number: number): Promise<Child> {
  const { changes, has_more } = await page.api.call("changes", { page: number });
  if (changes.length === 0)
    return empty(
      "clock",
      "No changes yet",
      "Whatever you save, here, in a chat or in a terminal, is listed here and can be undone.",
    );
  const turn = (label: string, to: number) => button(label, () => page.go({ view: "changes", page: to }));
  return [
    el("h2", {}, "Changes"),
    el("p", { class: "muted" }, "Made here, in a chat or in a terminal. Undoing one leaves the others as they are."),
    el("div", { class: "panel" }, changeList(page, changes)),
    el("div", { class: "buttons" }, number > 1 && turn("Newer", number - 1), has_more && turn("Older", number + 1)),
  ];
}

function changeList(page: Page, changes: Step[]): HTMLElement {
  const step = (label: string, number: number, id: number) =>
    button(label, () => page.act(undo(number)), {
      class: "button quiet",
      "aria-describedby": `change-${id}`,
      "data-focus": `step-${id}`,
    });
  const row = ({ id, summary, when, is_undone, undone_by, visibility, undo: words }: Step) =>
    el(
      "li",
      { class: is_undone ? "undone" : "" },
      el(
        "div",
        { class: "words" },
        el("span", { class: "saved text", id: `change-${id}` }, saved(summary)),
        saved(when, "detail"),
      ),
      keptBack(visibility),
      is_undone && el("span", { class: "badge" }, "undone"),
      words && step("Undo", id, id),
      undone_by !== null && step("Redo", undone_by, id),
    );
  return el("ul", { class: "entries" }, changes.map(row));
}
