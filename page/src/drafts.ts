/** What is being written outlasts a redrawing of its view. */

type Field = HTMLInputElement | HTMLTextAreaElement;

export function keepingDrafts(view: HTMLElement, redraw: () => unknown): void {
  const before = new Map(fieldsOf(view).map((field) => [field.dataset.draft, field]));
  redraw();
  for (const field of fieldsOf(view)) {
    const old = before.get(field.dataset.draft);
    if (!old) continue;
    field.value = old.value;
    if ("checked" in field && "checked" in old) field.checked = old.checked;
  }
}

function fieldsOf(view: HTMLElement): Field[] {
  return [...view.querySelectorAll<Field>("[data-draft]")];
}
