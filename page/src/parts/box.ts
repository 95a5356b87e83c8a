/** The box that takes a name or any words. Typing only looks; Enter carries the words out. */

import { messageOf } from "../api";
import { button, el, fill, isSubmit, saved, stepFocus, UNREMEMBERED } from "../dom";
import type { Page } from "../page";
import type { Found, Reply } from "../types";
import { icon } from "./icons";
import { personRow } from "./people";
import { replyRows } from "./reply";

export class Box {
  readonly element: HTMLElement;
  readonly results = el("section", { class: "results", "aria-label": "Results", "aria-live": "polite", tabindex: -1 });
  private readonly input = el("input", {
    ...UNREMEMBERED,
    type: "search",
    enterkeyhint: "go",
    "aria-label": "A name, a question or something to remember",
    placeholder: "A name, a question, or “remember …”",
    oninput: () => this.refresh(),
    onkeydown: (event) => this.onKey(event),
  });
  private shown: { words: string; found: Found } | null = null;
  private looking: Promise<void> | null = null;

  constructor(
    private readonly page: Page,
    private readonly send: (words: string) => Promise<Reply | null>,
    private readonly onOpen: (isOpen: boolean) => void,
  ) {
    this.element = el(
      "div",
      { class: "box", role: "search" },
      icon("search"),
      this.input,
      el("kbd", { "aria-hidden": "true" }, "/"),
    );
    this.results.addEventListener("keydown", (event) => {
      const items = [...this.results.querySelectorAll("button")];
      if (event.key === "Escape" || (event.key === "ArrowUp" && event.target === items[0])) this.focus();
      else stepFocus(event, items);
    });
  }

  get hasWords(): boolean {
    return this.input.value !== "";
  }

  focus(): void {
    this.input.focus();
  }

  type(words: string): void {
    this.input.value = words;
    this.focus();
    void this.refresh();
  }

  clear(): void {
    this.input.value = "";
    this.shown = null;
    fill(this.results);
    this.onOpen(false);
  }

  /** One request at a time, and always for the latest words, so fast typing builds no queue. */
  refresh(): Promise<void> {
    if (!this.input.value) this.clear();
    else this.looking ??= this.look().finally(() => (this.looking = null));
    return this.looking ?? Promise.resolve();
  }

  private async look(): Promise<void> {
    for (let words = ""; this.input.value && words !== this.input.value;) {
      words = this.input.value;
      try {
        const found = await this.page.api.call("search", { words });
        if (words === this.input.value) this.show(words, found);
      } catch (error) {
        if (words !== this.input.value) continue;
        this.shown = null;
        fill(this.results, el("p", { class: "problem" }, messageOf(error)));
        this.onOpen(true);
      }
    }
  }

  private show(words: string, found: Found): void {
    const { people, reply } = found;
    const open = (id: number) => this.page.go({ view: "card", id });
    const choices = reply?.choices.map((choice) => button(saved(choice.label), () => this.carryOut(choice.say))) ?? [];
    // The keyboard may have moved into the results for earlier words.
    const focused = [...this.results.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
    this.shown = { words, found };
    fill(
      this.results,
      people.length > 0 &&
        el(
          "ul",
          { class: reply ? "matches" : "matches with-first" },
          people.map((one) =>
            el(
              "li",
              {},
              personRow(one, () => open(one.id)),
            ),
          ),
        ),
      reply && [replyRows(reply, open), el("div", { class: "buttons" }, choices)],
    );
    this.onOpen(this.results.hasChildNodes());
    if (focused >= 0) (this.results.querySelectorAll("button")[focused] ?? this.input).focus();
  }

  private onKey(event: KeyboardEvent): void {
    if (isSubmit(event)) void this.enter();
    else if (event.key === "Escape") this.clear();
    else if (event.key === "ArrowDown") this.results.querySelector("button")?.focus();
    else return;
    event.preventDefault();
  }

  private async enter(): Promise<void> {
    const words = this.input.value;
    await this.looking;
    const found = this.shown?.words === words ? this.shown.found : null;
    const first = found && !found.reply && found.people[0];
    if (first) await this.page.go({ view: "card", id: first.id });
    else if (words.trim()) await this.carryOut(words);
  }

  private async carryOut(words: string): Promise<void> {
    const typed = this.input.value;
    const reply = await this.send(words);
    if (!reply) return;
    // The owner has gone on to other words, which stay.
    if (this.hasWords && this.input.value !== typed) return void (await this.page.follow(reply, words));
    const [only, second] = reply.people;
    if (reply.kind !== "done" && !reply.needs_code) {
      // A card's first row is its person. Any others are those it links to.
      if (reply.kind === "card" && only && reply.rows[0]?.person_id) return this.page.go({ view: "card", id: only.id });
      this.show(this.input.value, { people: [], reply });
      if (!this.results.matches(":focus-within")) this.focus();
      return;
    }
    this.clear();
    await this.page.follow(reply, words);
    if (only && !this.hasWords && (!second || reply.rows.filter((row) => row.person_id).length === 1))
      await this.page.go({ view: "card", id: only.id });
    this.focus();
  }
}
