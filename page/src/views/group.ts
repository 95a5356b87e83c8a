/** One thing about several people, as a table that is fit to print. */

import { button, counted, el, saved, type Child } from "../dom";
import type { Place } from "../navigation";
import type { Page } from "../page";
import { who } from "../parts/side";
import { keptBack } from "../parts/states";
import type { Column, Quoted, TableRow } from "../types";
import { addTags } from "./card-actions";

const COLUMNS: Record<Column, string> = {
  food: "What they cannot eat",
  addresses: "Addresses",
  birthdays: "Birthdays",
};

export async function groupView(page: Page, place: Place & { view: "group" }): Promise<Child> {
  const { ids, column, showsPrivate = false } = place;
  const tag = page.overview.tags.find((one) => one.id === place.tag)?.name ?? "";
  const { rows, more } = await page.api.call("group", { ids, tag, column, shows_private: showsPrivate });
  const change = (to: Partial<typeof place>) => page.go({ ...place, ...to }, true);
  const columns = (Object.keys(COLUMNS) as Column[]).map((one) =>
    button(COLUMNS[one], () => change({ column: one }), {
      class: "chip",
      "aria-pressed": String(one === column),
      "data-first": one === column,
    }),
  );
  const onchange = () => change({ showsPrivate: !showsPrivate });
  const headings = ["Who", COLUMNS[column], ...(column === "food" ? ["May matter too"] : [])];
  const everyone = rows.map((row) => row.id);
  return [
    el("h2", {}, tag ? saved(tag) : counted(rows.length, "person", "people")),
    el(
      "div",
      { class: "chips filters on-screen" },
      columns,
      el(
        "label",
        { class: "check" },
        el("input", { type: "checkbox", checked: showsPrivate, onchange }),
        "With private lines",
      ),
      button("Tag them…", () => addTags(page, everyone)),
      button("Print", () => print()),
    ),
    el(
      "table",
      { class: "sheet" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          headings.map((heading) => el("th", { scope: "col" }, heading)),
        ),
      ),
      el(
        "tbody",
        {},
        rows.map((row) => rowOf(page, row, column)),
      ),
    ),
    more > 0 && el("p", { class: "problem" }, `Another ${counted(more, "person is", "people are")} not in this table.`),
    column === "food" &&
      el("p", { class: "muted" }, "This is only what you have saved. It cannot say that a food is safe."),
  ];
}

function rowOf(page: Page, row: TableRow, column: Column): HTMLElement {
  const leftOut =
    row.left_out > 0 && el("p", { class: "problem on-screen" }, `${counted(row.left_out, "private line")} left out`);
  const none = row.lines.length === 0 && el("p", { class: "muted" }, row.left_out ? "Ask them" : "Nothing saved");
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, who(page, row), row.has_died && el("span", { class: "badge" }, "has died")),
    el("td", {}, row.lines.map(quoted), none, leftOut),
    column === "food" && el("td", {}, row.also.map(quoted)),
  );
}

function quoted({ text, details, visibility, is_outdated }: Quoted): HTMLElement {
  const notes = [...(is_outdated ? ["outdated by a later line"] : []), ...details];
  return el(
    "div",
    { class: is_outdated ? "words outdated" : "words" },
    el("span", {}, saved(text, "text"), " ", keptBack(visibility)),
    saved(notes.join(" · "), "detail"),
  );
}
