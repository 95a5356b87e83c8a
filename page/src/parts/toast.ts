import { button, el, fill, saved } from "../dom";
import type { Choice } from "../types";
import { icon } from "./icons";

const LEAVES_AFTER_MS = 10_000;

/** What the last change did, with its undo. It leaves by itself, unless it is a problem or is being used. */
export class Toast {
  readonly element = el("div", { class: "toasts", role: "status" });
  private timer = 0;

  done(text: string, note: string, undo: Choice | null, offers: Choice[], choose: (choice: Choice) => unknown): void {
    const buttonFor = (choice: Choice) =>
      button(saved(choice.label), () => choose(choice), { class: "action", "data-focus": choice === undo && "undo" });
    this.show("", [text, note].filter(Boolean).join("\n"), undo && buttonFor(undo), offers.slice(0, 4).map(buttonFor));
    this.leaveLater(offers.length || note ? 3 * LEAVES_AFTER_MS : LEAVES_AFTER_MS);
  }

  problem(text: string, way?: [label: string, action: () => unknown]): void {
    this.show("problem", text, way ? button(way[0], () => (this.close(), way[1]()), { class: "action" }) : null, []);
  }

  private show(kind: string, text: string, action: HTMLElement | null, offers: HTMLElement[]): void {
    const hadFocus = this.element.matches(":focus-within");
    const close = button(icon("close"), () => this.close(), { class: "action plain", "aria-label": "Close" });
    const more = offers.length > 0 && el("div", { class: "offers" }, offers);
    clearTimeout(this.timer);
    fill(this.element, el("div", { class: `toast ${kind}` }, el("p", { class: "saved" }, text), action, close, more));
    if (hadFocus) (action ?? close).focus();
  }

  private leaveLater(time: number): void {
    const isInUse = () => this.element.querySelector(".toast:is(:hover, :has(:focus-visible))");
    this.timer = window.setTimeout(() => (isInUse() ? this.leaveLater(time) : this.close()), time);
  }

  private close(): void {
    fill(this.element);
  }
}
