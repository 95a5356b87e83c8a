/** Builds elements. A string is only ever set as text, so nothing that was saved can become markup. */

export type Child = Node | string | false | null | undefined | Child[];

type Handlers = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes = Handlers | Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes & Handlers = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

export function fill<Parent extends ParentNode>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...flat(children));
  return parent;
}

/** Someone's own words, kept apart from the direction of the text around them. */
export function saved(text: string, kind = ""): HTMLElement {
  return el("bdi", { class: `saved ${kind}` }, text);
}

export function button(
  label: Child,
  onclick: () => unknown,
  attributes: Attributes & Handlers = {},
): HTMLButtonElement {
  return el("button", { type: "button", class: "button", ...attributes, onclick }, label);
}

/** A field that the browser neither remembers nor sends to a spelling service. */
export const UNREMEMBERED = { autocomplete: "off", spellcheck: "false", autocapitalize: "off", dir: "auto" };

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function isTyping(event: KeyboardEvent): boolean {
  return event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
}

/** Enter that submits: not the one that ends a character in an input method, and not Shift+Enter. */
export function isSubmit(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing;
}

/** Moves the focus among these with the arrow keys, Home and End. */
export function stepFocus(event: KeyboardEvent, items: HTMLElement[]): void {
  const at = items.indexOf(event.target as HTMLElement);
  const next = items[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key] ?? -1];
  if (at < 0 || !next) return;
  event.preventDefault();
  next.focus();
}

function flat(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? flat(child) : child ? [child] : []));
}
