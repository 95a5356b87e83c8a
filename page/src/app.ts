/** The frame: the box at the top, the people on one side, and one view on the other. */

import { Acting } from "./acting";
import { Api, messageOf, type Request } from "./api";
import { button, el, fill, isTyping, type Child } from "./dom";
import { Drafts } from "./drafts";
import { dropped } from "./files";
import { currentPlace, HOME, recordPlace, REVIEW, TIDY, type Place } from "./navigation";
import type { Page } from "./page";
import { Box } from "./parts/box";
import { Dialogs } from "./parts/dialogs";
import { icon, type IconName } from "./parts/icons";
import { PeopleList } from "./parts/people";
import { loading, problem } from "./parts/states";
import { Toast } from "./parts/toast";
import { Pointer } from "./pointer";
import type { Command, Overview, Reply } from "./types";
import { cardView } from "./views/card";
import { changesView } from "./views/changes";
import { groupView } from "./views/group";
import { homeView } from "./views/home";
import { Importer } from "./views/importing";
import { reviewView } from "./views/review";
import { welcomeView } from "./views/setup";
import { tidyView } from "./views/tidy";

const SHOWS_LOADING_AFTER_MS = 200;

export class App implements Page {
  readonly api: Api;
  readonly element = el("div", { class: "app", "data-view": "alone" });
  readonly dialogs = new Dialogs(this.element);
  overview!: Overview;

  readonly toast = new Toast();
  readonly acting: Acting = new Acting(this, this.toast, () => this.pointer.afterRedraw());

  private readonly view = el("section", { class: "view", "aria-label": "Notebook", tabindex: -1 });
  readonly drafts = new Drafts(this.view);
  private readonly pointer = new Pointer(this.element);
  private readonly people = new PeopleList(this);
  private readonly importer = new Importer(this);
  private readonly links = el("nav", { class: "links", "aria-label": "myfolks" });
  private readonly box = new Box(this, (isOpen) => this.element.toggleAttribute("data-asking", isOpen));
  private latest = 0;

  constructor(request: Request, restart: () => void) {
    this.api = new Api(request, restart);
    const brand = button([icon("people"), el("span", {}, "myfolks")], () => this.go(HOME), {
      class: "brand",
      "aria-label": "myfolks, start",
    });
    fill(
      this.element,
      el("div", { class: "top" }, brand, this.box.element, this.links),
      el("div", { class: "panes" }, this.people.element, this.box.results, this.view),
      this.toast.element,
    );
    this.takeDrops();
  }

  async go(place: Place, replaces = false): Promise<void> {
    if (!replaces) this.box.keepPlace();
    recordPlace({ ...place, asked: undefined }, replaces);
    await this.arrive(replaces);
  }

  /** Shows the place that the history is at. */
  async arrive(keepsScroll = false): Promise<void> {
    this.dialogs.closeAll();
    this.box.arrive();
    await this.show(false);
    this.pointer.afterRedraw();
    if (!keepsScroll) this.view.scrollTop = 0;
    if (this.box.hasWords || this.view.matches(":has(:focus)")) return;
    (this.view.querySelector<HTMLElement>("[data-first]") ?? this.view).focus({ preventScroll: true });
  }

  async refresh(): Promise<void> {
    await Promise.all([this.show(true), this.box.refresh()]);
  }

  /** After time away, in which another surface may have changed something. */
  catchUp(): void {
    if (!this.dialogs.isOpen && currentPlace().view !== "import") void this.refresh();
  }

  act(command: Command): Promise<Reply | null> {
    return this.acting.act(command);
  }

  type(words: string): void {
    this.box.type(words);
  }

  onKey(event: KeyboardEvent): void {
    if (this.dialogs.isOpen || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    // In a field with words in it, Ctrl+Z is the field's own.
    const hasWords = isTyping(event) && (event.target as HTMLInputElement).value !== "";
    if (event.key === "/" && !isCommand && !isTyping(event)) this.box.focus();
    else if (event.key.toLowerCase() === "z" && isCommand && !hasWords) this.acting.step(!event.shiftKey);
    else return;
    event.preventDefault();
  }

  private takeDrops(): void {
    const hasFiles = (event: DragEvent) =>
      event.dataTransfer?.types.includes("Files") && (event.preventDefault(), true);
    const mark = (isOver: boolean) => (event: DragEvent) =>
      hasFiles(event) && this.element.toggleAttribute("data-dropping", isOver);
    this.element.addEventListener("dragover", mark(true));
    this.element.addEventListener("dragleave", mark(false));
    this.element.addEventListener("drop", async (event) => {
      mark(false)(event);
      if (!hasFiles(event) || !this.overview?.has_vault) return;
      const [picked] = await Promise.all([dropped(event.dataTransfer!), this.go({ view: "import" })]);
      await this.importer.take(picked);
    });
  }

  private async show(afresh: boolean): Promise<void> {
    const [turn, place] = [++this.latest, currentPlace()];
    const timer =
      afresh && this.view.hasChildNodes()
        ? 0
        : setTimeout(() => turn === this.latest && fill(this.view, loading()), SHOWS_LOADING_AFTER_MS);
    let [name, content]: [string, Child] = ["alone", null];
    try {
      if (afresh || !this.overview) this.overview = await this.api.call("overview", {});
      if (this.overview.has_vault) {
        name = place.view;
        [content] = await Promise.all([this.contentOf(place), afresh && this.people.load()]);
      } else content = welcomeView(this);
    } catch (error) {
      const isCard = name === "card";
      content = problem(
        messageOf(error),
        isCard ? ["See everyone", () => this.go(HOME)] : ["Try again", () => this.refresh()],
      );
    }
    clearTimeout(timer);
    if (turn !== this.latest) return;
    this.element.dataset.view = name;
    this.people.mark(place.view === "card" ? place.id : null);
    const conflict = name !== "alone" && this.overview.conflict;
    const notice = conflict ? el("div", { class: "notice", role: "note" }, el("p", {}, conflict)) : null;
    this.keepingFocus(afresh, () => {
      this.drafts.keepThrough(() => fill(this.view, [notice, content]));
      if (name !== "alone") this.showLinks(place);
    });
  }

  /** The focus goes back to the same thing or, if that has gone, to what has taken its place. */
  private keepingFocus(isWanted: boolean, redraw: () => void): void {
    const all = () => [...this.element.querySelectorAll<HTMLElement>(":is(.view, .links) [data-focus]")];
    const [before, held] = [all(), this.focused()?.closest<HTMLElement>(".view, [data-focus]")];
    redraw();
    if (!isWanted || !held || held.isConnected) return;
    const [now, at] = [all(), before.indexOf(held)];
    const same = now.find((one) => one.dataset.focus === held.dataset.focus);
    (same ?? now[Math.min(at, now.length - 1)] ?? this.view).focus({ preventScroll: true });
  }

  private contentOf(place: Place): Promise<Child> | Child {
    switch (place.view) {
      case "card":
        return cardView(this, place.id, place.pages ?? 1);
      case "changes":
        return changesView(this, place.page);
      case "review":
        return reviewView(this, place.at);
      case "tidy":
        return tidyView(this, place.kind, place.page);
      case "import":
        return this.importer.view();
      case "group":
        return groupView(this, place);
      default:
        return homeView(this);
    }
  }

  private showLinks(current: Place): void {
    const link = (label: string, picture: IconName, place: Place, count = 0) =>
      button(
        [
          icon(picture),
          el("span", { class: "word" }, label),
          count > 0 && el("span", { class: "count" }, count.toLocaleString("en")),
        ],
        () => this.go(place),
        {
          class: "link",
          "data-focus": place.view,
          "aria-current": place.view === current.view && "page",
        },
      );
    const { review } = this.overview;
    fill(
      this.links,
      link("Today", "sun", HOME),
      (review > 0 || current.view === "review") && link("Review", "pair", REVIEW, review),
      link("Tidy", "broom", TIDY),
      link("Import", "tray", { view: "import" }),
      link("Changes", "clock", { view: "changes", page: 1 }),
    );
  }

  private focused(): Element | null {
    return (this.element.getRootNode() as ShadowRoot).activeElement;
  }
}
