/** The one way to choose a person. Nobody is chosen for the owner, however well a name fits. */

import { messageOf } from "../api";
import { found, type Who } from "../commands";
import { button, el, fill, saved, stepFocus, UNREMEMBERED, type Child } from "../dom";
import type { Page } from "../page";
import { icon } from "./icons";
import { personRow } from "./people";

interface Picking {
  title: string;
  intro: Child;
  /** Whose card it was opened from. */
  besides: number;
  /** A field above the name. */
  field?: { label: string; hint: string };
  offersNew: boolean;
  /** If it throws, the picker stays open and shows why. */
  send: (who: Who, name: string, field: string) => Promise<unknown>;
}

export function pickPerson(page: Page, picking: Picking): Promise<unknown> {
  return page.dialogs.open<true>(picking.title, (finish) => {
    const remembered = (label: string, more = {}) =>
      page.dialogs.remembering(`${picking.title} ${picking.besides} ${label}`, { ...UNREMEMBERED, ...more });
    const first = picking.field && remembered("field", { placeholder: picking.field.hint, required: true });
    const [name, list] = [remembered("name"), el("ul", { class: "picks" })];
    const problem = el("p", { class: "problem", role: "alert" });
    let isSending = false;

    const choose = async (who: Who, label: string) => {
      if (isSending || (first && !first.reportValidity())) return;
      isSending = true;
      try {
        if (await picking.send(who, label, first?.value.trim() ?? "")) (page.dialogs.forget(first, name), finish(true));
      } catch (error) {
        fill(problem, messageOf(error));
      }
      isSending = false;
    };
    const look = async () => {
      const words = name.value.trim();
      const result = words ? await page.api.call("search", { words, names_only: true }).catch(messageOf) : null;
      if (words !== name.value.trim()) return;
      if (typeof result === "string") return void fill(problem, result);
      const people = result?.people.filter((one) => one.id !== picking.besides) ?? [];
      const rows: Child[] = people.map((one) => personRow(one, () => choose(found(one.id), one.name), true));
      const label = [icon("plus"), el("span", {}, "New card for ", saved(words, "name"))];
      if (result?.has_more_people) rows.push(el("p", { class: "muted" }, "There are more. Type more of the name."));
      if (words && picking.offersNew)
        rows.push(button(label, () => choose({ is: "New", name: words }, words), { class: "person new" }));
      else if (words && !people.length) rows.push(el("p", { class: "muted" }, "No other card has that name."));
      fill(
        list,
        rows.map((row) => el("li", {}, row)),
      );
    };
    const onkeydown = (event: KeyboardEvent) => {
      const isEnterInAField = event.key === "Enter" && event.target instanceof HTMLInputElement;
      const next = event.target === first ? name : list.querySelector("button");
      if (isEnterInAField) (event.preventDefault(), next?.focus());
      else if (event.key.startsWith("Arrow")) stepFocus(event, [name, ...list.querySelectorAll("button")]);
    };
    name.addEventListener("input", look);
    void look();
    return el(
      "div",
      { class: "form", onkeydown },
      el("h2", {}, picking.title),
      el("p", { class: "muted" }, picking.intro),
      first && el("label", { class: "field" }, picking.field?.label, first),
      el("label", { class: "field" }, "Name", name),
      list,
      problem,
      el(
        "div",
        { class: "buttons end" },
        button("Cancel", () => finish(null), { class: "button quiet" }),
      ),
    );
  });
}
