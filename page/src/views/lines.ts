/** A card's lines: adding one, editing one in place, and what else can be done to it. */

import { messageOf } from "../api";
import { fix, found, save } from "../commands";
import { button, el, fill, isSubmit, saved, UNREMEMBERED, type Child } from "../dom";
import type { Page } from "../page";
import { copyButton } from "../parts/dialogs";
import { icon } from "../parts/icons";
import { menu, type Item } from "../parts/menu";
import { keptBack } from "../parts/states";
import type { Card, Command, Line } from "../types";
import { moveLine } from "./card-actions";

const OPENERS: Record<NonNullable<Line["reach"]>["kind"], [label: string, address: (value: string) => string]> = {
  phone: ["Call", (value) => `tel:${value.replace(/\(0\)|[^\d+x]/g, "").replace("x", ";ext=")}`],
  email: ["Write", (value) => `mailto:${encodeURIComponent(value).replace("%40", "@")}`],
  address: [
    "Look up on OpenStreetMap",
    (value) => `https://www.openstreetmap.org/search?query=${encodeURIComponent(value)}`,
  ],
  website: ["Open", (value) => (/^https?:\/\//i.test(value) ? value : `https://${value}`)],
};

const editKey = (card: Card, number: number | "") => `edit-${card.id}-${number}`;

export function composer(page: Page, card: Card): HTMLElement {
  const key = `add-${card.id}`;
  const submit = async () => {
    const draft = page.drafts.get(key);
    if (!draft.text.trim()) return input.focus();
    // Emptied at once, so that the next line can be typed while this one is saved.
    page.drafts.set(key, { ...draft, text: "" });
    if (!(await isSent(page, save(found(card.id), draft.text.trim(), draft.visibility), card)))
      page.drafts.giveBack(key, draft);
  };
  const input = writing("Add a line", key, "add", submit);
  input.placeholder = "Add a line…";
  return el(
    "div",
    { class: "composer" },
    input,
    el("label", { class: "check" }, el("input", { type: "checkbox", "data-keeps-back": key }), "Private"),
    button("Save", submit, { class: "button primary" }),
  );
}

/** Edits of lines that have since been forgotten, replaced or moved. */
export function orphans(page: Page, card: Card): Child {
  const standing = new Set(card.lines.map((line) => editKey(card, line.number)));
  return page.drafts
    .starting(editKey(card, ""))
    .filter((key) => !standing.has(key))
    .map((key) => {
      const { visibility } = page.drafts.get(key);
      const note = [
        "The line that you were editing is no longer here. Save your words as a new one?",
        keptBack(visibility),
      ];
      const command = (text: string) => save(found(card.id), text, visibility);
      return editor(page, card, key, "Your unsaved words", note, command, () => page.refresh());
    });
}

export function lineList(page: Page, card: Card, lines: Line[]): HTMLElement {
  return el(
    "ul",
    { class: "entries lines" },
    lines.map((line) => row(page, card, line)),
  );
}

function row(page: Page, card: Card, line: Line): HTMLElement {
  const [key, name, item] = [editKey(card, line.number), `line ${line.number}`, el("li")];
  const view = () => {
    const pencil = button(icon("edit"), edit, { class: "tool", "aria-label": `Edit ${name}`, "data-focus": key });
    const items = line.actions.map(({ label, command }): Item => [label, () => page.act(command)]);
    items.splice(-2, 0, ["Move to…", () => moveLine(page, card, line.number)]);
    fill(
      item,
      el(
        "div",
        { class: line.is_outdated ? "words outdated" : "words", ondblclick: edit },
        saved(line.text, "text"),
        el("div", { class: "detail" }, keptBack(line.visibility), saved(line.details.join(" · "))),
        line.reach && reachButtons(line.reach),
      ),
      el("div", { class: "tools" }, pencil, menu(`More for ${name}`, `more-${line.number}`, items)),
    );
    return pencil;
  };
  const open = () => {
    const hasChanged = page.drafts.get(key).lineId !== line.id;
    const note = hasChanged && [
      "This line has changed to “",
      saved(line.text),
      "”. Save puts your words in its place.",
    ];
    const command = (text: string) => fix(found(card.id), line.number, line.id, text);
    fill(
      item,
      editor(page, card, key, `New words for ${name}`, note, command, () => view().focus()),
    );
  };
  const edit = () => {
    open();
    page.drafts.set(key, { text: line.text, visibility: line.visibility, lineId: line.id });
    item.querySelector("p")?.remove();
    item.querySelector("textarea")?.focus();
  };
  if (page.drafts.has(key)) open();
  else view();
  return item;
}

function editor(
  page: Page,
  card: Card,
  key: string,
  label: string,
  note: Child,
  command: (text: string) => Command,
  close: () => unknown,
): HTMLElement {
  const cancel = () => (page.drafts.drop(key), close());
  const submit = async () => {
    const draft = page.drafts.get(key);
    if (!draft.text.trim()) return input.focus();
    // The draft is gone while it is sent, so that the card comes back without this editor.
    delete input.dataset.draft;
    input.readOnly = true;
    page.drafts.drop(key);
    if (await isSent(page, command(draft.text.trim()), card)) return;
    [input.dataset.draft, input.readOnly] = [key, false];
    page.drafts.set(key, draft);
    if (!input.isConnected) await page.refresh();
  };
  const input = writing(label, key, key, () => input.readOnly || submit());
  input.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  return el(
    "div",
    { class: "composer" },
    note && el("p", { class: "detail" }, note),
    input,
    button("Save", () => input.readOnly || submit(), { class: "button primary" }),
    button("Cancel", cancel, { class: "button quiet" }),
  );
}

/** The owner may be on another card by the time that it fails, so the toast says whose the words are. */
async function isSent(page: Page, command: Command, card: Card): Promise<boolean> {
  try {
    return (await page.acting.submit(command)) !== null;
  } catch (error) {
    const back = () => page.go({ view: "card", id: card.id });
    page.toast.problem(`${messageOf(error)}\nYour words are still on ${card.name}’s card.`, ["Show them", back]);
    return false;
  }
}

function writing(label: string, draft: string, focusName: string, submit: () => unknown): HTMLTextAreaElement {
  const onkeydown = (event: KeyboardEvent) => isSubmit(event) && (event.preventDefault(), submit());
  const names = { "aria-label": label, "data-draft": draft, "data-focus": focusName };
  return el("textarea", { ...UNREMEMBERED, ...names, rows: 1, onkeydown });
}

function reachButtons({ kind, value }: NonNullable<Line["reach"]>): HTMLElement {
  const [label, address] = OPENERS[kind];
  const target = kind === "address" || kind === "website" ? "_blank" : undefined;
  const link = el("a", { class: "button quiet", href: address(value), target, rel: "noopener noreferrer" }, label);
  return el("div", { class: "buttons reach" }, copyButton(value, "button quiet"), link);
}
