/** What is being written. Each draft belongs to a card or a line, and not to a field, and is only ever in memory. */

import type { Visibility } from "./types";

export interface Draft {
  text: string;
  visibility: Visibility;
  /** For an edit, the wording that it began from. */
  lineId?: number;
}

type Field = HTMLInputElement | HTMLTextAreaElement;

export class Drafts {
  private readonly all = new Map<string, Draft>();

  constructor(private readonly view: HTMLElement) {
    view.addEventListener("input", ({ target }) => this.note(target as Field));
    addEventListener("beforeunload", (event) => view.isConnected && this.hasWords && event.preventDefault());
  }

  get(key: string): Draft {
    return this.all.get(key) ?? { text: "", visibility: "ordinary" };
  }

  has(key: string): boolean {
    return this.all.has(key);
  }

  starting(prefix: string): string[] {
    return [...this.all.keys()].filter((key) => key.startsWith(prefix));
  }

  set(key: string, draft: Draft): void {
    this.all.set(key, draft);
    this.fillIn();
  }

  drop(key: string): void {
    this.all.delete(key);
    this.fillIn();
  }

  /** Words that were not saved go back before any typed since, and all are as private as either was. */
  giveBack(key: string, { text, visibility }: Draft): void {
    const since = this.get(key);
    const stricter = visibility === "ordinary" ? since.visibility : visibility;
    this.set(key, { text: [text, since.text].filter(Boolean).join("\n"), visibility: stricter });
  }

  /** Redraws the view. The field that had the focus keeps its cursor. */
  keepThrough(redraw: () => unknown): void {
    const cursors = new Map(this.fields().map((one) => [one.dataset.draft, [one.selectionStart, one.selectionEnd]]));
    redraw();
    this.fillIn();
    for (const field of this.fields()) {
      const [start = null, end = null] = cursors.get(field.dataset.draft) ?? [];
      if (start !== null) field.setSelectionRange(start, end);
    }
  }

  private get hasWords(): boolean {
    return [...this.all.values()].some((draft) => draft.text);
  }

  private fields(): Field[] {
    return [...this.view.querySelectorAll<Field>("[data-draft]")];
  }

  private fillIn(): void {
    for (const field of this.fields()) {
      const { text } = this.get(field.dataset.draft!);
      if (field.value !== text) field.value = text;
    }
    for (const box of this.view.querySelectorAll<HTMLInputElement>("[data-keeps-back]"))
      box.checked = this.get(box.dataset.keepsBack!).visibility !== "ordinary";
  }

  private note(field: Field): void {
    const { draft, keepsBack } = field.dataset;
    if (draft) this.all.set(draft, { ...this.get(draft), text: field.value });
    if (keepsBack && "checked" in field)
      this.all.set(keepsBack, { ...this.get(keepsBack), visibility: field.checked ? "private" : "ordinary" });
  }
}
