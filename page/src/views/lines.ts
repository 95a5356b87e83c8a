/** A card's lines: adding one, editing one in place, and what else can be done to it. */

import { button, el, fill, isSubmit, saved, UNREMEMBERED, type Child } from "../dom";
import { rescue } from "../drafts";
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
          card.lines.map((line) => row(page, card, line)),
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

function row(page: Page, card: Card, line: Line): HTMLElement {
  const [draft, name] = [`edit-${card.id}-${line.number}`, `line ${line.number}`];
  const item = el("li", { "data-edits": draft });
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
  const edit = () => open().focus();
  const open = () => {
    const cancel = () => view().focus();
    const save = () => (input.value === line.text ? cancel() : fix(page, line, input));
    const input = writing(`New words for ${name}`, `edit-${line.number}`, save);
    input.value = line.text;
    Object.assign(input.dataset, { draft, was: line.text, card: card.id, visibility: line.visibility });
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
    return input;
  };
  item.addEventListener("reopen", open);
  view();
  return item;
}

function writing(label: string, focusName: string, save: () => unknown): HTMLTextAreaElement {
  const onkeydown = (event: KeyboardEvent) => isSubmit(event) && (event.preventDefault(), save());
  return el("textarea", { ...UNREMEMBERED, rows: 1, "aria-label": label, "data-focus": focusName, onkeydown });
}

/** If it is refused, the words go back into the field. */
async function submit(page: Page, opening: string, input: HTMLTextAreaElement): Promise<void> {
  const [text, root] = [input.value, input.getRootNode() as ParentNode];
  if (!text.trim()) return input.focus();
  // Emptied at once, so that the next line can be typed while this one is saved.
  input.value = "";
  if (await page.act(opening + text)) return;
  const field = root.querySelector<HTMLTextAreaElement>('[data-focus="add"]');
  if (field) field.value = [text, field.value].filter(Boolean).join("\n");
}

/** If it is refused, the words go into the field for new lines, unless their own field still has them. */
async function fix(page: Page, line: Line, input: HTMLTextAreaElement): Promise<void> {
  const [root, { draft }] = [input.getRootNode() as ParentNode, input.dataset];
  if (!input.value.trim()) return input.focus();
  // A double press: the first is still on its way.
  if (!draft) return;
  delete input.dataset.draft;
  const isDone = await page.act(line.fix + input.value);
  if (input.isConnected) input.dataset.draft = draft;
  else if (!isDone) rescue(root, input);
}
