/** What is being written outlasts a redrawing of its view. */

type Field = HTMLInputElement | HTMLTextAreaElement;

export function keepingDrafts(view: HTMLElement, redraw: () => unknown): void {
  const before = new Map(fieldsOf(view).map((field) => [field.dataset.draft, field]));
  redraw();
  const homeless = [...before.values()].filter((old) => old.dataset.was !== undefined && !reopen(view, old));
  for (const field of fieldsOf(view)) {
    const old = before.get(field.dataset.draft);
    if (!old) continue;
    field.value = old.value;
    if (old.selectionStart !== null) field.setSelectionRange(old.selectionStart, old.selectionEnd);
    if ("checked" in field && "checked" in old) field.checked = old.checked;
  }
  for (const old of homeless) if (old.value !== old.dataset.was) rescue(view, old);
}

/** An edit in place opens again, unless its line has gone or has been reworded meanwhile. */
function reopen(view: HTMLElement, old: Field): boolean {
  const row = view.querySelector(`[data-edits="${old.dataset.draft}"]`);
  return !!row && row.querySelector(".text")?.textContent === old.dataset.was && row.dispatchEvent(new Event("reopen"));
}

/** The words move to the same card’s field for new lines, and stay kept back if their line was. */
export function rescue(view: ParentNode, old: Field): void {
  const field = view.querySelector<Field>(`[data-draft="line-${old.dataset.card}"]`);
  const isPrivate = view.querySelector<HTMLInputElement>(`[data-draft="private-${old.dataset.card}"]`);
  if (field) field.value = [old.value, field.value].filter(Boolean).join("\n");
  if (isPrivate && old.dataset.visibility !== "ordinary") isPrivate.checked = true;
}

function fieldsOf(view: HTMLElement): Field[] {
  return [...view.querySelectorAll<Field>("[data-draft]")];
}
