import { button, el, fill, stepFocus } from "../dom";
import { icon } from "./icons";

export type Item = [label: string, action: () => unknown];

/** A button that opens a short list of actions. */
export function menu(label: string, focusName: string, items: Item[], word = ""): HTMLElement {
  const list = el("div", { class: "menu", role: "menu", "aria-label": label, hidden: true });
  const setOpen = (isOpen: boolean) => {
    list.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  const close = () => {
    opener.focus();
    setOpen(false);
  };
  const open = () => {
    const entries = items.map(([text, action]) =>
      button(text, () => (close(), action()), {
        class: text.startsWith("Erase") ? "item grave" : "item",
        role: "menuitem",
        tabindex: -1,
      }),
    );
    fill(list, entries);
    setOpen(true);
    list.scrollIntoView({ block: "nearest" });
    entries[0]?.focus();
  };
  const opener = button(word || icon("more"), () => (list.hidden ? open() : close()), {
    class: word ? "button quiet" : "tool",
    "aria-label": label,
    "aria-haspopup": "menu",
    "aria-expanded": "false",
    "data-focus": focusName,
  });
  const holder: HTMLElement = el(
    "div",
    {
      class: "menu-holder",
      onkeydown: (event) => (event.key === "Escape" ? close() : stepFocus(event, [...list.querySelectorAll("button")])),
      // Safari gives a clicked button no focus, which would close the menu before the click.
      onmousedown: (event) => !list.hidden && event.preventDefault(),
      onfocusout: (event) => holder.contains(event.relatedTarget as Node) || setOpen(false),
    },
    opener,
    list,
  );
  return holder;
}
