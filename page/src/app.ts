/** The frame: the box at the top, the people on one side, and one view on the other. */

import { Acting } from "./acting";
import { Api, messageOf, type Request } from "./api";
import { button, el, fill, isTyping, type Child } from "./dom";
import { keepingDrafts } from "./drafts";
import { currentPlace, HOME, recordPlace, REVIEW, TIDY, type Place } from "./navigation";
import type { Page } from "./page";
import { Box } from "./parts/box";
import { Dialogs } from "./parts/dialogs";
import { icon, type IconName } from "./parts/icons";
import { PeopleList } from "./parts/people";
import { loading, problem } from "./parts/states";
import { Toast } from "./parts/toast";
import type { Overview, Reply } from "./types";
import { cardView } from "./views/card";
import { changesView } from "./views/changes";
import { homeView } from "./views/home";
import { importView } from "./views/importing";
import { reviewView } from "./views/review";
import { welcomeView } from "./views/setup";
import { tidyView } from "./views/tidy";

const SHOWS_LOADING_AFTER_MS = 200;

export class App implements Page {
  readonly api: Api;
  readonly element = el("div", { class: "app", "data-view": "alone" });
  readonly dialogs = new Dialogs(this.element);
  overview!: Overview;

  private readonly toast = new Toast();
  private readonly acting = new Acting(this, this.toast);
  private readonly people = new PeopleList(this);
  private readonly view = el("section", { class: "view", "aria-label": "Notebook", tabindex: -1 });
  private readonly links = el("nav", { class: "links", "aria-label": "myfolks" });
  private readonly box = new Box(
    this,
    (words) => this.acting.send(words, true),
    (isOpen) => this.element.toggleAttribute("data-asking", isOpen),
  );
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
  }

  async go(place: Place, replaces = false): Promise<void> {
    recordPlace(place, replaces);
    await this.arrive();
  }

  /** Shows the place that the history is at. */
  async arrive(): Promise<void> {
    this.dialogs.closeAll();
    this.box.clear();
    await this.show(false);
    this.view.scrollTop = 0;
    if (this.box.hasWords) return;
    (this.view.querySelector<HTMLElement>("[data-first]") ?? this.view).focus({ preventScroll: true });
  }

  async refresh(): Promise<void> {
    const focused = this.focused();
    const name = focused?.closest<HTMLElement>("[data-focus]")?.dataset.focus;
    await Promise.all([this.show(true), this.box.refresh()]);
    if (focused && !focused.isConnected && !this.focused()) {
      const same = name && this.element.querySelector<HTMLElement>(`[data-focus="${name}"]`);
      (same || this.view).focus({ preventScroll: true });
    }
  }

  /** After time away, unless that would wipe what is being typed. */
  catchUp(): void {
    const fields = [...this.view.querySelectorAll("textarea")];
    const isBusy = fields.some((field) => field.value) || this.dialogs.isOpen || currentPlace().view === "import";
    if (!isBusy) void this.refresh();
  }

  act(words: string): Promise<Reply | null> {
    return this.acting.act(words);
  }

  follow(reply: Reply, words?: string): Promise<Reply | null> {
    return this.acting.follow(reply, words);
  }

  type(words: string): void {
    this.box.type(words);
  }

  onKey(event: KeyboardEvent): void {
    if (isTyping(event) || this.dialogs.isOpen || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === "/" && !isCommand) this.box.focus();
    else if (event.key === "z" && isCommand) this.toast.undo();
    else return;
    event.preventDefault();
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
    keepingDrafts(this.view, () => fill(this.view, [notice, content]));
    if (name !== "alone") this.showLinks(place);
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
        return importView(this);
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
