/** The list of people. The server sends it a page at a time, as it is scrolled. */

import { messageOf } from "../api";
import { addPerson } from "../commands";
import { button, counted, el, fill, saved, stepFocus } from "../dom";
import { currentTag, recordTag } from "../navigation";
import type { Page } from "../page";
import type { Listed } from "../types";
import { addTags } from "../views/card-actions";
import { avatar } from "./avatar";
import { icon } from "./icons";

const MOST_PAGES_RELOADED = 5;

export function personRow(person: Listed, open: () => unknown, isToldApart = false): HTMLButtonElement {
  const words = el(
    "span",
    { class: "words" },
    saved(person.name, "name"),
    person.about && saved(person.about, "about"),
    isToldApart && person.mark && saved(person.mark, "about"),
  );
  return button([avatar(person), words], open, {
    class: "person",
    "data-id": person.id,
    "data-focus": `person-${person.id}`,
  });
}

export async function newPerson(page: Page): Promise<void> {
  let id: number | undefined;
  const send = async ([name = ""]: string[]) =>
    (id = (await page.acting.submit(addPerson(name.trim())))?.people[0]?.id);
  await page.dialogs.ask({
    title: "New person",
    fields: [{ label: "Name" }],
    submit: "Start a card",
    owner: "new",
    send,
  });
  if (id) await page.go({ view: "card", id });
}

export class PeopleList {
  readonly element: HTMLElement;
  private readonly title = el("h2");
  private readonly filter = el("select", { "aria-label": "Show only one tag", onchange: () => this.narrow() });
  private readonly list = el("ul", {
    onkeydown: (event) => stepFocus(event, this.rows()),
    onfocusin: (event) => this.rove(event.target),
  });
  private readonly more = button("Show more", () => this.extend(), { class: "button quiet", hidden: true });
  private readonly scroller = el("div", { class: "scroller" }, this.list, this.more);
  private readonly bar = el("div", { class: "buttons ticked" });
  /** Null unless people are being ticked. */
  private ticked: Set<number> | null = null;
  private pages = 1;
  private latest = 0;
  private marked: number | null = null;

  constructor(private readonly page: Page) {
    const add = button(icon("plus"), () => newPerson(page), {
      class: "tool",
      "aria-label": "New person",
      title: "New person",
    });
    const label = "Tick people";
    const tick = button(icon("check"), () => this.tick(this.ticked ? null : new Set()), {
      class: "tool",
      "aria-label": label,
      title: label,
    });
    const heading = el("div", { class: "heading" }, this.title, this.filter, tick, add);
    this.element = el("section", { class: "people", "aria-label": "People" }, heading, this.bar, this.scroller);
    new IntersectionObserver(([seen]) => seen?.isIntersecting && void this.extend()).observe(this.more);
  }

  async load(): Promise<void> {
    const [turn, { tags }, chosen] = [++this.latest, this.page.overview, currentTag()];
    const options = tags.map(({ name, id }) => el("option", { value: name, selected: id === chosen }, name));
    fill(this.filter, el("option", { value: "" }, "All tags"), options).hidden = tags.length === 0;
    const people: Listed[] = [];
    let total = Infinity;
    this.pages = Math.min(this.pages, MOST_PAGES_RELOADED);
    for (let count = 0; count < this.pages && people.length < total; count++) {
      const found = await this.page.api.call("people", { tag: this.filter.value, offset: people.length });
      people.push(...found.people);
      total = found.total;
    }
    if (turn !== this.latest) return;
    const focused = this.rows().find((row) => row.matches(":focus"))?.dataset.id;
    fill(this.list);
    this.append(people, total);
    this.rows()
      .find((row) => row.dataset.id === focused)
      ?.focus({ preventScroll: true });
  }

  mark(id: number | null): void {
    this.marked = id;
    for (const row of this.rows()) row.ariaCurrent = row.dataset.id === String(id) ? "true" : null;
    this.rove(this.list.querySelector("[aria-current]") ?? this.rows()[0]);
  }

  private async narrow(): Promise<void> {
    this.pages = 1;
    recordTag(this.page.overview.tags.find(({ name }) => name === this.filter.value)?.id ?? "");
    await this.load().catch((error) => fill(this.more, messageOf(error)));
    this.scroller.scrollTop = 0;
  }

  private async extend(): Promise<void> {
    const [turn, offset] = [this.latest, this.list.childElementCount];
    try {
      const found = await this.page.api.call("people", { tag: this.filter.value, offset });
      if (turn !== this.latest || offset !== this.list.childElementCount) return;
      this.pages++;
      this.append(found.people, found.total);
    } catch {
      fill(this.more, "The rest could not be read. Try again");
    }
  }

  private append(people: Listed[], total: number): void {
    this.list.append(
      ...people.map((one) =>
        el(
          "li",
          {},
          personRow(one, () => this.choose(one.id)),
        ),
      ),
    );
    fill(this.title, counted(total, "person", "people"));
    fill(this.more, "Show more").hidden = this.list.childElementCount >= total;
    this.mark(this.marked);
    this.tick(this.ticked);
  }

  private choose(id: number): void {
    if (!this.ticked) return void this.page.go({ view: "card", id });
    if (!this.ticked.delete(id)) this.ticked.add(id);
    this.tick(this.ticked);
  }

  private tick(ticked: Set<number> | null): void {
    const [ids, tag] = [[...(ticked ?? [])], this.filter.value ? currentTag() : ""];
    const table = (more: { ids: number[]; tag?: string }) => () =>
      this.page.go({ view: "group", column: "food", ...more });
    const small = { class: "button quiet", disabled: !!ticked && ids.length === 0 };
    this.ticked = ticked;
    for (const row of this.rows()) row.ariaPressed = ticked && String(ticked.has(Number(row.dataset.id)));
    fill(
      this.bar,
      ticked && el("span", { class: "muted" }, `${ids.length} ticked`),
      (ticked || tag) && button([icon("table"), "As a table"], table(ticked ? { ids } : { ids: [], tag }), small),
      ticked && button("Tag…", () => addTags(this.page, ids), small),
    );
  }

  /** The whole list is one stop for Tab, and the arrow keys move within it. */
  private rove(current: EventTarget | null | undefined): void {
    for (const row of this.rows()) row.tabIndex = row === current ? 0 : -1;
  }

  private rows(): HTMLButtonElement[] {
    return [...this.list.querySelectorAll("button")];
  }
}
