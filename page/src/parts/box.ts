/** The box that takes a name or any words. Typing only looks; Enter carries the words out. */

import type { Sent } from "../acting";
import { messageOf } from "../api";
import { button, el, fill, isSubmit, saved, stepFocus, UNREMEMBERED, type Child } from "../dom";
import { currentPlace, recordPlace } from "../navigation";
import type { Page } from "../page";
import type { Choice, Found, Reply } from "../types";
import { icon } from "./icons";
import { personRow } from "./people";
import { replyRows } from "./reply";

/** The words of each place in history that shows results. A reload forgets them. */
const asked = new Map<number, string>();

export class Box {
  readonly element: HTMLElement;
  readonly results = el("section", { class: "results", "aria-label": "Results", "aria-live": "polite", tabindex: -1 });
  private readonly input = el("input", {
    ...UNREMEMBERED,
    type: "search",
    enterkeyhint: "go",
    "aria-label": "A name, a question or something to remember",
    placeholder: "A name, a question or a note",
    oninput: () => this.refresh(),
    onkeydown: (event) => this.onKey(event),
  });
  /** Words that could not be sent, and whose place in the box was taken meanwhile. */
  private readonly unsent = el("div", { class: "unsent" });
  private shown: { words: string; found: Found } | null = null;
  private looking: Promise<void> | null = null;
  private wholeFor = "";

  constructor(
    private readonly page: Page,
    private readonly onOpen: (isOpen: boolean) => void,
  ) {
    const field = [icon("search"), this.input, el("kbd", { "aria-hidden": "true" }, "/")];
    this.element = el("div", { class: "box", role: "search" }, field, this.unsent);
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

  type(words: string, isWhole = false): void {
    [this.input.value, this.wholeFor] = [words, isWhole ? words : ""];
    this.focus();
    void this.refresh();
  }

  /** Gives the words in the box a place in history, so that Back returns to them. */
  keepPlace(): void {
    const place = currentPlace();
    if (!this.hasWords || asked.get(place.asked ?? 0) === this.input.value) return;
    const key = Math.random();
    asked.set(key, this.input.value);
    recordPlace({ ...place, asked: key }, false);
  }

  /** Shows the results that the history is at, if any. */
  arrive(): void {
    const words = asked.get(currentPlace().asked ?? 0);
    if (words) this.type(words, true);
    else this.clear();
  }

  /** One request at a time, and always for the latest words, so fast typing builds no queue. */
  refresh(): Promise<void> {
    if (!this.input.value) this.clear();
    else this.looking ??= this.look().finally(() => (this.looking = null));
    return this.looking ?? Promise.resolve();
  }

  private clear(): void {
    [this.input.value, this.wholeFor, this.shown] = ["", "", null];
    fill(this.results);
    this.onOpen(false);
  }

  private async look(): Promise<void> {
    for (let words = ""; this.input.value && words !== this.input.value;) {
      words = this.input.value;
      try {
        const found = await this.page.api.call("search", { words, is_whole: words === this.wholeFor });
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
    const { people, reply, has_more_people } = found;
    const rows = people.map((one) => personRow(one, () => this.open(one.id), true));
    if (has_more_people && words !== this.wholeFor)
      rows.push(button("Show everyone of this name", () => this.type(words, true), { class: "button quiet" }));
    // The keyboard may have moved into the results for earlier words.
    const focused = [...this.results.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
    const items = rows.map((row) => el("li", {}, row));
    this.shown = { words, found };
    fill(
      this.results,
      items.length > 0 && el("ul", { class: reply ? "matches" : "matches with-first" }, items),
      reply && this.answer(reply),
    );
    this.results.scrollTop = 0;
    this.onOpen(this.results.hasChildNodes());
    if (focused >= 0) (this.results.querySelectorAll("button")[focused] ?? this.input).focus();
  }

  /** A further page goes below the last. */
  private answer(reply: Reply, earlier: number[] = []): Child {
    const ids = [
      ...new Set([...earlier, ...(reply.asked_of ?? []), ...reply.rows.flatMap((row) => row.person_id ?? [])]),
    ];
    const more = async ({ command }: Choice) => {
      const next = await this.page.act(command);
      if (next) buttons.replaceWith(el("div", { class: "further" }, this.answer(next, ids)));
    };
    const choose = (choice: Choice) => (choice.command.is === "Page" ? more(choice) : this.carryOut(choice.command));
    const asTable = () => this.page.go({ view: "group", ids, column: "food" });
    const buttons = el(
      "div",
      { class: "buttons" },
      reply.choices.map((choice) => button(saved(choice.label), () => choose(choice))),
      ids.length > 1 && reply.kind !== "question" && button("As a table", asTable, { class: "button quiet" }),
    );
    return [replyRows(reply, (id) => this.open(id)), buttons];
  }

  private open(id: number): Promise<void> {
    return this.page.go({ view: "card", id });
  }

  private onKey(event: KeyboardEvent): void {
    if (isSubmit(event)) void this.enter();
    else if (event.key === "Escape") this.clear();
    else if (event.key === "ArrowDown") this.results.querySelector("button")?.focus();
    else return;
    event.preventDefault();
  }

  /** The box is emptied at once, so that the next words never run into these. */
  private async enter(): Promise<void> {
    const words = this.input.value;
    if (!words.trim()) return;
    const known = this.shown?.words === words ? this.shown.found : null;
    this.input.value = "";
    const found = known ?? (await this.page.api.call("search", { words }).catch(() => null));
    const first = found && !found.reply && found.people[0];
    if (first) await this.leaveFor(first.id);
    else if (found?.people.length && !this.hasWords) (this.type(words, true), this.keepPlace());
    else await this.carryOut(words, words);
  }

  private async carryOut(sent: Sent, words = this.input.value): Promise<void> {
    const { acting, toast } = this.page;
    if (typeof sent !== "string") this.input.value = "";
    try {
      let reply: Reply | null = await acting.send(sent);
      if (reply.needs_code || (reply.kind === "question" && this.hasWords)) reply = await acting.follow(reply, sent);
      if (!reply) return this.giveBack(words);
      const [only, ...others] = new Set(reply.rows.flatMap((row) => row.person_id ?? []));
      const isOfOne = only !== undefined && (reply.kind === "card" || reply.kind === "done") && others.length === 0;
      if (isOfOne && (reply.kind === "done" || reply.rows.every((row) => row.style !== "plain" || !row.text)))
        await this.leaveFor(only);
      else if (reply.kind !== "done") this.tell(words, reply);
      if (reply.kind === "done") this.focus();
    } catch (error) {
      toast.problem(messageOf(error));
      this.giveBack(words);
    }
  }

  private async leaveFor(id: number): Promise<void> {
    if (!this.hasWords) await this.open(id);
  }

  private tell(words: string, reply: Reply): void {
    if (this.hasWords) return this.giveBack(words);
    [this.input.value, this.wholeFor] = [words, words];
    this.show(words, { people: [], reply, has_more_people: false });
    this.keepPlace();
    if (!this.results.matches(":focus-within")) (this.focus(), this.input.select());
  }

  private giveBack(words: string): void {
    if (!this.hasWords) return this.type(words);
    const takeBack = () => (this.keepPlace(), chip.remove(), this.type(words));
    const chip = button(["Not done: ", saved(words)], takeBack, { class: "chip" });
    this.unsent.append(chip);
  }
}
