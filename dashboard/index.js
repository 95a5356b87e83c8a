// Built in page/ by `npm run build`. Change the source there, and not this file.
"use strict";
(() => {
  // src/api.ts
  var UNREACHABLE = "myfolks is not answering. Check that it is still running, then try again.";
  var Api = class {
    constructor(request2, onOtherNotebook) {
      this.request = request2;
      this.onOtherNotebook = onOtherNotebook;
    }
    request;
    onOtherNotebook;
    notebook;
    /** Rejects with an error whose message is for the owner. */
    async call(route, body) {
      const answer = await this.request(`/${route}`, { ...body, notebook: this.notebook }).catch(
        () => null
      );
      if (!answer?.ok) {
        if (answer?.is_stale) this.onOtherNotebook();
        throw new Error(answer?.error ?? UNREACHABLE);
      }
      this.notebook = answer.notebook;
      return answer.data;
    }
  };
  function messageOf(error) {
    return error instanceof Error ? error.message : UNREACHABLE;
  }

  // src/dom.ts
  function el(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name.slice(2), value);
      else if (value !== void 0 && value !== false) element.setAttribute(name, value === true ? "" : String(value));
    }
    return fill(element, children);
  }
  function fill(parent, ...children) {
    parent.replaceChildren(...flat(children));
    return parent;
  }
  function saved(text, kind = "") {
    return el("bdi", { class: `saved ${kind}` }, text);
  }
  function button(label, onclick, attributes = {}) {
    return el("button", { type: "button", class: "button", ...attributes, onclick }, label);
  }
  function buttonInList(label, act, attributes = {}) {
    return el(
      "button",
      {
        type: "button",
        class: "button",
        ...attributes,
        onclick: (event) => event.detail < 2 && act(),
        onkeydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault()
      },
      label
    );
  }
  var UNREMEMBERED = { autocomplete: "off", spellcheck: "false", autocapitalize: "off", dir: "auto" };
  function counted(count, one, many = `${one}s`) {
    return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
  }
  function isTyping(event) {
    return event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  }
  function isSubmit(event) {
    return event.key === "Enter" && !event.shiftKey && !event.isComposing;
  }
  function stepFocus(event, items) {
    const at = items.indexOf(event.target);
    const next = items[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key] ?? -1];
    if (at < 0 || !next) return;
    event.preventDefault();
    next.focus();
  }
  function flat(children) {
    return children.flatMap((child) => Array.isArray(child) ? flat(child) : child ? [child] : []);
  }

  // src/navigation.ts
  var HOME = { view: "home" };
  var REVIEW = { view: "review", at: 0 };
  var TIDY = { view: "tidy", kind: null, page: 1 };
  function currentPlace() {
    return history.state?.myfolks ?? HOME;
  }
  function recordPlace(place, replaces) {
    const isSame = JSON.stringify(place) === JSON.stringify(currentPlace());
    history[replaces || isSame ? "replaceState" : "pushState"]({ ...history.state, myfolks: place }, "");
  }

  // src/parts/avatar.ts
  var GOLDEN_ANGLE = 137.5;
  function avatar(person, size = "") {
    const letters = [...person.name.matchAll(/(?<![^\s(])\p{L}/gu)].map((match) => match[0]);
    const isCased = letters.every((letter) => letter.toUpperCase() !== letter.toLowerCase());
    const initials = (letters[0] ?? "\xB7") + (isCased && letters.length > 1 ? letters.at(-1) : "");
    const element = el("span", {
      class: `avatar ${size}`,
      "aria-hidden": "true",
      "data-initials": initials.toUpperCase()
    });
    element.style.setProperty("--hue", String(Math.round(person.id * GOLDEN_ANGLE) % 360));
    return element;
  }

  // src/parts/reply.ts
  function replyRows(reply, open) {
    const whole = el("div", { class: "reply" });
    let holder = whole;
    for (const row3 of reply.rows) {
      if (row3.person_id !== null) holder = whole.appendChild(el("div", { class: "quoted" }));
      else if (!row3.text || row3.style === "hint") holder = whole;
      if (row3.text) holder.append(el("div", { class: `row ${row3.style}` }, content(row3, open)));
    }
    return whole;
  }
  function content(row3, open) {
    const id = row3.person_id;
    if (id === null) return saved(row3.text);
    const name = [avatar({ id, name: row3.text }, "small"), saved(row3.text, "name")];
    const note = row3.aside.trim().slice(1, -1);
    return [
      open ? button(name, () => open(id), { class: "who" }) : el("span", { class: "who" }, name),
      note && saved(note, "note")
    ];
  }

  // src/acting.ts
  function completed(words, values) {
    return words.replace(/\{(\w+)\}/g, (_, blank) => values[blank] ?? "");
  }
  var Acting = class {
    constructor(page, toast) {
      this.page = page;
      this.toast = toast;
    }
    page;
    toast;
    onTheirWay = /* @__PURE__ */ new Set();
    async act(words) {
      const reply = await this.send(words);
      return reply && this.follow(reply, words);
    }
    /** Null if it failed, or if a double click sent it while the first was on its way. */
    async send(words, autosave = false) {
      if (this.onTheirWay.has(words)) return null;
      this.onTheirWay.add(words);
      try {
        return await this.page.api.call("say", { words, autosave });
      } catch (error) {
        this.toast.problem(messageOf(error));
        return null;
      } finally {
        this.onTheirWay.delete(words);
      }
    }
    async follow(reply, words = "") {
      if (reply.needs_code) return this.withCode(reply, words);
      if (reply.kind === "question") {
        const choice = await this.page.dialogs.choose(replyRows(reply), reply.choices);
        return choice && this.act(choice.say);
      }
      if (reply.kind === "done" || reply.kind === "error" || reply.kind === "nothing") await this.page.refresh();
      if (reply.kind === "done") this.announce(reply);
      else if (reply.kind === "error" || reply.kind === "nothing") this.toast.problem(reply.text);
      return reply.kind === "error" || reply.kind === "nothing" ? null : reply;
    }
    announce(reply) {
      const lead = reply.rows[0]?.text ?? "Done.";
      const undo = reply.undo ?? null;
      const text = undo ? lead : reply.rows.filter((row3) => row3.style === "plain" || row3.style === "hint").map((row3) => row3.text).filter(Boolean).join("\n");
      const { say } = this.page.overview;
      const views = /* @__PURE__ */ new Map([
        [say.review, REVIEW],
        [say.review_proposals, REVIEW],
        [say.tidy, TIDY]
      ]);
      const offers = reply.choices.filter((choice) => views.get(choice.say)?.view !== currentPlace().view);
      this.toast.done(text, undo, offers, (choice) => {
        const place = views.get(choice.say);
        return place ? this.page.go(place) : this.act(choice.say);
      });
    }
    async withCode(reply, words) {
      let result = null;
      await this.page.dialogs.ask({
        title: "Erase for good",
        intro: el("p", {}, reply.text),
        fields: [{ label: "Recovery code", isSecret: true }],
        submit: "Erase",
        isGrave: true,
        check: async ([code]) => {
          const answer = await this.page.api.call("say", { words, code: code ?? "" });
          if (answer.kind === "error") throw new Error(answer.text);
          result = answer;
        }
      });
      return result && this.follow(result);
    }
  };

  // src/drafts.ts
  function keepingDrafts(view, redraw) {
    const before = new Map(fieldsOf(view).map((field) => [field.dataset.draft, field]));
    redraw();
    const homeless = [...before.values()].filter((old) => old.dataset.was !== void 0 && !reopen(view, old));
    for (const field of fieldsOf(view)) {
      const old = before.get(field.dataset.draft);
      if (!old) continue;
      field.value = old.value;
      if (old.selectionStart !== null) field.setSelectionRange(old.selectionStart, old.selectionEnd);
      if ("checked" in field && "checked" in old) field.checked = old.checked;
    }
    for (const old of homeless) if (old.value !== old.dataset.was) rescue(view, old);
  }
  function reopen(view, old) {
    const row3 = view.querySelector(`[data-edits="${old.dataset.draft}"]`);
    return !!row3 && row3.querySelector(".text")?.textContent === old.dataset.was && row3.dispatchEvent(new Event("reopen"));
  }
  function rescue(view, old) {
    const field = view.querySelector(`[data-draft="line-${old.dataset.card}"]`);
    const isPrivate = view.querySelector(`[data-draft="private-${old.dataset.card}"]`);
    if (field) field.value = [old.value, field.value].filter(Boolean).join("\n");
    if (isPrivate && old.dataset.visibility !== "ordinary") isPrivate.checked = true;
  }
  function fieldsOf(view) {
    return [...view.querySelectorAll("[data-draft]")];
  }

  // src/parts/icons.ts
  var PATHS = {
    people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20c.3-3.7 2.8-6 6.5-6s6.2 2.3 6.5 6M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5c2 .8 3.3 2.7 3.5 5.5",
    search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13ZM15.5 15.5 20 20",
    tray: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 16v4h16v-4",
    clock: "M12 20.5a8.5 8.5 0 1 0 0-17 8.5 8.5 0 0 0 0 17ZM12 7.5V12l3 2",
    pair: "M4 4h11v11H4ZM9 15v5h11V9h-5",
    broom: "M20 4l-7.5 7.5M10 9.5l4.5 4.5c-.5 3-2 5-4 6.5L3.5 13.5c2.5-.5 4.5-2 6.5-4ZM7 17l2.5-2.5",
    edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
    more: "M5 12h.01M12 12h.01M19 12h.01",
    plus: "M12 5v14M5 12h14",
    close: "M6 6l12 12M18 6 6 18",
    back: "M14.5 5.5 8 12l6.5 6.5",
    lock: "M5.5 11h13v9h-13ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
    check: "M5 12.5l4.5 4.5L19 7.5"
  };
  var SVG = "http://www.w3.org/2000/svg";
  function icon(name) {
    const [picture, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
    picture.setAttribute("viewBox", "0 0 24 24");
    picture.setAttribute("aria-hidden", "true");
    picture.setAttribute("class", `icon icon-${name}`);
    path.setAttribute("d", PATHS[name]);
    picture.append(path);
    return picture;
  }

  // src/parts/people.ts
  var MOST_PAGES_RELOADED = 5;
  function personRow(person, open) {
    const words = el(
      "span",
      { class: "words" },
      saved(person.name, "name"),
      person.about && saved(person.about, "about")
    );
    return button([avatar(person), words], open, {
      class: "person",
      "data-id": person.id,
      "data-focus": `person-${person.id}`
    });
  }
  async function newPerson(page) {
    const values = await page.dialogs.ask({ title: "New person", fields: [{ label: "Name" }], submit: "Start a card" });
    const id = values && (await page.act(completed(page.overview.say.new_person, { name: values[0] })))?.people[0]?.id;
    if (id) await page.go({ view: "card", id });
  }
  var PeopleList = class {
    constructor(page) {
      this.page = page;
      const add = button(icon("plus"), () => newPerson(page), {
        class: "tool",
        "aria-label": "New person",
        title: "New person"
      });
      const heading = el("div", { class: "heading" }, this.title, this.filter, add);
      this.element = el("section", { class: "people", "aria-label": "People" }, heading, this.scroller);
      new IntersectionObserver(([seen]) => seen?.isIntersecting && void this.extend()).observe(this.more);
    }
    page;
    element;
    title = el("h2");
    filter = el("select", { "aria-label": "Show only one tag", onchange: () => this.narrow() });
    list = el("ul", {
      onkeydown: (event) => stepFocus(event, this.rows()),
      onfocusin: (event) => this.rove(event.target)
    });
    more = button("Show more", () => this.extend(), { class: "button quiet", hidden: true });
    scroller = el("div", { class: "scroller" }, this.list, this.more);
    pages = 1;
    latest = 0;
    marked = null;
    async load() {
      const [turn, { tags }, chosen] = [++this.latest, this.page.overview, this.filter.value];
      const options = tags.map(({ name }) => el("option", { value: name, selected: name === chosen }, name));
      fill(this.filter, el("option", { value: "" }, "All tags"), options).hidden = tags.length === 0;
      const people = [];
      let total = Infinity;
      this.pages = Math.min(this.pages, MOST_PAGES_RELOADED);
      for (let count = 0; count < this.pages && people.length < total; count++) {
        const found = await this.page.api.call("people", { tag: this.filter.value, offset: people.length });
        people.push(...found.people);
        total = found.total;
      }
      if (turn !== this.latest) return;
      fill(this.list);
      this.append(people, total);
    }
    mark(id) {
      this.marked = id;
      for (const row3 of this.rows()) row3.ariaCurrent = row3.dataset.id === String(id) ? "true" : null;
      this.rove(this.list.querySelector("[aria-current]") ?? this.rows()[0]);
    }
    async narrow() {
      this.pages = 1;
      await this.load().catch((error) => fill(this.more, messageOf(error)));
      this.scroller.scrollTop = 0;
    }
    async extend() {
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
    append(people, total) {
      this.list.append(
        ...people.map(
          (one) => el(
            "li",
            {},
            personRow(one, () => this.page.go({ view: "card", id: one.id }))
          )
        )
      );
      fill(this.title, counted(total, "person", "people"));
      fill(this.more, "Show more").hidden = this.list.childElementCount >= total;
      this.mark(this.marked);
    }
    /** The whole list is one stop for Tab, and the arrow keys move within it. */
    rove(current) {
      for (const row3 of this.rows()) row3.tabIndex = row3 === current ? 0 : -1;
    }
    rows() {
      return [...this.list.querySelectorAll("button")];
    }
  };

  // src/parts/box.ts
  var Box = class {
    constructor(page, send2, onOpen) {
      this.page = page;
      this.send = send2;
      this.onOpen = onOpen;
      this.element = el(
        "div",
        { class: "box", role: "search" },
        icon("search"),
        this.input,
        el("kbd", { "aria-hidden": "true" }, "/")
      );
      this.results.addEventListener("keydown", (event) => {
        const items = [...this.results.querySelectorAll("button")];
        if (event.key === "Escape" || event.key === "ArrowUp" && event.target === items[0]) this.focus();
        else stepFocus(event, items);
      });
    }
    page;
    send;
    onOpen;
    element;
    results = el("section", { class: "results", "aria-label": "Results", "aria-live": "polite", tabindex: -1 });
    input = el("input", {
      ...UNREMEMBERED,
      type: "search",
      enterkeyhint: "go",
      "aria-label": "A name, a question or something to remember",
      placeholder: "A name, a question, or \u201Cremember \u2026\u201D",
      oninput: () => this.refresh(),
      onkeydown: (event) => this.onKey(event)
    });
    shown = null;
    looking = null;
    get hasWords() {
      return this.input.value !== "";
    }
    focus() {
      this.input.focus();
    }
    type(words) {
      this.input.value = words;
      this.focus();
      void this.refresh();
    }
    clear() {
      this.input.value = "";
      this.shown = null;
      fill(this.results);
      this.onOpen(false);
    }
    /** One request at a time, and always for the latest words, so fast typing builds no queue. */
    refresh() {
      if (!this.input.value) this.clear();
      else this.looking ??= this.look().finally(() => this.looking = null);
      return this.looking ?? Promise.resolve();
    }
    async look() {
      for (let words = ""; this.input.value && words !== this.input.value; ) {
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
    show(words, found) {
      const { people, reply } = found;
      const open = (id) => this.page.go({ view: "card", id });
      const choices = reply?.choices.map((choice) => button(saved(choice.label), () => this.carryOut(choice.say))) ?? [];
      const focused = [...this.results.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
      this.shown = { words, found };
      fill(
        this.results,
        people.length > 0 && el(
          "ul",
          { class: reply ? "matches" : "matches with-first" },
          people.map(
            (one) => el(
              "li",
              {},
              personRow(one, () => open(one.id))
            )
          )
        ),
        reply && [replyRows(reply, open), el("div", { class: "buttons" }, choices)]
      );
      this.onOpen(this.results.hasChildNodes());
      if (focused >= 0) (this.results.querySelectorAll("button")[focused] ?? this.input).focus();
    }
    onKey(event) {
      if (isSubmit(event)) void this.enter();
      else if (event.key === "Escape") this.clear();
      else if (event.key === "ArrowDown") this.results.querySelector("button")?.focus();
      else return;
      event.preventDefault();
    }
    async enter() {
      const words = this.input.value;
      await this.looking;
      const found = this.shown?.words === words ? this.shown.found : null;
      const first = found && !found.reply && found.people[0];
      if (first) await this.page.go({ view: "card", id: first.id });
      else if (words.trim()) await this.carryOut(words);
    }
    async carryOut(words) {
      const typed = this.input.value;
      const reply = await this.send(words);
      if (!reply) return;
      if (this.hasWords && this.input.value !== typed) return void await this.page.follow(reply, words);
      const [only, second] = reply.people;
      if (reply.kind !== "done" && !reply.needs_code) {
        if (reply.kind === "card" && only && reply.rows[0]?.person_id) return this.page.go({ view: "card", id: only.id });
        this.show(this.input.value, { people: [], reply });
        if (!this.results.matches(":focus-within")) this.focus();
        return;
      }
      this.clear();
      await this.page.follow(reply, words);
      if (only && !this.hasWords && (!second || reply.rows.filter((row3) => row3.person_id).length === 1))
        await this.page.go({ view: "card", id: only.id });
      this.focus();
    }
  };

  // src/parts/dialogs.ts
  var Dialogs = class {
    constructor(parent) {
      this.parent = parent;
    }
    parent;
    get isOpen() {
      return this.parent.querySelector("dialog") !== null;
    }
    closeAll() {
      for (const dialog of this.parent.querySelectorAll("dialog")) if (!dialog.dataset.stays) dialog.close();
    }
    /** Resolves to what `finish` was given, or to null if it was dismissed. One that `stays` cannot be. */
    open(label, content2, stays = false) {
      return new Promise((resolve) => {
        let [result, isFinished] = [null, false];
        const dialog = el("dialog", { "aria-label": label, "data-stays": stays && "yes" });
        dialog.addEventListener("close", () => {
          if (stays && !isFinished) return dialog.showModal();
          dialog.remove();
          resolve(result);
        });
        const finish = (value) => {
          [result, isFinished] = [value, true];
          dialog.close();
        };
        this.parent.append(fill(dialog, content2(finish)));
        dialog.showModal();
      });
    }
    /** The focus starts on Cancel, so that a second Enter picks nothing. */
    choose(question, choices) {
      return this.open("A question", (finish) => [
        question,
        el(
          "div",
          { class: choices.length > 1 ? "buttons stacked" : "buttons end" },
          choices.map(
            (choice) => button(saved(choice.label), () => finish(choice), {
              class: choices.length > 1 ? "button" : "button primary"
            })
          ),
          button("Cancel", () => finish(null), { class: "button quiet", autofocus: true })
        )
      ]);
    }
    ask(form) {
      return this.open(form.title, (finish) => {
        const inputs = form.fields.map(
          (field) => el("input", {
            ...UNREMEMBERED,
            class: field.isSecret ? "secret" : "",
            value: field.value,
            placeholder: field.hint,
            required: !field.isOptional
          })
        );
        const problem2 = el("p", { class: "problem", role: "alert" });
        const submit2 = el("button", { class: form.isGrave ? "button grave" : "button primary" }, form.submit);
        const onsubmit = async (event) => {
          event.preventDefault();
          const values = inputs.map((input) => input.value);
          submit2.disabled = true;
          try {
            await form.check?.(values);
            finish(values);
          } catch (error) {
            fill(problem2, messageOf(error));
            inputs[0]?.focus();
          }
          submit2.disabled = false;
        };
        queueMicrotask(() => inputs[0]?.select());
        return el(
          "form",
          { onsubmit },
          el("h2", {}, form.title),
          form.intro,
          inputs.map((input, at) => el("label", { class: "field" }, form.fields[at]?.label, input)),
          problem2,
          el(
            "div",
            { class: "buttons end" },
            submit2,
            button("Cancel", () => finish(null), { class: "button quiet" })
          )
        );
      });
    }
  };
  function copyButton(text) {
    const copy = async () => {
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false
      );
      fill(element, copied ? "Copied" : "Select the text to copy it");
    };
    const element = button("Copy", copy, { "aria-live": "polite" });
    return element;
  }

  // src/parts/states.ts
  function loading() {
    return el("p", { class: "loading", role: "status" }, "Loading\u2026");
  }
  function empty(picture, title, text, ...actions) {
    return el(
      "div",
      { class: "state" },
      icon(picture),
      el("h2", {}, title),
      el("p", {}, text),
      el("div", { class: "buttons" }, actions)
    );
  }
  function problem(text, [label, action]) {
    return el(
      "div",
      { class: "state", role: "alert" },
      el("h2", {}, "That could not be shown"),
      el("p", { class: "saved" }, text),
      el("div", { class: "buttons" }, button(label, action, { class: "button primary" }))
    );
  }
  function panel(title, action, ...content2) {
    return el("section", { class: "panel" }, el("div", { class: "heading" }, el("h3", {}, title), action), content2);
  }

  // src/parts/toast.ts
  var Toast = class {
    element = el("div", { class: "toasts", role: "status" });
    undoButton = null;
    done(text, undo, offers, choose) {
      const buttonFor = (choice) => button(saved(choice.label), () => choose(choice), { class: "action", "data-focus": choice === undo && "undo" });
      const undoButton = undo && buttonFor(undo);
      this.show("", text, undoButton, offers.slice(0, 4).map(buttonFor));
      this.undoButton = undoButton;
    }
    problem(text) {
      this.show("problem", text, null, []);
    }
    undo() {
      this.undoButton?.click();
    }
    show(kind, text, undo, offers) {
      const hadFocus = this.element.matches(":focus-within");
      const close = button(icon("close"), () => this.close(), { class: "action plain", "aria-label": "Close" });
      const more = offers.length > 0 && el("div", { class: "offers" }, offers);
      fill(this.element, el("div", { class: `toast ${kind}` }, el("p", { class: "saved" }, text), undo, close, more));
      this.undoButton = null;
      if (hadFocus) (undo ?? close).focus();
    }
    close() {
      fill(this.element);
      this.undoButton = null;
    }
  };

  // src/parts/menu.ts
  function menu(label, focusName, items) {
    const list = el("div", { class: "menu", role: "menu", "aria-label": label, hidden: true });
    const setOpen = (isOpen) => {
      list.hidden = !isOpen;
      opener.setAttribute("aria-expanded", String(isOpen));
    };
    const close = () => {
      opener.focus();
      setOpen(false);
    };
    const open = () => {
      const entries = items.map(
        ([text, action]) => button(text, () => (close(), action()), { class: "item", role: "menuitem", tabindex: -1 })
      );
      fill(list, entries);
      setOpen(true);
      list.scrollIntoView({ block: "nearest" });
      entries[0]?.focus();
    };
    const opener = button(icon("more"), () => list.hidden ? open() : close(), {
      class: "tool",
      "aria-label": label,
      "aria-haspopup": "menu",
      "aria-expanded": "false",
      "data-focus": focusName
    });
    const holder = el(
      "div",
      {
        class: "menu-holder",
        onkeydown: (event) => event.key === "Escape" ? close() : stepFocus(event, [...list.querySelectorAll("button")]),
        // Safari gives a clicked button no focus, which would close the menu before the click.
        onmousedown: (event) => !list.hidden && event.preventDefault(),
        onfocusout: (event) => holder.contains(event.relatedTarget) || setOpen(false)
      },
      opener,
      list
    );
    return holder;
  }

  // src/views/card-actions.ts
  async function addWords(page, title, label, opening, value) {
    const values = await page.dialogs.ask({ title, fields: [{ label, value }], submit: "Save" });
    if (values) await page.act(opening + values[0]);
  }
  async function addLink(page, card) {
    const values = await page.dialogs.ask({
      title: "Link someone",
      intro: el("p", { class: "muted" }, "Who are they to ", saved(card.name), "? A new name gets a card of its own."),
      fields: [{ label: "Relation", hint: "sister, son, dog, friend" }, { label: "Name" }],
      submit: "Link"
    });
    if (values) await page.act(completed(card.say.link, { relation: values[0], name: values[1] }));
  }
  async function mergeWith(page, card) {
    const values = await page.dialogs.ask({
      title: "Merge two cards",
      intro: el(
        "p",
        { class: "muted" },
        "The other card\u2019s lines and links move to ",
        saved(card.name),
        ", and its name becomes an alias."
      ),
      fields: [{ label: "The other card\u2019s name" }],
      submit: "Merge"
    });
    if (values) await page.act(card.say.merge + values[0]);
  }
  async function share(page, card) {
    const reply = await page.act(card.say.share);
    if (!reply) return;
    await page.dialogs.open("Share", (finish) => [
      el("h2", {}, "Share"),
      el("p", { class: "muted" }, "Current, ordinary lines only. Private and hidden ones are left out."),
      el("div", { class: "passage", tabindex: 0, role: "group", "aria-label": "The text" }, saved(reply.text)),
      el(
        "div",
        { class: "buttons end" },
        copyButton(reply.text),
        button("Close", () => finish(null), { class: "button quiet" })
      )
    ]);
  }
  async function remove(page, card) {
    if (await page.act(card.say.erase)) await page.go(HOME, true);
  }

  // src/views/family.ts
  function familyMap(page, card) {
    if (card.family.length === 0)
      return el("p", { class: "muted" }, "No links yet. Link a partner, a child or a pet, and questions can follow it.");
    const at = (place) => card.family.filter((one) => one.place === place).map((one) => node(page, one));
    const [above, beside, below, apart] = [at("above"), at("beside"), at("below"), at("apart")];
    const self = el("li", { class: "node self" }, avatar(card), saved(card.name, "name"));
    const half = Math.floor(beside.length / 2);
    const tier = (kind, nodes) => nodes.length > 0 && el("ul", { class: `tier ${kind}` }, nodes);
    const middle = [...beside.slice(0, half), self, ...beside.slice(half)];
    if (beside.length % 2) middle.unshift(el("li", { class: "node gap", "aria-hidden": "true" }));
    return [
      apart.length < card.family.length && el("div", { class: "map" }, el("div", {}, tier("above", above), tier("beside", middle), tier("below", below))),
      tier("apart", apart)
    ];
  }
  function node(page, one) {
    return el(
      "li",
      { class: "node" },
      button(
        [avatar(one), saved(one.name, "name"), saved(one.relation, "about")],
        () => page.go({ view: "card", id: one.id }),
        { class: "who" }
      ),
      button(icon("close"), () => page.act(one.unlink), { class: "tool", "aria-label": `Unlink ${one.name}` })
    );
  }

  // src/views/lines.ts
  function linesOf(page, card) {
    const none = el("p", { class: "muted" }, "Nothing is saved yet. Whatever you write here is kept exactly as typed.");
    return [
      composer(page, card),
      card.lines.length ? el(
        "ul",
        { class: "entries lines" },
        card.lines.map((line) => row(page, card, line))
      ) : none
    ];
  }
  function composer(page, card) {
    const isPrivate = el("input", { type: "checkbox", "data-draft": `private-${card.id}` });
    const save = () => submit(page, isPrivate.checked ? card.say.add_privately : card.say.add, input);
    const input = writing("Add a line", "add", save);
    input.placeholder = "Add a line\u2026";
    input.dataset.draft = `line-${card.id}`;
    return el(
      "div",
      { class: "composer" },
      input,
      el("label", { class: "check" }, isPrivate, "Private"),
      button("Save", save, { class: "button primary" })
    );
  }
  function row(page, card, line) {
    const [draft, name] = [`edit-${card.id}-${line.number}`, `line ${line.number}`];
    const item = el("li", { "data-edits": draft });
    const view = () => {
      const pencil = button(icon("edit"), edit, {
        class: "tool",
        "aria-label": `Edit ${name}`,
        "data-focus": `edit-${line.number}`
      });
      const badge = line.visibility !== "ordinary" && el("span", { class: "badge" }, icon("lock"), line.visibility);
      fill(
        item,
        el(
          "div",
          { class: "words", ondblclick: edit },
          saved(line.text, "text"),
          el("div", { class: "detail" }, badge, saved(line.details.join(" \xB7 ")))
        ),
        el(
          "div",
          { class: "tools" },
          pencil,
          menu(
            `More for ${name}`,
            `more-${line.number}`,
            line.actions.map(({ label, say }) => [label, () => page.act(say)])
          )
        )
      );
      return pencil;
    };
    const edit = () => open().focus();
    const open = () => {
      const cancel = () => view().focus();
      const save = () => input.value === line.text ? cancel() : fix(page, line, input);
      const input = writing(`New words for ${name}`, `edit-${line.number}`, save);
      input.value = line.text;
      Object.assign(input.dataset, { draft, was: line.text, card: card.id, visibility: line.visibility });
      input.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
      fill(
        item,
        el(
          "div",
          { class: "composer" },
          input,
          button("Save", save, { class: "button primary" }),
          button("Cancel", cancel, { class: "button quiet" })
        )
      );
      return input;
    };
    item.addEventListener("reopen", open);
    view();
    return item;
  }
  function writing(label, focusName, save) {
    const onkeydown = (event) => isSubmit(event) && (event.preventDefault(), save());
    return el("textarea", { ...UNREMEMBERED, rows: 1, "aria-label": label, "data-focus": focusName, onkeydown });
  }
  async function submit(page, opening, input) {
    const [text, root] = [input.value, input.getRootNode()];
    if (!text.trim()) return input.focus();
    input.value = "";
    if (await page.act(opening + text)) return;
    const field = root.querySelector('[data-focus="add"]');
    if (field) field.value = [text, field.value].filter(Boolean).join("\n");
  }
  async function fix(page, line, input) {
    const [root, { draft }] = [input.getRootNode(), input.dataset];
    if (!input.value.trim()) return input.focus();
    if (!draft) return;
    delete input.dataset.draft;
    const isDone = await page.act(line.fix + input.value);
    if (input.isConnected) input.dataset.draft = draft;
    else if (!isDone) rescue(root, input);
  }

  // src/views/card.ts
  async function cardView(page, id, pages) {
    const card = await page.api.call("card", { id, pages });
    if (card.is_forgotten) return forgotten(page, card);
    const more = () => button("Show more", () => page.go({ view: "card", id, pages: pages + 1 }, true), { class: "button quiet" });
    return [
      button([icon("back"), "People"], () => page.go(HOME), { class: "button quiet narrow-only" }),
      header(page, card),
      el(
        "div",
        { class: "columns" },
        panel("Lines", null, linesOf(page, card), card.has_more_lines && more()),
        el(
          "div",
          {},
          panel(
            "Family and links",
            button([icon("plus"), "Link"], () => addLink(page, card), { class: "button quiet", "data-focus": "link" }),
            familyMap(page, card)
          ),
          card.history.length > 0 && panel("History", null, timeline(page, card), card.has_more_history && more())
        )
      )
    ];
  }
  function header(page, card) {
    const label = (kind, prefix) => (one) => el(
      "span",
      { class: `chip ${kind}` },
      prefix && el("span", { class: "muted" }, prefix),
      saved(one.text),
      button(icon("close"), () => page.act(one.remove), { class: "tool", "aria-label": `Remove ${one.text}` })
    );
    const add = (word, title, opening) => button([icon("plus"), word], () => addWords(page, title, word, opening), {
      class: "chip add",
      "aria-label": title,
      "data-focus": word
    });
    return el(
      "div",
      { class: "card-head" },
      avatar(card, "large"),
      el(
        "div",
        { class: "words" },
        el("h2", {}, saved(card.name), card.is_owner && el("span", { class: "badge" }, "you")),
        el(
          "div",
          { class: "chips" },
          card.tags.map(label("tag", "")),
          card.aliases.map(label("", "also")),
          card.former_names.map(label("", "formerly")),
          add("Tag", "Add a tag", card.say.tag),
          add("Alias", "Add an alias", card.say.alias)
        )
      ),
      el(
        "div",
        { class: "tools" },
        button([icon("share"), "Share"], () => share(page, card)),
        menu("More for this person", "card-menu", [
          ["Rename\u2026", () => addWords(page, "Rename", "Name", card.say.rename, card.name)],
          ["Merge with\u2026", () => mergeWith(page, card)],
          ["Forget\u2026", () => page.act(card.say.forget)],
          ["Erase for good\u2026", () => remove(page, card)]
        ])
      )
    );
  }
  function timeline(page, card) {
    const entry = ({ what, text, when, action }) => el(
      "li",
      {},
      el("div", { class: "detail" }, el("b", {}, what), " ", saved(when)),
      saved(text, "text"),
      action && button(action.label, () => page.act(action.say), { class: "button quiet" })
    );
    return el("ol", { class: "timeline", tabindex: 0, "aria-label": "History, newest first" }, card.history.map(entry));
  }
  function forgotten(page, card) {
    return empty(
      "clock",
      "This person is forgotten",
      [saved(card.name), " is in no list or answer, but everything is still in history."],
      button("Bring back", () => page.act(card.say.bring_back), { class: "button primary" }),
      button("Erase for good\u2026", () => remove(page, card))
    );
  }

  // src/views/changes.ts
  async function changesView(page, number) {
    const { changes, has_more } = await page.api.call("changes", { page: number });
    if (changes.length === 0)
      return empty(
        "clock",
        "No changes yet",
        "Whatever you save, here, in a chat or in a terminal, is listed here and can be undone."
      );
    const turn = (label, to) => button(label, () => page.go({ view: "changes", page: to }));
    return [
      el("h2", {}, "Changes"),
      el("p", { class: "muted" }, "Made here, in a chat or in a terminal. Undoing one leaves the others as they are."),
      el("div", { class: "panel" }, changeList(page, changes)),
      el("div", { class: "buttons" }, number > 1 && turn("Newer", number - 1), has_more && turn("Older", number + 1))
    ];
  }
  function changeList(page, changes) {
    const row3 = ({ id, summary, when, is_undone, undo }) => el(
      "li",
      { class: is_undone ? "undone" : "" },
      el(
        "div",
        { class: "words" },
        el("span", { class: "saved text", id: `change-${id}` }, summary),
        saved(when, "detail")
      ),
      is_undone && el("span", { class: "badge" }, "undone"),
      undo && button("Undo", () => page.act(undo), { class: "button quiet", "aria-describedby": `change-${id}` })
    );
    return el("ul", { class: "entries" }, changes.map(row3));
  }

  // src/views/setup.ts
  function welcomeView(page) {
    return empty(
      "lock",
      "A private notebook about people",
      "It quotes what you wrote, with when and where, and keeps everything encrypted on this computer. Setting up makes your vault, and shows its recovery code.",
      button("Set up", () => setUp(page), { class: "button primary", "data-first": true })
    );
  }
  function setupNotice(page) {
    const text = "You have not confirmed a recovery code yet. You need one to make a backup, or if the key is lost.";
    return !page.overview.is_set_up && el(
      "div",
      { class: "notice" },
      el("p", {}, text),
      button("Get the code", () => setUp(page))
    );
  }
  async function setUp(page) {
    const offer = await page.api.call("setup", { will_confirm: true }).catch(() => null);
    if (page.dialogs.isOpen) return;
    const code = offer?.recovery_code;
    if (!code) return void await (offer ? page.follow(offer) : page.refresh());
    const answer = await page.dialogs.open(
      "Your recovery code",
      (finish) => codeForm(page, offer, code, finish),
      true
    );
    await page.refresh();
    if (answer?.kind === "error") await explainRefusal(page, answer);
  }
  function codeForm(page, offer, code, finish) {
    const problem2 = el("p", { class: "problem", role: "alert" });
    const confirm = async () => {
      go.disabled = true;
      try {
        finish(await page.api.call("confirm", { code }));
      } catch (error) {
        fill(problem2, `The code is not confirmed yet. ${messageOf(error)}`);
        go.disabled = !written.checked;
      }
    };
    const go = button("Continue", confirm, { class: "button primary", disabled: true });
    const written = el("input", { type: "checkbox", onchange: () => go.disabled = !written.checked });
    return [
      el("h2", {}, "Your recovery code"),
      el(
        "p",
        {},
        "Write it down, and keep it away from this computer. It opens your vault if the key is lost, and you need it to make a backup or to erase. Once you continue, it is never shown again."
      ),
      el("p", { class: "code" }, code),
      offer.rows.filter((row3) => row3.style === "hint").map((row3) => el("p", {}, row3.text)),
      el("label", { class: "check" }, written, "I have written it down"),
      problem2,
      el(
        "div",
        { class: "buttons end" },
        go,
        copyButton(code),
        button("Later", () => finish(null), { class: "button quiet" })
      )
    ];
  }
  async function explainRefusal(page, refusal) {
    const title = "That code was not confirmed";
    const wantsAnother = await page.dialogs.open(
      title,
      (finish) => [
        el("h2", {}, title),
        el("p", {}, refusal.text),
        el(
          "div",
          { class: "buttons end" },
          !page.overview.is_set_up && button("Get a code", () => finish(true), { class: "button primary" }),
          button("Close", () => finish(false), { class: "button quiet", autofocus: true })
        )
      ],
      true
    );
    if (wantsAnother) await setUp(page);
  }

  // src/views/home.ts
  var EXAMPLES = ["who is vegan?", "what\u2019s coming up?", "remember ", "help"];
  var RECENT = 5;
  async function homeView(page) {
    if (page.overview.people === 0) return [setupNotice(page), nobodyYet(page)];
    const [coming, { changes }] = await Promise.all([page.api.call("coming", {}), page.api.call("changes", { page: 1 })]);
    const all = (action, label) => button("See all", action, { class: "button quiet", "aria-label": label });
    const none = el(
      "p",
      { class: "muted" },
      "No birthdays or anniversaries in the next 30 days. Save one as in \u201Cremember Mel\u2019s birthday is 4 May\u201D."
    );
    const examples = EXAMPLES.map(
      (words) => button(words.endsWith(" ") ? `${words}\u2026` : words, () => page.type(words), { class: "chip" })
    );
    return [
      el("h2", { class: "unseen" }, "Start"),
      setupNotice(page),
      panel(
        "Coming up",
        all(() => page.type("birthdays"), "See all birthdays"),
        coming.length ? el(
          "ul",
          { class: "coming" },
          coming.map((one) => date(page, one))
        ) : none
      ),
      el(
        "div",
        { class: "wide-only" },
        panel(
          "Recent changes",
          all(() => page.go({ view: "changes", page: 1 }), "See all changes"),
          changeList(page, changes.slice(0, RECENT))
        ),
        el("div", { class: "chips" }, el("span", { class: "muted" }, "Try"), examples)
      )
    ];
  }
  function date(page, one) {
    const leaf = el("span", { class: "leaf" }, el("span", {}, one.month), el("b", {}, String(one.day)));
    const words = el(
      "span",
      { class: "words" },
      saved(one.name, "name"),
      el("span", { class: "about" }, `${one.kind} \xB7 ${one.note}`)
    );
    return el(
      "li",
      {},
      button([leaf, words], () => page.go({ view: "card", id: one.id }), { class: "person", title: one.text })
    );
  }
  function nobodyYet(page) {
    return empty(
      "people",
      "Nobody is here yet",
      "Type \u201Cremember Divya is allergic to walnuts\u201D in the box above, or bring in your address book.",
      button("Import contacts", () => page.go({ view: "import" }), { class: "button primary" }),
      button("New person", () => newPerson(page))
    );
  }

  // src/views/importing.ts
  var LARGEST_FILE_MB = 50;
  var ASKS_FOR_PROGRESS_EVERY_MS = 250;
  var FIGURES = {
    added: "new",
    merged: "join a card",
    unchanged: "unchanged",
    review: "to review",
    skipped: "skipped"
  };
  function importView(page) {
    const stage = el("div", { "aria-live": "polite" });
    const take = (file) => file && void tryFile(page, file, stage);
    const input = el("input", {
      type: "file",
      class: "unseen",
      accept: ".vcf,.vcard,.csv,.tsv,.txt,.json",
      onchange: () => (take(input.files?.[0]), input.value = "")
    });
    const hover = (isOver) => (event) => {
      event.preventDefault();
      zone.classList.toggle("over", isOver);
    };
    const zone = el(
      "label",
      {
        class: "drop",
        ondragover: hover(true),
        ondragleave: hover(false),
        ondrop: (event) => (hover(false)(event), take(event.dataTransfer?.files[0]))
      },
      input,
      icon("tray"),
      el("b", {}, "Drop a file here, or choose one"),
      el(
        "span",
        { class: "muted" },
        "A vCard or CSV file of contacts, or a myfolks export. You see what it would do first."
      )
    );
    return [el("h2", {}, "Bring people in"), zone, stage, syncPanel(page)];
  }
  async function tryFile(page, file, stage) {
    const failing = (error) => void fill(stage, el("p", { class: "problem saved", role: "alert" }, messageOf(error)));
    try {
      if (file.size > LARGEST_FILE_MB * 1e6) {
        throw new Error(
          `That file is over the page\u2019s limit of ${LARGEST_FILE_MB} MB. Run \u201C${page.overview.program} import FILE\u201D in a terminal.`
        );
      }
      const content2 = await base64Of(file);
      const trial = await send(page, file.name, content2, true, stage);
      const commit = async () => {
        const reply = await send(page, file.name, content2, false, stage);
        await page.follow(reply);
        await page.go(reply.counts.review ? { view: "review", at: 0 } : HOME);
      };
      const go = button("Import", () => commit().catch(failing), { class: "button primary" });
      const buttons = el(
        "div",
        { class: "buttons" },
        go,
        button("Cancel", () => fill(stage), { class: "button quiet" })
      );
      fill(
        stage,
        panel("What this would do", null, figures(trial), el("p", { class: "muted" }, saved(trial.text)), buttons)
      );
      go.focus();
    } catch (error) {
      failing(error);
    }
  }
  async function send(page, name, content2, isTrial, stage) {
    const [job, bar, word] = [
      String(Math.random()),
      el("progress", { "aria-label": "Progress" }),
      el("p", {}, "Reading\u2026")
    ];
    fill(stage, el("div", { class: "panel" }, word, bar));
    const timer = setInterval(async () => {
      const part = await page.api.call("progress", { job }).catch(() => null);
      if (part === null) return;
      if (part < 1) bar.value = part;
      else bar.removeAttribute("value");
      word.textContent = part < 1 ? "Reading\u2026" : isTrial ? "Comparing with your people\u2026" : "Saving\u2026";
    }, ASKS_FOR_PROGRESS_EVERY_MS);
    const reply = await page.api.call("import", { name, content: content2, is_trial: isTrial, job }).finally(() => clearInterval(timer));
    if (reply.kind === "error") throw new Error(reply.text);
    return reply;
  }
  function figures(reply) {
    const shown = Object.entries(FIGURES).filter(([name]) => reply.counts[name] || name === "added");
    return el(
      "ul",
      { class: "figures" },
      shown.map(([name, label]) => el("li", {}, el("b", {}, (reply.counts[name] ?? 0).toLocaleString("en")), label))
    );
  }
  function base64Of(file) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
      reader.onerror = () => reject(new Error("That could not be read. Choose a file, and not a folder."));
      reader.readAsDataURL(file);
    });
  }
  function syncPanel(page) {
    const { accounts, is_syncing, last_sync, program, say } = page.overview;
    if (accounts.length === 0) {
      const command = (words) => el("code", {}, `${program} connect ${words}`);
      return panel(
        "Address books",
        null,
        el(
          "p",
          { class: "muted" },
          "None is connected. To read one, run ",
          command("google"),
          " or ",
          command("carddav URL --user NAME"),
          " in a terminal."
        )
      );
    }
    const state = `Sync is ${is_syncing ? "on: a name that nobody has is looked up there" : "off"}. ${last_sync ? `Last tried ${last_sync}.` : "Not read yet."}`;
    const sync = button("Sync now", async () => {
      fill(sync, "Syncing\u2026");
      await page.act(say.sync);
      fill(sync, "Sync now");
    });
    return panel(
      "Address books",
      null,
      el(
        "ul",
        { class: "entries" },
        accounts.map((name) => el("li", {}, saved(name, "text")))
      ),
      el("p", { class: "muted" }, state),
      el(
        "div",
        { class: "buttons" },
        sync,
        is_syncing && button("Turn off", () => page.act(say.sync_off), { class: "button quiet" })
      )
    );
  }

  // src/parts/side.ts
  function who(page, one, size) {
    return button([avatar(one, size), saved(one.name, "name")], () => page.go({ view: "card", id: one.id }), {
      class: "who"
    });
  }
  function side(page, one, badges = []) {
    const lines = one.lines.map(
      ({ text, details, is_on_both }, place) => el(
        "li",
        {},
        el("div", { class: "words" }, saved(text, "text"), saved(details.join(" \xB7 "), "detail")),
        (is_on_both || badges[place]) && el("span", { class: "badge" }, badges[place] ?? "on both")
      )
    );
    return [
      el("div", { class: "named" }, who(page, one), el("span", { class: "detail" }, `#${one.id}`)),
      lines.length ? el("ul", { class: "entries" }, lines) : el("p", { class: "muted" }, "No lines.")
    ];
  }

  // src/views/corrections.ts
  function correctionList(page, { corrections, counts }) {
    const more = counts.corrections > corrections.length ? ` These are the first ${corrections.length}.` : "";
    return el(
      "div",
      { class: "review" },
      el("h2", {}, "Has this changed?"),
      el(
        "p",
        { class: "muted" },
        `An agent or an import brought ${counted(counts.corrections, "line")} that may replace an older one. Both stand until you decide.${more}`
      ),
      corrections.map((one, place) => correction(page, one, place))
    );
  }
  function correction(page, one, place) {
    return el(
      "div",
      {
        class: "panel finding",
        role: "group",
        "aria-label": one.side.name,
        tabindex: -1,
        "data-focus": `correction-${place}`
      },
      el("div", {}, side(page, one.side, ["older", "newer"])),
      el(
        "div",
        { class: "buttons" },
        buttonInList("Replace the older line", () => page.act(one.replace), { class: "button primary" }),
        buttonInList("Keep both lines", () => page.act(one.keep))
      )
    );
  }

  // src/views/proposals.ts
  function proposalList(page, { proposals, for_all_shown, counts }) {
    const more = counts.proposals > proposals.length ? ` These are the first ${proposals.length}.` : "";
    return el(
      "div",
      { class: "review" },
      el("h2", {}, "Is this worth saving?"),
      el(
        "p",
        { class: "muted" },
        `${counted(counts.proposals, "sentence")} from your chats and notes, in no answer until saved. What you skip is not offered again.${more}`
      ),
      el(
        "div",
        { class: "panel" },
        el(
          "ul",
          { class: "entries proposals" },
          proposals.map((one, place) => row2(page, one, place))
        )
      ),
      el(
        "div",
        { class: "buttons" },
        for_all_shown.map(
          ({ label, say }, place) => buttonInList(label, () => page.act(say), { class: place ? "button" : "button primary" })
        )
      )
    );
  }
  function row2(page, one, place) {
    const choice = (label, say, look) => buttonInList(label, () => page.act(say), {
      class: look,
      "aria-describedby": `proposal-${place}`,
      "data-focus": `${label}-${place}`
    });
    return el(
      "li",
      {},
      el(
        "div",
        { class: "words", id: `proposal-${place}` },
        who(page, { id: one.person_id, name: one.name }, "small"),
        saved(one.text, "text"),
        el(
          "div",
          { class: "detail" },
          one.is_agents_wording && el("span", { class: "badge" }, "agent\u2019s wording"),
          saved(one.origin)
        )
      ),
      el("div", { class: "buttons" }, choice("Save", one.save, "button"), choice("Skip", one.skip, "button quiet"))
    );
  }

  // src/views/review.ts
  async function reviewView(page, at) {
    const review = await page.api.call("review", { place: at });
    const parts = [
      review.pair && sideBySide(page, review.pair, review.counts.duplicates),
      review.corrections.length > 0 && correctionList(page, review),
      review.proposals.length > 0 && proposalList(page, review)
    ];
    if (parts.some(Boolean)) return parts;
    return empty(
      "check",
      "Nothing is waiting for review",
      "Cards that may be one person, an agent\u2019s corrections, and sentences from old chats or notes show up here.",
      button("See everyone", () => page.go(HOME))
    );
  }
  function sideBySide(page, pair, total) {
    const actions = [
      ["M", "Merge", () => page.act(pair.merge)],
      ["K", "Keep both", () => page.act(pair.keep)],
      ["S", "Skip", () => page.go({ view: "review", at: pair.place + 1 }, true)]
    ];
    const onkeydown = (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (isPlain) actions.find(([key]) => key === event.key.toUpperCase())?.[2]();
    };
    const buttons = actions.map(
      ([key, label, action], place) => button([label, el("kbd", { "aria-hidden": "true" }, key)], action, {
        class: place ? "button" : "button primary",
        "aria-keyshortcuts": key
      })
    );
    return el(
      "div",
      { class: "review", tabindex: -1, "data-first": true, "data-focus": "pair", onkeydown },
      el("h2", {}, "Is this one person?"),
      el(
        "p",
        { class: "muted" },
        `Pair ${pair.place + 1} of ${total.toLocaleString("en")}. They have ${pair.reason}. A merge keeps every line, under the first name.`
      ),
      el("div", { class: "buttons" }, buttons),
      el(
        "div",
        { class: "sides" },
        pair.sides.map((one) => el("div", { class: "panel" }, side(page, one)))
      )
    );
  }

  // src/views/tidy.ts
  var KINDS = [
    ["duplicates", "Duplicates"],
    ["repeats", "Repeated lines"],
    ["addresses", "Two addresses"],
    ["jobs", "Two jobs"],
    ["links", "Links to make"],
    ["empty", "Empty cards"]
  ];
  async function tidyView(page, kind, number) {
    const tidy = await page.api.call("tidy", { kind, page: number });
    if (tidy.findings.length === 0)
      return empty(
        "check",
        "There is nothing to tidy",
        "Duplicates, repeated lines, two current addresses or jobs, links to make and empty cards show up here.",
        button("See everyone", () => page.go(HOME))
      );
    const turn = (label, to) => button(label, () => page.go({ view: "tidy", kind: tidy.kind, page: to }));
    return [
      el("h2", {}, "Tidy"),
      el("p", { class: "muted" }, "Nothing changes until you choose, and each fix can be undone."),
      filters(page, tidy),
      tidy.merge_all && mergeAll(page, tidy.merge_all),
      tidy.findings.map((one, place) => finding(page, one, place)),
      el(
        "div",
        { class: "buttons" },
        tidy.page > 1 && turn("Previous", tidy.page - 1),
        tidy.has_more && turn("Next", tidy.page + 1)
      )
    ];
  }
  function filters(page, tidy) {
    const filter = (kind, label, count) => button(
      [label, " ", el("b", {}, count.toLocaleString("en"))],
      () => page.go({ view: "tidy", kind, page: 1 }, true),
      {
        class: "chip",
        "aria-pressed": String(kind === tidy.kind),
        "data-first": kind !== null && kind === tidy.kind,
        "data-focus": `kind-${kind}`
      }
    );
    const total = KINDS.reduce((sum, [kind]) => sum + tidy.counts[kind], 0);
    return el(
      "div",
      { class: "chips filters", role: "group", "aria-label": "Show only one kind" },
      filter(null, "All", total),
      KINDS.map(([kind, label]) => tidy.counts[kind] > 0 && filter(kind, label, tidy.counts[kind]))
    );
  }
  function mergeAll(page, { names, more, choice }) {
    return el(
      "div",
      { class: "panel finding" },
      el("h3", {}, "Merge in one step"),
      el(
        "p",
        { class: "muted" },
        "These share an exact name, and their birthdays, phones, emails, addresses, jobs and links do not conflict."
      ),
      el(
        "ul",
        { class: "names" },
        names.map((name) => el("li", {}, saved(name)))
      ),
      more > 0 && el("p", { class: "muted" }, `Another ${counted(more, "person", "people")} will be offered next.`),
      el(
        "div",
        { class: "buttons" },
        buttonInList(choice.label, () => page.act(choice.say), { class: "button primary" })
      )
    );
  }
  function finding(page, one, place) {
    const sides = one.sides.map((card) => el("div", {}, side(page, card)));
    return el(
      "div",
      {
        class: "panel finding",
        role: "group",
        "aria-labelledby": `why-${place}`,
        tabindex: -1,
        "data-focus": `finding-${place}`
      },
      el("h3", { id: `why-${place}` }, one.why.charAt(0).toUpperCase() + one.why.slice(1)),
      el("div", { class: sides.length > 1 ? "sides" : "" }, sides),
      el(
        "div",
        { class: "buttons" },
        one.fixes.map((fix2) => buttonInList(saved(fix2.label), () => page.act(fix2.say)))
      )
    );
  }

  // src/app.ts
  var SHOWS_LOADING_AFTER_MS = 200;
  var App = class {
    api;
    element = el("div", { class: "app", "data-view": "alone" });
    dialogs = new Dialogs(this.element);
    overview;
    toast = new Toast();
    acting = new Acting(this, this.toast);
    people = new PeopleList(this);
    view = el("section", { class: "view", "aria-label": "Notebook", tabindex: -1 });
    links = el("nav", { class: "links", "aria-label": "myfolks" });
    box = new Box(
      this,
      (words) => this.acting.send(words, true),
      (isOpen) => this.element.toggleAttribute("data-asking", isOpen)
    );
    latest = 0;
    constructor(request2, restart) {
      this.api = new Api(request2, restart);
      const brand = button([icon("people"), el("span", {}, "myfolks")], () => this.go(HOME), {
        class: "brand",
        "aria-label": "myfolks, start"
      });
      fill(
        this.element,
        el("div", { class: "top" }, brand, this.box.element, this.links),
        el("div", { class: "panes" }, this.people.element, this.box.results, this.view),
        this.toast.element
      );
    }
    async go(place, replaces = false) {
      recordPlace(place, replaces);
      await this.arrive();
    }
    /** Shows the place that the history is at. */
    async arrive() {
      this.dialogs.closeAll();
      this.box.clear();
      await this.show(false);
      this.view.scrollTop = 0;
      if (this.box.hasWords) return;
      (this.view.querySelector("[data-first]") ?? this.view).focus({ preventScroll: true });
    }
    async refresh() {
      const focused = this.focused();
      const name = focused?.closest("[data-focus]")?.dataset.focus;
      await Promise.all([this.show(true), this.box.refresh()]);
      if (focused && !focused.isConnected && !this.focused()) {
        const same = name && this.element.querySelector(`[data-focus="${name}"]`);
        (same || this.view).focus({ preventScroll: true });
      }
    }
    /** After time away, unless that would wipe what is being typed. */
    catchUp() {
      const fields = [...this.view.querySelectorAll("textarea")];
      const isBusy = fields.some((field) => field.value) || this.dialogs.isOpen || currentPlace().view === "import";
      if (!isBusy) void this.refresh();
    }
    act(words) {
      return this.acting.act(words);
    }
    follow(reply, words) {
      return this.acting.follow(reply, words);
    }
    type(words) {
      this.box.type(words);
    }
    onKey(event) {
      if (isTyping(event) || this.dialogs.isOpen || event.altKey) return;
      const isCommand = event.ctrlKey || event.metaKey;
      if (event.key === "/" && !isCommand) this.box.focus();
      else if (event.key === "z" && isCommand) this.toast.undo();
      else return;
      event.preventDefault();
    }
    async show(afresh) {
      const [turn, place] = [++this.latest, currentPlace()];
      const timer = afresh && this.view.hasChildNodes() ? 0 : setTimeout(() => turn === this.latest && fill(this.view, loading()), SHOWS_LOADING_AFTER_MS);
      let [name, content2] = ["alone", null];
      try {
        if (afresh || !this.overview) this.overview = await this.api.call("overview", {});
        if (this.overview.has_vault) {
          name = place.view;
          [content2] = await Promise.all([this.contentOf(place), afresh && this.people.load()]);
        } else content2 = welcomeView(this);
      } catch (error) {
        const isCard = name === "card";
        content2 = problem(
          messageOf(error),
          isCard ? ["See everyone", () => this.go(HOME)] : ["Try again", () => this.refresh()]
        );
      }
      clearTimeout(timer);
      if (turn !== this.latest) return;
      this.element.dataset.view = name;
      this.people.mark(place.view === "card" ? place.id : null);
      const conflict = name !== "alone" && this.overview.conflict;
      const notice = conflict ? el("div", { class: "notice", role: "note" }, el("p", {}, conflict)) : null;
      keepingDrafts(this.view, () => fill(this.view, [notice, content2]));
      if (name !== "alone") this.showLinks(place);
    }
    contentOf(place) {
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
    showLinks(current) {
      const link = (label, picture, place, count = 0) => button(
        [
          icon(picture),
          el("span", { class: "word" }, label),
          count > 0 && el("span", { class: "count" }, count.toLocaleString("en"))
        ],
        () => this.go(place),
        {
          class: "link",
          "data-focus": place.view,
          "aria-current": place.view === current.view && "page"
        }
      );
      const { review } = this.overview;
      fill(
        this.links,
        (review > 0 || current.view === "review") && link("Review", "pair", REVIEW, review),
        link("Tidy", "broom", TIDY),
        link("Import", "tray", { view: "import" }),
        link("Changes", "clock", { view: "changes", page: 1 })
      );
    }
    focused() {
      return this.element.getRootNode().activeElement;
    }
  };

  // src/mount.ts
  var LOOKS_AT_THE_HOST_EVERY_MS = 500;
  function mount(container, around2) {
    const holder = el("div");
    const shadow = holder.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':host{all:initial;display:block;height:100%;color-scheme:light dark;container:page / inline-size}:host([data-theme="light"]){color-scheme:light}:host([data-theme="dark"]){color-scheme:dark}.app{--ground: light-dark(#f7f5f1, #171816);--paper: light-dark(#ffffff, #20221f);--wash: light-dark(#efece6, #2b2d29);--rule: light-dark(#e4e0d8, #343732);--edge: light-dark(#8f8b82, #74786f);--ink: light-dark(#22231f, #ecebe6);--faint: light-dark(#63625b, #a9aaa1);--accent: light-dark(#1d6a54, #7fd0b2);--on-accent: light-dark(#ffffff, #0e241c);--tint: light-dark(#e2f0ea, #20382f);--grave: light-dark(#ad2f22, #ff9d90);--lift: 0 12px 36px light-dark(#2b261c29, #00000088);--serif: "Iowan Old Style", Charter, Georgia, "Noto Serif", serif;font:15px/1.45 system-ui,Segoe UI,Noto Sans,sans-serif;color:var(--ink);background:var(--ground)}*,*:before,*:after{box-sizing:border-box;scrollbar-width:thin;scrollbar-color:var(--rule) transparent}[hidden]{display:none!important}h2,h3,p,ul,ol{margin:0;padding:0;list-style:none}h2{font:600 24px/1.25 var(--serif)}h3{font-size:14px;font-weight:650}code,.code,.secret{font-family:ui-monospace,Menlo,Consolas,monospace}code{padding:1px 5px;border-radius:5px;font-size:13px;color:var(--ink);background:var(--wash)}kbd{padding:0 6px;border:1px solid;border-radius:5px;font-family:inherit;font-size:11px;line-height:17px}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}[tabindex="-1"]:not(button):focus-visible{outline:none}.saved{white-space:pre-wrap;overflow-wrap:anywhere}.words{display:flex;flex:1;flex-direction:column;align-items:start;min-width:0}.name{font-weight:560}.muted,.about,.detail,.note{color:var(--faint)}.about,.detail,.note{font-size:13px}.problem{color:var(--grave)}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}.icon{flex:none;width:18px;height:18px;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}.icon-more{stroke-width:3}.avatar{display:grid;flex:none;place-items:center;width:36px;height:36px;border-radius:50%;font-size:13px;font-weight:620;color:light-dark(oklch(38% .08 var(--hue)),oklch(89% .06 var(--hue)));background:light-dark(oklch(91% .05 var(--hue)),oklch(37% .055 var(--hue)));&:before{content:attr(data-initials)}&.small{width:28px;height:28px;font-size:11px}&.large{width:64px;height:64px;font-size:23px}}button,input,select,textarea{margin:0;font:inherit;color:inherit}button{display:inline-flex;align-items:center;gap:6px;padding:0;border:0;text-align:start;background:none;cursor:pointer}button:disabled{opacity:.5;cursor:default}input,textarea{width:100%;padding:8px 11px;border:1px solid var(--edge);border-radius:8px;background:var(--paper)}input::placeholder,textarea::placeholder{color:var(--faint)}input[type=checkbox]{width:16px;height:16px;accent-color:var(--accent)}textarea{max-height:40vh;resize:none;field-sizing:content}progress{width:100%;accent-color:var(--accent)}.secret{-webkit-text-security:disc}.button{min-height:36px;padding:5px 14px;border:1px solid var(--rule);border-radius:8px;font-size:14px;font-weight:550;background:var(--paper);&:hover{background:var(--wash)}&.primary,&.grave{border-color:transparent;color:var(--on-accent);background:var(--accent)}&.grave{background:var(--grave)}&.primary:hover,&.grave:hover{filter:brightness(1.08)}&.quiet{padding-inline:10px;border-color:transparent;color:var(--accent);background:none}&.quiet:hover{background:var(--tint)}}.buttons{display:flex;flex-wrap:wrap;gap:8px;&:empty{display:none}&.end{flex-direction:row-reverse}&.stacked{flex-direction:column}&.stacked .quiet{align-self:end}}.tool{flex:none;justify-content:center;width:32px;height:32px;border-radius:8px;color:var(--faint)}.tool:hover,.tool[aria-expanded=true]{color:var(--ink);background:var(--wash)}.tools{display:flex;align-items:center;gap:2px}.check{display:flex;align-items:center;gap:7px;font-size:14px;white-space:nowrap;cursor:pointer}.field{display:grid;gap:4px;font-size:14px;font-weight:550}.field input{font-size:15px;font-weight:400}.chips{display:flex;flex-wrap:wrap;align-items:center;gap:6px}.chip{display:inline-flex;align-items:center;gap:4px;min-height:26px;padding:0 11px;border-radius:13px;font-size:13px;background:var(--wash);&.tag{color:var(--accent);background:var(--tint)}&.add{padding-inline-start:7px;color:var(--faint);background:none;box-shadow:inset 0 0 0 1px var(--rule)}&:is(button):hover{color:var(--accent);background:var(--tint)}.tool{width:24px;height:24px;margin-inline:-3px -9px;border-radius:50%;color:inherit}.icon{width:13px;height:13px}}.badge{display:inline-flex;flex:none;align-items:center;gap:3px;padding:0 7px;border-radius:6px;font:550 12px/20px system-ui,Noto Sans,sans-serif;color:light-dark(#6d4a08,#f0cf8c);background:light-dark(#fbefd3,#3b321d);.icon{width:12px;height:12px}}.menu-holder{position:relative}.menu{position:absolute;inset:100% 0 auto auto;z-index:2;display:grid;min-width:190px;scroll-margin-bottom:100px;padding:5px;border:1px solid var(--rule);border-radius:10px;background:var(--paper);box-shadow:var(--lift)}.item{padding:7px 10px;border-radius:6px;font-size:14px}.item:hover,.item:focus-visible{background:var(--wash)}.item:last-child{color:var(--grave)}dialog{width:min(480px,100vw - 24px);padding:24px;border:1px solid var(--rule);border-radius:14px;color:inherit;background:var(--paper);box-shadow:var(--lift)}dialog[open],dialog form{display:grid;grid-template-columns:minmax(0,1fr);gap:14px}dialog::backdrop{background:#14140f80}dialog h2{font-size:20px}dialog .problem:empty{display:none}.code,.passage{padding:14px;border-radius:10px;background:var(--wash)}.code{font-size:16px;text-align:center;user-select:all}.passage{max-height:45vh;overflow:auto}.toasts{position:absolute;inset:auto 12px 18px;z-index:3;display:grid;justify-items:center;pointer-events:none}.toast{display:grid;grid-template-columns:minmax(0,1fr) auto auto;align-items:center;max-width:620px;padding:6px 6px 6px 16px;border-radius:12px;font-size:14px;color:#f4f3ee;background:light-dark(#252722,#3a3d37);box-shadow:var(--lift);pointer-events:auto;&.problem{background:#7c2318}& p{padding:6px 12px 6px 0}.offers{display:flex;grid-column:1 / -1;flex-wrap:wrap;margin-inline-start:-10px}.action{min-height:34px;padding:0 10px;border-radius:8px;font-weight:600;color:#9fe3c8;outline-color:currentColor}.action.plain{color:inherit}.action:hover{background:#ffffff1a}}.app{position:relative;display:flex;flex-direction:column;height:100%;--side: clamp(250px, 25cqw, 320px)}.top{display:grid;grid-template-columns:var(--side) minmax(0,1fr) auto;align-items:center;padding:10px 14px 10px 0;border-bottom:1px solid var(--rule);background:var(--paper)}.brand{justify-self:start;gap:9px;margin-inline-start:20px;border-radius:6px;font:600 20px var(--serif)}.brand .icon{width:24px;height:24px;color:var(--accent)}.box{position:relative;display:flex;align-items:center;max-width:660px;margin-inline:28px 14px;color:var(--faint);.icon{position:absolute;left:12px}& input{padding:9px 38px;border-color:var(--rule);border-radius:10px;color:var(--ink);background:var(--ground);text-overflow:ellipsis}& input:focus{background:var(--paper)}& input::-webkit-search-cancel-button{display:none}& kbd{position:absolute;right:12px}&:focus-within kbd{display:none}}.links{display:flex;gap:2px}.link{min-height:38px;padding:0 11px;border-radius:8px;font-size:14px;font-weight:520;color:var(--faint)}.link:hover{color:var(--ink);background:var(--wash)}.link[aria-current]{color:var(--accent);background:var(--tint)}.count{padding:0 7px;border-radius:10px;font-size:12px;line-height:19px;color:var(--on-accent);background:var(--accent)}.panes{display:flex;flex:1;min-height:0}.view,.results{position:relative;flex:1;min-width:0;padding:26px 28px 96px;overflow-y:auto;container:view / inline-size}.view>*,.results>*,.review>*,.wide-only>*{max-width:1040px;margin-bottom:18px}.view>h2:has(+p),.review>h2{margin-bottom:4px}.review+.review{margin-top:36px}.results>*{max-width:660px}.app:not([data-asking]) .results,.app[data-asking] .view{display:none}.app[data-view=alone] :is(.people,.box,.links){display:none}.app[data-view=alone] .view>*{margin-inline:auto}.people{display:flex;flex:none;flex-direction:column;width:var(--side);border-inline-end:1px solid var(--rule);background:var(--paper);.heading{padding:10px 12px 6px 20px}& h2{flex:1;font:inherit;font-size:14px;font-weight:650}& select{max-width:45%;padding:5px 4px;border:0;border-radius:8px;font-size:13px;color:var(--faint);background:var(--paper);field-sizing:content}.scroller{flex:1;padding:3px 10px 20px;overflow-y:auto}& li{content-visibility:auto;contain-intrinsic-size:auto 54px}}.heading{display:flex;align-items:center;justify-content:space-between;gap:6px;min-height:36px}.person{gap:11px;width:100%;min-height:54px;padding:6px 10px;border-radius:10px;outline-offset:-2px;vertical-align:top;&:hover{background:var(--wash)}&[aria-current]{background:var(--tint)}.name,.about{max-width:100%;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}}.who{display:inline-flex;align-items:center;gap:9px;border-radius:8px}button.who:hover .name{text-decoration:underline}.narrow-only{display:none}.panel{display:grid;grid-template-columns:minmax(0,1fr);align-content:start;gap:8px;padding:12px 18px 16px;border:1px solid var(--rule);border-radius:14px;background:var(--paper)}.panel>.heading .quiet{margin-inline-end:-10px}.panel>.button,.panel>.who{justify-self:start}.entries>li{display:flex;align-items:center;gap:10px;padding:9px 0}.entries>li+li{border-top:1px solid var(--rule)}.entries>li>.quiet{margin-inline-end:-10px}.undone .text{color:var(--faint);text-decoration:line-through}.state{display:grid;justify-items:center;gap:12px;padding:11vh 0 20px;text-align:center;>.icon{box-sizing:content-box;width:30px;height:30px;padding:17px;border-radius:50%;color:var(--accent);background:var(--tint)}& p{max-width:30rem;color:var(--faint)}.buttons{justify-content:center;margin-top:6px}}.loading{padding-top:14vh;text-align:center;color:var(--faint)}.notice{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:10px;padding:10px 12px 10px 18px;border-radius:12px;background:light-dark(#fbefd3,#3b321d)}.coming{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,290px),1fr));gap:2px 14px;margin-inline:-10px}.leaf{display:grid;flex:none;place-content:center;width:42px;height:44px;border-radius:9px;font-size:11px;line-height:1.15;text-align:center;color:var(--accent);background:var(--tint)}.leaf b{font-size:17px}.matches{padding:6px;border:1px solid var(--rule);border-radius:14px;background:var(--paper)}.app:has(.box:focus-within) .with-first li:first-child .person{background:var(--tint);&:after{content:"Enter" / "";font-size:12px;color:var(--faint)}}.reply{display:grid;grid-template-columns:minmax(0,1fr);gap:10px}.reply>.row.detail{margin-top:-10px}.row.hint{font-size:14px;color:var(--faint)}.row.name{display:flex;flex-wrap:wrap;align-items:center;gap:2px 10px;font-weight:400}.quoted{padding:12px 16px;border:1px solid var(--rule);border-radius:14px;background:var(--paper);.line,.detail{margin-inline-start:37px}.line{margin-top:7px;font-size:16px}}.drop{display:grid;justify-items:center;gap:6px;padding:40px 20px;border:2px dashed var(--edge);border-radius:14px;text-align:center;cursor:pointer;.icon{width:30px;height:30px;color:var(--accent)}&:hover,&.over,&:focus-within{border-color:var(--accent);background:var(--tint)}}.figures{display:flex;flex-wrap:wrap;gap:8px 34px;font-size:13px;color:var(--faint)}.figures b{display:block;font:600 28px/1.2 var(--serif);color:var(--ink)}.sides{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:16px}.sides .panel{padding-top:16px}.named{display:flex;align-items:center;gap:8px}.named .detail{flex:none}.filters .chip{min-height:32px;border-radius:16px}.filters .chip[aria-pressed=true]{color:var(--on-accent);background:var(--accent)}.finding{gap:10px;padding-top:16px}.finding .named+p{margin-top:8px}.names{columns:15rem}.proposals>li{flex-wrap:wrap;padding-block:12px}.proposals .words{flex-basis:16rem;gap:3px}.proposals .badge{margin-inline-end:6px}.card-head{display:flex;align-items:center;gap:16px;.words{gap:7px}& h2{display:flex;align-items:center;gap:10px;font-size:28px}.tools{gap:6px}}.columns{display:grid;grid-template-columns:minmax(0,1fr);align-items:start;gap:18px}.columns>div{display:grid;grid-template-columns:minmax(0,1fr);gap:18px}@container view (width > 760px){.columns{grid-template-columns:minmax(0,4fr) minmax(340px,3fr)}}.composer{min-width:0;display:flex;flex:1;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px 12px}.composer textarea{flex:1 1 200px;width:auto;min-width:0}.lines{.text{font-size:16px}.detail{display:flex;flex-wrap:wrap;align-items:center;gap:0 7px}>li>.tools{margin-inline-end:-8px}}@media(hover:hover){.lines>li:not(:hover,:focus-within)>.tools,.node:not(:hover,:focus-within)>.tool{opacity:0}}.timeline{max-height:340px;overflow-y:auto;font-size:14px;& li{position:relative;display:grid;justify-items:start;margin-inline-start:5px;padding:0 0 14px 17px;border-inline-start:2px solid var(--rule)}& li:last-child{padding-bottom:0;border-color:transparent}& li:before{content:"";position:absolute;top:0;left:-6px;width:10px;height:14px;background:radial-gradient(circle at 5px 9px,var(--accent) 4px,transparent 5px)}& b{font-weight:600;color:var(--ink)}.quiet{min-height:28px;margin-inline-start:-10px;padding-block:0}}.map{--wire: 1.5px solid var(--edge);overflow-x:auto}.map>div{width:max-content;margin-inline:auto}.tier{display:flex;justify-content:center}.node{position:relative;display:flex;flex-direction:column;align-items:center;width:98px;text-align:center;.who{flex-direction:column;gap:0;text-align:center}.avatar{position:relative;z-index:1;margin-bottom:3px}.name{max-width:92px;font-size:13px;line-height:1.25}.about{font-size:12px}>.tool{position:absolute;right:6px;z-index:1;width:24px;height:24px;margin-top:-2px;border-radius:50%;background:var(--paper)}>.tool .icon{width:13px;height:13px}&.self .avatar{box-shadow:0 0 0 2px var(--paper),0 0 0 4px var(--accent);margin-bottom:6px}}.map .node:before,.map .node:after,.tier.above:after,.tier.below:before{content:"";position:absolute}.map .node:before{inset-inline:0;border-top:var(--wire)}.map .node:first-child:before,.map .gap+.node:before{left:50%}.map .node:last-child:before{right:50%}.map .gap:before{display:none}.tier.beside .node:before{top:18px}.tier.beside{padding-top:4px}.tier:is(.above,.below){position:relative;.node:after,&:before,&:after{left:50%;height:10px;border-left:var(--wire)}}.tier.above{padding-bottom:10px;.node{padding-bottom:13px}.node:before,.node:after,&:after{bottom:0}}.tier.below{margin-top:3px;padding-top:10px;.node{padding-top:10px}.node:before,.node:after,&:before{top:0}}.tier.apart{flex-wrap:wrap;gap:10px 0}.map+.apart{margin-top:6px;padding-top:14px;border-top:1px solid var(--rule)}@container page (width < 980px){.link .word{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}}@container page (width < 720px){.top{grid-template-columns:1fr auto;gap:6px;padding:6px 10px 10px 14px}.brand{margin:0}.box{grid-area:2 / 1 / 3 / 3;max-width:none;margin:0 4px 0 0}.box kbd,.button kbd,.wide-only{display:none}input,textarea,.field input{font-size:16px}.view,.results{padding:14px 14px 96px}.view>.narrow-only{display:inline-flex;margin:-6px 0 6px -10px}.people{display:none}.app[data-view=home]:not([data-asking]){.panes{flex-direction:column;overflow-y:auto}.view{flex:none;padding-bottom:0;overflow:visible}.people{display:flex;flex:1 0 auto;order:1;width:auto;border:0;border-top:1px solid var(--rule)}.scroller{overflow:visible}.coming li:nth-child(n+4){display:none}}.composer textarea{flex-basis:100%}.card-head{flex-wrap:wrap;gap:10px 14px}.card-head .words{flex-basis:100%;order:1}.card-head .tools{margin-inline-start:auto}.card-head h2{font-size:24px}.panel{padding-inline:14px}.sides{grid-template-columns:minmax(0,1fr)}}@container page (width < 420px){.brand span{display:none}}\n');
    shadow.adoptedStyleSheets = [sheet];
    container.append(holder);
    let app;
    let profile = around2.profile?.();
    const start = () => {
      app = new App(around2.request, startOver);
      fill(shadow, app.element);
      void app.refresh();
    };
    const startOver = () => {
      recordPlace(HOME, true);
      start();
    };
    const look = () => {
      if (!around2.isAlone) holder.dataset.theme = hasLightText(container) ? "dark" : "light";
      if (profile === around2.profile?.()) return;
      profile = around2.profile?.();
      startOver();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onKey = (event) => {
      app.onKey(event);
      const key = event;
      if (!key.ctrlKey && !key.metaKey) event.stopPropagation();
    };
    shadow.addEventListener("keydown", onKey, options);
    if (around2.isAlone) document.addEventListener("keydown", (event) => event.target !== holder && onKey(event), options);
    addEventListener("popstate", () => void app.arrive(), options);
    addEventListener("focus", () => app.catchUp(), options);
    const timer = setInterval(look, LOOKS_AT_THE_HOST_EVERY_MS);
    look();
    start();
    return () => {
      clearInterval(timer);
      listening.abort();
      holder.remove();
    };
  }
  function hasLightText(element) {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    if (!canvas) return false;
    canvas.fillStyle = getComputedStyle(element).color;
    canvas.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
    return 0.3 * red + 0.6 * green + 0.1 * blue > 128;
  }

  // src/hosts/component.ts
  function component(react, around2, style2) {
    return function Myfolks() {
      const ref = react.useRef(null);
      react.useEffect(() => {
        let unmount = null;
        const timer = setTimeout(() => unmount = ref.current && mount(ref.current, around2()));
        return () => (clearTimeout(timer), unmount?.());
      }, []);
      return react.createElement("div", { ref, style: style2 });
    };
  }

  // src/hosts/dashboard.ts
  function around() {
    let chosen = "";
    const profile = () => chosen = new URLSearchParams(location.search).get("profile") ?? chosen;
    return { profile, request: (route, body) => request(route, body, profile()) };
  }
  function request(route, body, profile) {
    const query = profile ? `?${new URLSearchParams({ profile })}` : "";
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    return __HERMES_PLUGIN_SDK__.fetchJSON(`/api/plugins/myfolks${route}${query}`, options);
  }
  var style = { height: "calc(100dvh - 7.5rem)", minHeight: "26rem", borderRadius: "12px", overflow: "hidden" };
  __HERMES_PLUGINS__.register("myfolks", component(__HERMES_PLUGIN_SDK__.React, around, style));
})();
