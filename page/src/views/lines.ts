/** A card's lines: adding one, editing one in place, and what else can be done to it. */

import { button, el, fill, isSubmit, saved, UNREMEMBERED, type Child } from "../dom";
import type { Page } from "../page";
import { icon } from "../parts/icons";
import { menu } from "../parts/menu";
import type { Card, Line } from "../types";

export function linesOf(page: Page, card: Card): Child {
  const none = el("p", { class: "muted" }, "Nothing is saved yet. Whatever you write here is kept exactly as typed.");
  return [
    composer(page, card),
    card.lines.length
      ? el(
          "ul",
          { class: "entries lines" },
          card.lines.map((line) => row(page, line)),
        )
      : none,
  ];
}

function composer(page: Page, card: Card): HTMLElement {
  const isPrivate = el("input", { type: "checkbox", "data-draft": `private-${card.id}` });
  const save = () => submit(page, isPrivate.checked ? card.say.add_privately : card.say.add, input);
  const input = writing("Add a line", "add", save);
  input.placeholder = "Add a line…";
  input.dataset.draft = `line-${card.id}`;
  return el(
    "div",
    { class: "composer" },
    input,
    el("label", { class: "check" }, isPrivate, "Private"),
    button("Save", save, { class: "button primary" }),
  );
}

function row(page: Page, line: Line): HTMLElement {
  const [item, name] = [el("li"), `line ${line.number}`];
  const view = () => {
    const pencil = button(icon("edit"), edit, {
      class: "tool",
      "aria-label": `Edit ${name}`,
      "data-focus": `edit-${line.number}`,
    });
    const badge = line.visibility !== "ordinary" && el("span", { class: "badge" }, icon("lock"), line.visibility);
    fill(
      item,
      el(
        "div",
        { class: "words", ondblclick: edit },
        saved(line.text, "text"),
        el("div", { class: "detail" }, badge, saved(line.details.join(" · "))),
      ),
      el(
        "div",
        { class: "tools" },
        pencil,
        menu(
          `More for ${name}`,
          `more-${line.number}`,
          line.actions.map(({ label, say }) => [label, () => page.act(say)]),
        ),
      ),
    );
    return pencil;
  };
  const edit = () => {
    const cancel = () => view().focus();
    const save = () => (input.value === line.text ? cancel() : submit(page, line.fix, input));
    const input = writing(`New words for ${name}`, `edit-${line.number}`, save);
    input.value = line.text;
    input.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
    fill(
      item,
      el(
        "div",
        { class: "composer" },
        input,
        button("Save", save, { class: "button primary" }),
        button("Cancel", cancel, { class: "button quiet" }),
      ),
    );
    input.focus();
  };
  view();
  return item;
}

function writing(label: string, focusName: string, save: () => unknown): HTMLTextAreaElement {
  const onkeydown = (event: KeyboardEvent) => isSubmit(event) && (event.preventDefault(), save());
  return el("textarea", { ...UNREMEMBERED, rows: 1, "aria-label": label, "data-focus": focusName, onkeydown });
}

/** If it is refused, the words go back into the field for new lines, unless their own field still has them. */
async function submit(page: Page, opening: string, input: HTMLTextAreaElement): Promise<void> {
  const [text, root] = [input.value, input.getRootNode() as ParentNode];
  if (!text.trim()) return input.focus();
  const isNew = "draft" in input.dataset;
  // Emptied at once, so that the next line can be typed while this one is saved.
  if (isNew) input.value = "";
  if ((await page.act(opening + text)) || (!isNew && input.isConnected)) return;
  const field = root.querySelector<HTMLTextAreaElement>('[data-focus="add"]');
  if (field) field.value = [text, field.value].filter(Boolean).join("\n");
}
