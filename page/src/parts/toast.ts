import { button, el, fill, saved } from "../dom";
import type { Choice } from "../types";
import { icon } from "./icons";

/** What the last change did, with its undo. It stays until the next one, or until it is closed. */
export class Toast {
  readonly element = el("div", { class: "toasts", role: "status" });
  private undoButton: HTMLButtonElement | null = null;

  done(text: string, undo: Choice | null, offers: Choice[], choose: (choice: Choice) => unknown): void {
    const buttonFor = (choice: Choice) =>
      button(saved(choice.label), () => choose(choice), { class: "action", "data-focus": choice === undo && "undo" });
    const undoButton = undo && buttonFor(undo);
    this.show("", text, undoButton, offers.slice(0, 4).map(buttonFor));
    this.undoButton = undoButton;
  }

  problem(text: string): void {
    this.show("problem", text, null, []);
  }

  undo(): void {
    this.undoButton?.click();
  }

  private show(kind: string, text: string, undo: HTMLElement | null, offers: HTMLElement[]): void {
    const hadFocus = this.element.matches(":focus-within");
    const close = button(icon("close"), () => this.close(), { class: "action plain", "aria-label": "Close" });
    const more = offers.length > 0 && el("div", { class: "offers" }, offers);
    fill(this.element, el("div", { class: `toast ${kind}` }, el("p", { class: "saved" }, text), undo, close, more));
    this.undoButton = null;
    if (hadFocus) (undo ?? close).focus();
  }

  private close(): void {
    fill(this.element);
    this.undoButton = null;
  }
}
