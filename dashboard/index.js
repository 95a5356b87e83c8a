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
  function currentTag() {
    return history.state?.myfolksTag ?? "";
  }
  function recordTag(id) {
    history.replaceState({ ...history.state, myfolksTag: id }, "");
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
    const [first, last] = reply.also_rows ?? [reply.rows.length, reply.rows.length];
    const also = reply.rows.slice(first, last);
    return el(
      "div",
      { class: "reply" },
      quoted(reply.rows.slice(0, first), open),
      also.length > 0 && el("div", { class: "reply also" }, quoted(also, open)),
      quoted(reply.rows.slice(last), open)
    );
  }
  function quoted(rows, open) {
    const parts = [];
    let holder = null;
    for (const row4 of rows) {
      if (row4.person_id !== null) parts.push(holder = el("div", { class: "quoted" }));
      else if (!row4.text || row4.style === "hint") holder = null;
      if (!row4.text) continue;
      const element = el("div", { class: `row ${row4.style}` }, content(row4, open));
      if (holder) holder.append(element);
      else parts.push(element);
    }
    return parts;
  }
  function content(row4, open) {
    const id = row4.person_id;
    if (id === null) return saved(row4.text);
    const name = [avatar({ id, name: row4.text }, "small"), saved(row4.text, "name")];
    const note = row4.aside.trim().slice(1, -1);
    return [
      open ? button(name, () => open(id), { class: "who" }) : el("span", { class: "who" }, name),
      note && saved(note, "note")
    ];
  }

  // src/acting.ts
  var VIEWS = { Review: REVIEW, Tidy: TIDY };
  var LONGEST_BARE_LEAD = 12;
  var Acting = class {
    constructor(page, toast, onShown) {
      this.page = page;
      this.toast = toast;
      this.onShown = onShown;
    }
    page;
    toast;
    onShown;
    tab = String(Math.random());
    queue = Promise.resolve();
    waiting = 0;
    undos = [];
    redos = [];
    /** For a button or a key. It does nothing while the result of another is yet to be shown. */
    async act(command) {
      if (this.waiting) return null;
      return this.submit(command).catch((error) => (this.toast.problem(messageOf(error)), null));
    }
    /** The same for what is no command, such as setting up. */
    async once(work) {
      return this.waiting ? null : this.inTurn(work);
    }
    /** For typed words, which wait their turn. It rejects if they are refused, and gives null if a question is dropped. */
    async submit(command) {
      return this.follow(await this.send(command), command);
    }
    /** Resolves once the page shows what it did. */
    send(sent, code) {
      const { api } = this.page;
      return this.inTurn(async () => {
        const reply = await (typeof sent === "string" ? api.call("say", { words: sent, autosave: true, tab: this.tab, code }) : api.call("act", { command: sent, tab: this.tab, code }));
        if (reply.kind === "done") await this.show(reply, sent);
        else if (isRefusal(reply) && typeof sent !== "string") await this.page.refresh();
        return reply;
      });
    }
    async follow(reply, sent) {
      if (reply.needs_code) return this.withCode(reply, sent);
      if (isRefusal(reply)) throw new Error(reply.text);
      if (reply.kind !== "question") return reply;
      const choice = await this.page.dialogs.choose(replyRows(reply), reply.choices);
      return choice && this.submit(choice.command);
    }
    /** Draws the notebook as it now is, and says what was done. */
    async show(reply, sent = "") {
      await this.page.refresh();
      if (reply.undo) this.remember(reply.undo, sent);
      const said = reply.rows.filter((row4) => row4.text && (row4.style === "plain" || row4.style === "hint"));
      const lead = (reply.undo ? said.slice(0, 1) : said).map((row4) => row4.text).join("\n");
      const note = reply.did && lead.length > LONGEST_BARE_LEAD && !lead.startsWith(reply.did) ? lead : "";
      const offers = reply.choices.filter(({ command }) => VIEWS[command.is]?.view !== currentPlace().view);
      const text = reply.did && !lead.startsWith(reply.did) ? reply.did : lead || "Done.";
      this.toast.done(text, note, reply.undo ?? null, offers, ({ command }) => {
        const place = VIEWS[command.is];
        return place ? this.page.go(place) : this.act(command);
      });
    }
    /** Each press goes one further back through what this tab did, or forward again. */
    step(isBack) {
      const command = (isBack ? this.undos : this.redos).at(-1);
      if (command) void this.act(command);
    }
    remember({ label, command }, sent) {
      const isSent2 = (one) => typeof sent !== "string" && sent.is === "Undo" && one.number === sent.number;
      for (const list of [this.undos, this.redos]) list.splice(0, list.length, ...list.filter((one) => !isSent2(one)));
      (label === "Redo" ? this.redos : this.undos).push(command);
    }
    inTurn(work) {
      this.waiting++;
      const result = this.queue.then(work).finally(() => (this.waiting--, this.onShown()));
      this.queue = result.catch(() => null);
      return result;
    }
    async withCode(reply, sent) {
      let result = null;
      await this.page.dialogs.ask({
        title: "Erase for good",
        intro: el("p", {}, reply.text),
        fields: [{ label: "Recovery code", isSecret: true }],
        submit: "Erase",
        isGrave: true,
        send: async ([code]) => result = await this.follow(await this.send(sent, code ?? ""), sent)
      });
      return result;
    }
  };
  function isRefusal(reply) {
    return !reply.needs_code && (reply.kind === "error" || reply.kind === "nothing");
  }

  // src/drafts.ts
  var Drafts = class {
    constructor(view) {
      this.view = view;
      view.addEventListener("input", ({ target }) => this.note(target));
      addEventListener("beforeunload", (event) => view.isConnected && this.hasWords && event.preventDefault());
    }
    view;
    all = /* @__PURE__ */ new Map();
    get(key) {
      return this.all.get(key) ?? { text: "", visibility: "ordinary" };
    }
    has(key) {
      return this.all.has(key);
    }
    starting(prefix) {
      return [...this.all.keys()].filter((key) => key.startsWith(prefix));
    }
    set(key, draft) {
      this.all.set(key, draft);
      this.fillIn();
    }
    drop(key) {
      this.all.delete(key);
      this.fillIn();
    }
    /** Words that were not saved go back before any typed since, and all are as private as either was. */
    giveBack(key, { text, visibility }) {
      const since = this.get(key);
      const stricter = visibility === "ordinary" ? since.visibility : visibility;
      this.set(key, { text: [text, since.text].filter(Boolean).join("\n"), visibility: stricter });
    }
    /** Redraws the view. The field that had the focus keeps its cursor. */
    keepThrough(redraw) {
      const cursors = new Map(this.fields().map((one) => [one.dataset.draft, [one.selectionStart, one.selectionEnd]]));
      redraw();
      this.fillIn();
      for (const field of this.fields()) {
        const [start = null, end = null] = cursors.get(field.dataset.draft) ?? [];
        if (start !== null) field.setSelectionRange(start, end);
      }
    }
    get hasWords() {
      return [...this.all.values()].some((draft) => draft.text);
    }
    fields() {
      return [...this.view.querySelectorAll("[data-draft]")];
    }
    fillIn() {
      for (const field of this.fields()) {
        const { text } = this.get(field.dataset.draft);
        if (field.value !== text) field.value = text;
      }
      for (const box of this.view.querySelectorAll("[data-keeps-back]"))
        box.checked = this.get(box.dataset.keepsBack).visibility !== "ordinary";
    }
    note(field) {
      const { draft, keepsBack } = field.dataset;
      if (draft) this.all.set(draft, { ...this.get(draft), text: field.value });
      if (keepsBack && "checked" in field)
        this.all.set(keepsBack, { ...this.get(keepsBack), visibility: field.checked ? "private" : "ordinary" });
    }
  };

  // src/files.ts
  var ENDINGS = [".vcf", ".vcard", ".csv", ".tsv", ".txt", ".json", ".xlsx", ".ics", ".md", ".zip"];
  function chosen(input) {
    const picked = [...input.files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    input.value = "";
    return picked;
  }
  async function dropped(data) {
    const items = [...data.items].filter((item) => item.kind === "file");
    const each = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? within(entry) : file ? [{ path: file.name, file }] : [];
    });
    return (await Promise.all(each)).flat();
  }
  async function within(entry) {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
      return [{ path: entry.fullPath.slice(1), file }];
    }
    const [reader, found2] = [
      entry.createReader(),
      []
    ];
    for (; ; ) {
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (some.length === 0) return found2;
      for (const one of some) if (!one.name.startsWith(".")) found2.push(...await within(one));
    }
  }
  function isReadable({ path }) {
    return !/(^|\/)\./.test(path) && ENDINGS.some((ending) => path.toLowerCase().endsWith(ending));
  }
  function base64Of(file) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
      reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
      reader.readAsDataURL(file);
    });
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
    sun: "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",
    table: "M4 5h16v14H4ZM4 10h16M10 5v14",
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

  // src/commands.ts
  var found = (person_id, as_of) => ({ is: "Found", person_id, as_of });
  var save = (who2, text, visibility) => ({
    is: "Save",
    parts: [{ is: "Part", who: who2, text }],
    is_private: visibility !== "ordinary",
    is_hidden: visibility === "hidden"
  });
  var fix = (who2, number, line_id, text) => ({
    is: "Fix",
    who: who2,
    number,
    line_id,
    text
  });
  var move = (who2, number, target) => ({
    is: "Move",
    who: who2,
    numbers: [number],
    target
  });
  var addPerson = (name) => ({ is: "AddPerson", name });
  var onCard = (is, who2) => ({ is, who: who2 });
  var naming = (is, who2, name) => ({ is, who: who2, name });
  var tagging = (is, people, tags) => ({ is, people, tags });
  var linking = (is, who2, relation, other) => ({
    is,
    who: who2,
    relation,
    other
  });
  var merge = (kept, other) => ({ is: "Merge", kept, other, keeps_name: true });
  var settling = (is, id) => ({ is, runs: [[id, id + 1]] });
  var undo = (number) => ({ is: "Undo", number });
  var sync = (is_on) => ({ is: "Sync", is_on });

  // src/parts/dialogs.ts
  var Dialogs = class {
    constructor(parent) {
      this.parent = parent;
    }
    parent;
    typed = /* @__PURE__ */ new Map();
    /** A field whose words outlast its dialog, until they have been used. */
    remembering(key, attributes) {
      const oninput = () => key && this.typed.set(key, input.value);
      const input = el("input", { ...attributes, "data-key": key, oninput });
      input.value = this.typed.get(key) ?? input.value;
      return input;
    }
    forget(...inputs) {
      for (const input of inputs) this.typed.delete(input?.dataset.key ?? "");
    }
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
    choose(question, choices2) {
      return this.open("A question", (finish) => [
        question,
        el(
          "div",
          { class: choices2.length > 1 ? "buttons stacked" : "buttons end" },
          choices2.map(
            (choice) => button(saved(choice.label), () => finish(choice), {
              class: choices2.length > 1 ? "button" : "button primary"
            })
          ),
          button("Cancel", () => finish(null), { class: "button quiet", autofocus: true })
        )
      ]);
    }
    ask(form) {
      return this.open(form.title, (finish) => {
        const inputs = form.fields.map(
          (field) => this.remembering(form.owner ? `${form.title} ${form.owner} ${field.label}` : "", {
            ...UNREMEMBERED,
            class: field.isSecret ? "secret" : "",
            value: field.value,
            placeholder: field.hint,
            required: !field.isOptional
          })
        );
        const problem2 = el("p", { class: "problem", role: "alert" });
        const submit = el("button", { class: form.isGrave ? "button grave" : "button primary" }, form.submit);
        const onsubmit = async (event) => {
          event.preventDefault();
          const values = inputs.map((input) => input.value);
          submit.disabled = true;
          try {
            if (await form.send(values) !== null) this.forget(...inputs), finish(values);
          } catch (error) {
            fill(problem2, messageOf(error));
            inputs[0]?.focus();
          }
          submit.disabled = false;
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
            submit,
            button("Cancel", () => finish(null), { class: "button quiet" })
          )
        );
      });
    }
  };
  function copyButton(text, look = "button") {
    const copy = async () => {
      const copied = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false
      );
      fill(element, copied ? "Copied" : "Select the text to copy it");
    };
    const element = button("Copy", copy, { class: look, "aria-live": "polite" });
    return element;
  }

  // src/parts/picker.ts
  function pickPerson(page, picking) {
    return page.dialogs.open(picking.title, (finish) => {
      const remembered = (label, more = {}) => page.dialogs.remembering(`${picking.title} ${picking.besides} ${label}`, { ...UNREMEMBERED, ...more });
      const first = picking.field && remembered("field", { placeholder: picking.field.hint, required: true });
      const [name, list] = [remembered("name"), el("ul", { class: "picks" })];
      const problem2 = el("p", { class: "problem", role: "alert" });
      let isSending = false;
      const choose = async (who2, label) => {
        if (isSending || first && !first.reportValidity()) return;
        isSending = true;
        try {
          if (await picking.send(who2, label, first?.value.trim() ?? "")) page.dialogs.forget(first, name), finish(true);
        } catch (error) {
          fill(problem2, messageOf(error));
        }
        isSending = false;
      };
      const look = async () => {
        const words = name.value.trim();
        const result = words ? await page.api.call("search", { words, names_only: true }).catch(messageOf) : null;
        if (words !== name.value.trim()) return;
        if (typeof result === "string") return void fill(problem2, result);
        const people = result?.people.filter((one) => one.id !== picking.besides) ?? [];
        const rows = people.map((one) => personRow(one, () => choose(found(one.id), one.name), true));
        const label = [icon("plus"), el("span", {}, "New card for ", saved(words, "name"))];
        if (result?.has_more_people) rows.push(el("p", { class: "muted" }, "There are more. Type more of the name."));
        if (words && picking.offersNew)
          rows.push(button(label, () => choose({ is: "New", name: words }, words), { class: "person new" }));
        else if (words && !people.length) rows.push(el("p", { class: "muted" }, "No other card has that name."));
        fill(
          list,
          rows.map((row4) => el("li", {}, row4))
        );
      };
      const onkeydown = (event) => {
        const isEnterInAField = event.key === "Enter" && event.target instanceof HTMLInputElement;
        const next = event.target === first ? name : list.querySelector("button");
        if (isEnterInAField) event.preventDefault(), next?.focus();
        else if (event.key.startsWith("Arrow")) stepFocus(event, [name, ...list.querySelectorAll("button")]);
      };
      name.addEventListener("input", look);
      void look();
      return el(
        "div",
        { class: "form", onkeydown },
        el("h2", {}, picking.title),
        el("p", { class: "muted" }, picking.intro),
        first && el("label", { class: "field" }, picking.field?.label, first),
        el("label", { class: "field" }, "Name", name),
        list,
        problem2,
        el(
          "div",
          { class: "buttons end" },
          button("Cancel", () => finish(null), { class: "button quiet" })
        )
      );
    });
  }

  // src/views/card-actions.ts
  function askFor(page, title, label, owner, command, value = "") {
    const send = ([text = ""]) => page.acting.submit(command(text.trim()));
    return page.dialogs.ask({ title, fields: [{ label, value }], submit: "Save", owner, send });
  }
  function addTags(page, ids) {
    const people = ids.map((id) => found(id));
    const tags = (text) => text.split(",").flatMap((one) => one.trim() || []);
    return askFor(page, "Add a tag", "Tag", ids.join(), (text) => tagging("Tag", people, tags(text)));
  }
  function addAlias(page, card) {
    return askFor(page, "Add an alias", "Alias", String(card.id), (name) => naming("Alias", found(card.id), name));
  }
  function rename(page, card) {
    return askFor(page, "Rename", "Name", String(card.id), (name) => naming("Rename", found(card.id), name), card.name);
  }
  function addLink(page, card) {
    return pickPerson(page, {
      title: "Link someone",
      intro: ["Who are they to ", saved(card.name), "?"],
      besides: card.id,
      field: { label: "Relation", hint: "sister, son, dog, friend" },
      offersNew: true,
      send: (other, _, relation) => page.acting.submit(linking("AddLink", found(card.id), relation, other))
    });
  }
  function moveLine(page, card, number) {
    return pickPerson(page, {
      title: "Move this line",
      intro: "Whom is it about?",
      besides: card.id,
      offersNew: true,
      send: (target) => page.acting.submit(move(found(card.id, card.revision), number, target))
    });
  }
  function mergeWith(page, card) {
    const send = async (other, name) => {
      const here = found(card.id, card.revision);
      const choices2 = [
        { label: card.name, command: merge(here, other) },
        { label: name, command: merge(other, here) }
      ];
      const question = el("p", {}, "Which name should the card have? The other becomes an alias.");
      const choice = name === card.name ? choices2[0] : await page.dialogs.choose(question, choices2);
      const reply = choice && await page.acting.submit(choice.command);
      const id = reply?.people[0]?.id;
      if (id && id !== card.id) await page.go({ view: "card", id }, true);
      return reply;
    };
    const intro = ["Which other card is ", saved(card.name), " too? Every line and link of both is kept."];
    return pickPerson(page, { title: "Merge two cards", intro, besides: card.id, offersNew: false, send });
  }
  async function share(page, card) {
    const reply = await page.act(onCard("Share", found(card.id)));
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
    if (await page.act(onCard("Erase", found(card.id)))) await page.go(HOME, true);
  }

  // src/parts/people.ts
  var MOST_PAGES_RELOADED = 5;
  function personRow(person, open, isToldApart = false) {
    const words = el(
      "span",
      { class: "words" },
      saved(person.name, "name"),
      person.about && saved(person.about, "about"),
      isToldApart && person.mark && saved(person.mark, "about")
    );
    return button([avatar(person), words], open, {
      class: "person",
      "data-id": person.id,
      "data-focus": `person-${person.id}`
    });
  }
  async function newPerson(page) {
    let id;
    const send = async ([name = ""]) => id = (await page.acting.submit(addPerson(name.trim())))?.people[0]?.id;
    await page.dialogs.ask({
      title: "New person",
      fields: [{ label: "Name" }],
      submit: "Start a card",
      owner: "new",
      send
    });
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
      const label = "Tick people";
      const tick = button(icon("check"), () => this.tick(this.ticked ? null : /* @__PURE__ */ new Set()), {
        class: "tool",
        "aria-label": label,
        title: label
      });
      const heading = el("div", { class: "heading" }, this.title, this.filter, tick, add);
      this.element = el("section", { class: "people", "aria-label": "People" }, heading, this.bar, this.scroller);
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
    bar = el("div", { class: "buttons ticked" });
    /** Null unless people are being ticked. */
    ticked = null;
    pages = 1;
    latest = 0;
    marked = null;
    async load() {
      const [turn, { tags }, chosen2] = [++this.latest, this.page.overview, currentTag()];
      const options = tags.map(({ name, id }) => el("option", { value: name, selected: id === chosen2 }, name));
      fill(this.filter, el("option", { value: "" }, "All tags"), options).hidden = tags.length === 0;
      const people = [];
      let total = Infinity;
      this.pages = Math.min(this.pages, MOST_PAGES_RELOADED);
      for (let count = 0; count < this.pages && people.length < total; count++) {
        const found2 = await this.page.api.call("people", { tag: this.filter.value, offset: people.length });
        people.push(...found2.people);
        total = found2.total;
      }
      if (turn !== this.latest) return;
      const focused = this.rows().find((row4) => row4.matches(":focus"))?.dataset.id;
      fill(this.list);
      this.append(people, total);
      this.rows().find((row4) => row4.dataset.id === focused)?.focus({ preventScroll: true });
    }
    mark(id) {
      this.marked = id;
      for (const row4 of this.rows()) row4.ariaCurrent = row4.dataset.id === String(id) ? "true" : null;
      this.rove(this.list.querySelector("[aria-current]") ?? this.rows()[0]);
    }
    async narrow() {
      this.pages = 1;
      recordTag(this.page.overview.tags.find(({ name }) => name === this.filter.value)?.id ?? "");
      await this.load().catch((error) => fill(this.more, messageOf(error)));
      this.scroller.scrollTop = 0;
    }
    async extend() {
      const [turn, offset] = [this.latest, this.list.childElementCount];
      try {
        const found2 = await this.page.api.call("people", { tag: this.filter.value, offset });
        if (turn !== this.latest || offset !== this.list.childElementCount) return;
        this.pages++;
        this.append(found2.people, found2.total);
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
            personRow(one, () => this.choose(one.id))
          )
        )
      );
      fill(this.title, counted(total, "person", "people"));
      fill(this.more, "Show more").hidden = this.list.childElementCount >= total;
      this.mark(this.marked);
      this.tick(this.ticked);
    }
    choose(id) {
      if (!this.ticked) return void this.page.go({ view: "card", id });
      if (!this.ticked.delete(id)) this.ticked.add(id);
      this.tick(this.ticked);
    }
    tick(ticked) {
      const [ids, tag] = [[...ticked ?? []], this.filter.value ? currentTag() : ""];
      const table = (more) => () => this.page.go({ view: "group", column: "food", ...more });
      const small = { class: "button quiet", disabled: !!ticked && ids.length === 0 };
      this.ticked = ticked;
      for (const row4 of this.rows()) row4.ariaPressed = ticked && String(ticked.has(Number(row4.dataset.id)));
      fill(
        this.bar,
        ticked && el("span", { class: "muted" }, `${ids.length} ticked`),
        (ticked || tag) && button([icon("table"), "As a table"], table(ticked ? { ids } : { ids: [], tag }), small),
        ticked && button("Tag\u2026", () => addTags(this.page, ids), small)
      );
    }
    /** The whole list is one stop for Tab, and the arrow keys move within it. */
    rove(current) {
      for (const row4 of this.rows()) row4.tabIndex = row4 === current ? 0 : -1;
    }
    rows() {
      return [...this.list.querySelectorAll("button")];
    }
  };

  // src/parts/box.ts
  var asked = /* @__PURE__ */ new Map();
  var Box = class {
    constructor(page, onOpen) {
      this.page = page;
      this.onOpen = onOpen;
      const field = [icon("search"), this.input, el("kbd", { "aria-hidden": "true" }, "/")];
      this.element = el("div", { class: "box", role: "search" }, field, this.unsent);
      this.results.addEventListener("keydown", (event) => {
        const items = [...this.results.querySelectorAll("button")];
        if (event.key === "Escape" || event.key === "ArrowUp" && event.target === items[0]) this.focus();
        else stepFocus(event, items);
      });
    }
    page;
    onOpen;
    element;
    results = el("section", { class: "results", "aria-label": "Results", "aria-live": "polite", tabindex: -1 });
    input = el("input", {
      ...UNREMEMBERED,
      type: "search",
      enterkeyhint: "go",
      "aria-label": "A name, a question or something to remember",
      placeholder: "A name, a question or a note",
      oninput: () => this.refresh(),
      onkeydown: (event) => this.onKey(event)
    });
    /** Words that could not be sent, and whose place in the box was taken meanwhile. */
    unsent = el("div", { class: "unsent" });
    shown = null;
    looking = null;
    wholeFor = "";
    get hasWords() {
      return this.input.value !== "";
    }
    focus() {
      this.input.focus();
    }
    type(words, isWhole = false) {
      [this.input.value, this.wholeFor] = [words, isWhole ? words : ""];
      this.focus();
      void this.refresh();
    }
    /** Gives the words in the box a place in history, so that Back returns to them. */
    keepPlace() {
      const place = currentPlace();
      if (!this.hasWords || asked.get(place.asked ?? 0) === this.input.value) return;
      const key = Math.random();
      asked.set(key, this.input.value);
      recordPlace({ ...place, asked: key }, false);
    }
    /** Shows the results that the history is at, if any. */
    arrive() {
      const words = asked.get(currentPlace().asked ?? 0);
      if (words) this.type(words, true);
      else this.clear();
    }
    /** One request at a time, and always for the latest words, so fast typing builds no queue. */
    refresh() {
      if (!this.input.value) this.clear();
      else this.looking ??= this.look().finally(() => this.looking = null);
      return this.looking ?? Promise.resolve();
    }
    clear() {
      [this.input.value, this.wholeFor, this.shown] = ["", "", null];
      fill(this.results);
      this.onOpen(false);
    }
    async look() {
      for (let words = ""; this.input.value && words !== this.input.value; ) {
        words = this.input.value;
        try {
          const found2 = await this.page.api.call("search", { words, is_whole: words === this.wholeFor });
          if (words === this.input.value) this.show(words, found2);
        } catch (error) {
          if (words !== this.input.value) continue;
          this.shown = null;
          fill(this.results, el("p", { class: "problem" }, messageOf(error)));
          this.onOpen(true);
        }
      }
    }
    show(words, found2) {
      const { people, reply, has_more_people } = found2;
      const rows = people.map((one) => personRow(one, () => this.open(one.id), true));
      if (has_more_people && words !== this.wholeFor)
        rows.push(button("Show everyone of this name", () => this.type(words, true), { class: "button quiet" }));
      const focused = [...this.results.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
      const items = rows.map((row4) => el("li", {}, row4));
      this.shown = { words, found: found2 };
      fill(
        this.results,
        items.length > 0 && el("ul", { class: reply ? "matches" : "matches with-first" }, items),
        reply && this.answer(reply)
      );
      this.results.scrollTop = 0;
      this.onOpen(this.results.hasChildNodes());
      if (focused >= 0) (this.results.querySelectorAll("button")[focused] ?? this.input).focus();
    }
    /** A further page goes below the last. */
    answer(reply, earlier = []) {
      const ids = [
        .../* @__PURE__ */ new Set([...earlier, ...reply.asked_of ?? [], ...reply.rows.flatMap((row4) => row4.person_id ?? [])])
      ];
      const more = async ({ command }) => {
        const next = await this.page.act(command);
        if (next) buttons.replaceWith(el("div", { class: "further" }, this.answer(next, ids)));
      };
      const choose = (choice) => choice.command.is === "Page" ? more(choice) : this.carryOut(choice.command);
      const asTable = () => this.page.go({ view: "group", ids, column: "food" });
      const buttons = el(
        "div",
        { class: "buttons" },
        reply.choices.map((choice) => button(saved(choice.label), () => choose(choice))),
        ids.length > 1 && reply.kind !== "question" && button("As a table", asTable, { class: "button quiet" })
      );
      return [replyRows(reply, (id) => this.open(id)), buttons];
    }
    open(id) {
      return this.page.go({ view: "card", id });
    }
    onKey(event) {
      if (isSubmit(event)) void this.enter();
      else if (event.key === "Escape") this.clear();
      else if (event.key === "ArrowDown") this.results.querySelector("button")?.focus();
      else return;
      event.preventDefault();
    }
    /** The box is emptied at once, so that the next words never run into these. */
    async enter() {
      const words = this.input.value;
      if (!words.trim()) return;
      const known = this.shown?.words === words ? this.shown.found : null;
      this.input.value = "";
      const found2 = known ?? await this.page.api.call("search", { words }).catch(() => null);
      const first = found2 && !found2.reply && found2.people[0];
      if (first) await this.leaveFor(first.id);
      else if (found2?.people.length && !this.hasWords) this.type(words, true), this.keepPlace();
      else await this.carryOut(words, words);
    }
    async carryOut(sent, words = this.input.value) {
      const { acting, toast } = this.page;
      if (typeof sent !== "string") this.input.value = "";
      try {
        let reply = await acting.send(sent);
        if (reply.needs_code || reply.kind === "question" && this.hasWords) reply = await acting.follow(reply, sent);
        if (!reply) return this.giveBack(words);
        const [only, ...others] = new Set(reply.rows.flatMap((row4) => row4.person_id ?? []));
        const isOfOne = only !== void 0 && (reply.kind === "card" || reply.kind === "done") && others.length === 0;
        if (isOfOne && (reply.kind === "done" || reply.rows.every((row4) => row4.style !== "plain" || !row4.text)))
          await this.leaveFor(only);
        else if (reply.kind !== "done") this.tell(words, reply);
        if (reply.kind === "done") this.focus();
      } catch (error) {
        toast.problem(messageOf(error));
        this.giveBack(words);
      }
    }
    async leaveFor(id) {
      if (!this.hasWords) await this.open(id);
    }
    tell(words, reply) {
      if (this.hasWords) return this.giveBack(words);
      [this.input.value, this.wholeFor] = [words, words];
      this.show(words, { people: [], reply, has_more_people: false });
      this.keepPlace();
      if (!this.results.matches(":focus-within")) this.focus(), this.input.select();
    }
    giveBack(words) {
      if (!this.hasWords) return this.type(words);
      const takeBack = () => (this.keepPlace(), chip.remove(), this.type(words));
      const chip = button(["Not done: ", saved(words)], takeBack, { class: "chip" });
      this.unsent.append(chip);
    }
  };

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
  function keptBack(visibility) {
    return visibility !== "ordinary" && el("span", { class: "badge" }, icon("lock"), visibility);
  }

  // src/parts/toast.ts
  var LEAVES_AFTER_MS = 1e4;
  var Toast = class {
    element = el("div", { class: "toasts", role: "status" });
    timer = 0;
    done(text, note, undo2, offers, choose) {
      const buttonFor = (choice) => button(saved(choice.label), () => choose(choice), { class: "action", "data-focus": choice === undo2 && "undo" });
      this.show("", [text, note].filter(Boolean).join("\n"), undo2 && buttonFor(undo2), offers.slice(0, 4).map(buttonFor));
      this.leaveLater(offers.length || note ? 3 * LEAVES_AFTER_MS : LEAVES_AFTER_MS);
    }
    problem(text, way) {
      this.show("problem", text, way ? button(way[0], () => (this.close(), way[1]()), { class: "action" }) : null, []);
    }
    show(kind, text, action, offers) {
      const hadFocus = this.element.matches(":focus-within");
      const close = button(icon("close"), () => this.close(), { class: "action plain", "aria-label": "Close" });
      const more = offers.length > 0 && el("div", { class: "offers" }, offers);
      clearTimeout(this.timer);
      fill(this.element, el("div", { class: `toast ${kind}` }, el("p", { class: "saved" }, text), action, close, more));
      if (hadFocus) (action ?? close).focus();
    }
    leaveLater(time) {
      const isInUse = () => this.element.querySelector(".toast:is(:hover, :has(:focus-visible))");
      this.timer = window.setTimeout(() => isInUse() ? this.leaveLater(time) : this.close(), time);
    }
    close() {
      fill(this.element);
    }
  };

  // src/pointer.ts
  var AFTER_A_CLICK_MS = 500;
  var AFTER_A_REDRAW_MS = 350;
  var A_MOVE_PX = 8;
  var Pointer = class {
    constructor(app) {
      this.app = app;
      app.addEventListener("click", (event) => this.onClick(event), { capture: true });
      app.addEventListener("pointermove", (event) => this.onMove(event));
      app.addEventListener("mousedown", (event) => this.isDeaf && event.detail > 1 && event.preventDefault());
      app.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    }
    app;
    clicked = null;
    until = 0;
    timer = 0;
    afterRedraw() {
      if (this.clicked) this.deafen(AFTER_A_REDRAW_MS);
    }
    get isDeaf() {
      return this.app.hasAttribute("data-settling");
    }
    onClick(event) {
      if (!event.detail || !event.target.closest("button")) return;
      if (this.isDeaf) return event.stopPropagation();
      this.clicked = { x: event.clientX, y: event.clientY };
      this.deafen(AFTER_A_CLICK_MS);
    }
    onMove({ clientX, clientY }) {
      if (!this.clicked || Math.hypot(clientX - this.clicked.x, clientY - this.clicked.y) < A_MOVE_PX) return;
      [this.clicked, this.until] = [null, 0];
      this.app.removeAttribute("data-settling");
    }
    deafen(time) {
      this.until = Math.max(this.until, performance.now() + time);
      this.app.setAttribute("data-settling", "");
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.app.removeAttribute("data-settling"), this.until - performance.now());
    }
  };

  // src/parts/menu.ts
  function menu(label, focusName, items, word = "") {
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
        ([text, action]) => button(text, () => (close(), action()), {
          class: text.startsWith("Erase") ? "item grave" : "item",
          role: "menuitem",
          tabindex: -1
        })
      );
      fill(list, entries);
      setOpen(true);
      list.scrollIntoView({ block: "nearest" });
      entries[0]?.focus();
    };
    const opener = button(word || icon("more"), () => list.hidden ? open() : close(), {
      class: word ? "button quiet" : "tool",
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

  // src/views/family.ts
  function familyMap(page, card) {
    const everyone = [...card.family, ...card.inferred];
    if (everyone.length === 0)
      return el("p", { class: "muted" }, "No links yet. Link a partner, a child or a pet, and questions can follow it.");
    const at = (place) => everyone.filter((one) => one.place === place).map((one) => node(page, card, one));
    const [above, beside, below, apart] = [at("above"), at("beside"), at("below"), at("apart")];
    const self = el("li", { class: "node self" }, avatar(card), saved(card.name, "name"));
    const half = Math.floor(beside.length / 2);
    const tier = (kind, nodes) => nodes.length > 0 && el("ul", { class: `tier ${kind}` }, nodes);
    const middle = [...beside.slice(0, half), self, ...beside.slice(half)];
    return [
      apart.length < everyone.length && el("div", { class: "map" }, tier("above", above), tier("beside", middle), tier("below", below)),
      tier("apart", apart)
    ];
  }
  function node(page, card, one) {
    const unlink = () => page.act(linking("Unlink", found(card.id), one.linked_as ?? "", found(one.id)));
    return el(
      "li",
      { class: one.way ? "node inferred" : "node" },
      button(
        [avatar(one), saved(one.name, "name"), saved(one.relation, "about"), one.way && saved(one.way, "about")],
        () => page.go({ view: "card", id: one.id }),
        { class: "who" }
      ),
      !one.way && button(icon("close"), unlink, { class: "tool", "aria-label": `Unlink ${one.name}` })
    );
  }

  // src/views/lines.ts
  var OPENERS = {
    phone: ["Call", (value) => `tel:${value.replace(/\(0\)|[^\d+x]/g, "").replace("x", ";ext=")}`],
    email: ["Write", (value) => `mailto:${encodeURIComponent(value).replace("%40", "@")}`],
    address: [
      "Look up on OpenStreetMap",
      (value) => `https://www.openstreetmap.org/search?query=${encodeURIComponent(value)}`
    ],
    website: ["Open", (value) => /^https?:\/\//i.test(value) ? value : `https://${value}`]
  };
  var editKey = (card, number) => `edit-${card.id}-${number}`;
  function composer(page, card) {
    const key = `add-${card.id}`;
    const submit = async () => {
      const draft = page.drafts.get(key);
      if (!draft.text.trim()) return input.focus();
      page.drafts.set(key, { ...draft, text: "" });
      if (!await isSent(page, save(found(card.id), draft.text.trim(), draft.visibility), card))
        page.drafts.giveBack(key, draft);
    };
    const input = writing("Add a line", key, "add", submit);
    input.placeholder = "Add a line\u2026";
    return el(
      "div",
      { class: "composer" },
      input,
      el("label", { class: "check" }, el("input", { type: "checkbox", "data-keeps-back": key }), "Private"),
      button("Save", submit, { class: "button primary" })
    );
  }
  function orphans(page, card) {
    const standing = new Set(card.lines.map((line) => editKey(card, line.number)));
    return page.drafts.starting(editKey(card, "")).filter((key) => !standing.has(key)).map((key) => {
      const { visibility } = page.drafts.get(key);
      const note = [
        "The line that you were editing is no longer here. Save your words as a new one?",
        keptBack(visibility)
      ];
      const command = (text) => save(found(card.id), text, visibility);
      return editor(page, card, key, "Your unsaved words", note, command, () => page.refresh());
    });
  }
  function lineList(page, card, lines) {
    return el(
      "ul",
      { class: "entries lines" },
      lines.map((line) => row(page, card, line))
    );
  }
  function row(page, card, line) {
    const [key, name, item] = [editKey(card, line.number), `line ${line.number}`, el("li")];
    const view = () => {
      const pencil = button(icon("edit"), edit, { class: "tool", "aria-label": `Edit ${name}`, "data-focus": key });
      const items = line.actions.map(({ label, command }) => [label, () => page.act(command)]);
      items.splice(-2, 0, ["Move to\u2026", () => moveLine(page, card, line.number)]);
      fill(
        item,
        el(
          "div",
          { class: line.is_outdated ? "words outdated" : "words", ondblclick: edit },
          saved(line.text, "text"),
          el("div", { class: "detail" }, keptBack(line.visibility), saved(line.details.join(" \xB7 "))),
          line.reach && reachButtons(line.reach)
        ),
        el("div", { class: "tools" }, pencil, menu(`More for ${name}`, `more-${line.number}`, items))
      );
      return pencil;
    };
    const open = () => {
      const hasChanged = page.drafts.get(key).lineId !== line.id;
      const note = hasChanged && [
        "This line has changed to \u201C",
        saved(line.text),
        "\u201D. Save puts your words in its place."
      ];
      const command = (text) => fix(found(card.id), line.number, line.id, text);
      fill(
        item,
        editor(page, card, key, `New words for ${name}`, note, command, () => view().focus())
      );
    };
    const edit = () => {
      open();
      page.drafts.set(key, { text: line.text, visibility: line.visibility, lineId: line.id });
      item.querySelector("p")?.remove();
      item.querySelector("textarea")?.focus();
    };
    if (page.drafts.has(key)) open();
    else view();
    return item;
  }
  function editor(page, card, key, label, note, command, close) {
    const cancel = () => (page.drafts.drop(key), close());
    const submit = async () => {
      const draft = page.drafts.get(key);
      if (!draft.text.trim()) return input.focus();
      delete input.dataset.draft;
      input.readOnly = true;
      page.drafts.drop(key);
      if (await isSent(page, command(draft.text.trim()), card)) return;
      [input.dataset.draft, input.readOnly] = [key, false];
      page.drafts.set(key, draft);
      if (!input.isConnected) await page.refresh();
    };
    const input = writing(label, key, key, () => input.readOnly || submit());
    input.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
    return el(
      "div",
      { class: "composer" },
      note && el("p", { class: "detail" }, note),
      input,
      button("Save", () => input.readOnly || submit(), { class: "button primary" }),
      button("Cancel", cancel, { class: "button quiet" })
    );
  }
  async function isSent(page, command, card) {
    try {
      return await page.acting.submit(command) !== null;
    } catch (error) {
      const back = () => page.go({ view: "card", id: card.id });
      page.toast.problem(`${messageOf(error)}
Your words are still on ${card.name}\u2019s card.`, ["Show them", back]);
      return false;
    }
  }
  function writing(label, draft, focusName, submit) {
    const onkeydown = (event) => isSubmit(event) && (event.preventDefault(), submit());
    const names = { "aria-label": label, "data-draft": draft, "data-focus": focusName };
    return el("textarea", { ...UNREMEMBERED, ...names, rows: 1, onkeydown });
  }
  function reachButtons({ kind, value }) {
    const [label, address] = OPENERS[kind];
    const target = kind === "address" || kind === "website" ? "_blank" : void 0;
    const link = el("a", { class: "button quiet", href: address(value), target, rel: "noopener noreferrer" }, label);
    return el("div", { class: "buttons reach" }, copyButton(value, "button quiet"), link);
  }

  // src/views/card.ts
  var GROUPS = { health: "Health", contact: "Contact", dates: "Dates", open: "Open", gifts: "Gifts" };
  async function cardView(page, id, pages) {
    const card = await page.api.call("card", { id, pages });
    if (card.is_forgotten) return forgotten(page, card);
    const more = () => button("Show more", () => page.go({ view: "card", id, pages: pages + 1 }, true), { class: "button quiet" });
    const inGroup = (group) => card.lines.filter((line) => line.group === group);
    const groups = Object.entries(GROUPS).filter(([group]) => inGroup(group).length > 0);
    const none = el("p", { class: "muted" }, "Nothing is saved yet. Whatever you write here is kept exactly as typed.");
    const notes = inGroup("").reverse();
    return [
      button([icon("back"), "People"], () => page.go(HOME), { class: "button quiet narrow-only" }),
      header(page, card),
      el(
        "div",
        { class: "columns" },
        el(
          "div",
          {},
          groups.length > 0 && el(
            "div",
            { class: "panel glance" },
            groups.map(
              ([group, title]) => el("section", {}, el("h3", {}, title), lineList(page, card, inGroup(group)))
            )
          ),
          panel(
            "Notes",
            null,
            composer(page, card),
            orphans(page, card),
            card.lines.length === 0 && none,
            notes.length > 0 && lineList(page, card, notes),
            card.has_more_lines && more()
          )
        ),
        el(
          "div",
          {},
          panel(
            "Family and links",
            button([icon("plus"), "Link"], () => addLink(page, card), { class: "button quiet", "data-focus": "link" }),
            familyMap(page, card)
          ),
          history2(page, card, pages, more)
        )
      )
    ];
  }
  function header(page, card) {
    const who2 = found(card.id);
    const label = (kind, prefix, removal) => (one) => el(
      "span",
      { class: `chip ${kind}` },
      prefix && el("span", { class: "muted" }, prefix),
      saved(one.text),
      button(icon("close"), () => page.act(removal(one.text)), { class: "tool", "aria-label": `Remove ${one.text}` })
    );
    const add = (word, title, action) => button([icon("plus"), word], action, { class: "chip add", "aria-label": title, "data-focus": word });
    const unalias = (name) => naming("Unalias", who2, name);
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
          card.tags.map(label("tag", "", (tag) => tagging("Untag", [who2], [tag]))),
          card.aliases.map(label("", "also", unalias)),
          card.former_names.map(label("", "formerly", unalias)),
          add("Tag", "Add a tag", () => addTags(page, [card.id])),
          add("Alias", "Add an alias", () => addAlias(page, card)),
          card.last_contact && el("span", { class: "detail" }, `Last contact ${card.last_contact}`)
        )
      ),
      el(
        "div",
        { class: "tools" },
        button([icon("share"), "Share"], () => share(page, card)),
        menu("More for this person", "card-menu", [
          ["Rename\u2026", () => rename(page, card)],
          ["Merge with\u2026", () => mergeWith(page, card)],
          ["Forget\u2026", () => page.act(onCard("Forget", who2))],
          ["Erase for good\u2026", () => remove(page, card)]
        ])
      )
    );
  }
  function history2(page, card, pages, more) {
    const entry = ({ what, text, when, visibility, action }) => el(
      "li",
      {},
      el("div", { class: "detail" }, el("b", { class: "saved" }, saved(what)), " ", saved(when), keptBack(visibility)),
      text && saved(text, "text"),
      action && button(action.label, () => page.act(action.command), { class: "button quiet" })
    );
    const list = el("ol", { class: "timeline", tabindex: 0, "aria-label": "History, newest first" });
    const end = el("div", { class: "buttons" });
    fill(list, card.history.map(entry));
    page.api.call("history", { id: card.id, pages }).then(
      (all) => (fill(list, all.history.map(entry)), fill(end, all.has_more_history && more())),
      (error) => fill(end, el("p", { class: "problem" }, messageOf(error)))
    );
    return panel("History", null, list, end);
  }
  function forgotten(page, card) {
    return empty(
      "clock",
      "This person is forgotten",
      [saved(card.name), " is in no list or answer, but everything is still in history."],
      button("Bring back", () => page.act(onCard("BringBack", found(card.id))), { class: "button primary" }),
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
    const step = (label, number, id) => button(label, () => page.act(undo(number)), {
      class: "button quiet",
      "aria-describedby": `change-${id}`,
      "data-focus": `step-${id}`
    });
    const row4 = ({ id, summary, when, is_undone, undone_by, visibility, undo: words }) => el(
      "li",
      { class: is_undone ? "undone" : "" },
      el(
        "div",
        { class: "words" },
        el("span", { class: "saved text", id: `change-${id}` }, saved(summary)),
        saved(when, "detail")
      ),
      keptBack(visibility),
      is_undone && el("span", { class: "badge" }, "undone"),
      words && step("Undo", id, id),
      undone_by !== null && step("Redo", undone_by, id)
    );
    return el("ul", { class: "entries" }, changes.map(row4));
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
      el("div", { class: "named" }, who(page, one)),
      lines.length ? el("ul", { class: "entries" }, lines) : el("p", { class: "muted" }, "No lines.")
    ];
  }

  // src/views/group.ts
  var COLUMNS = {
    food: "What they cannot eat",
    addresses: "Addresses",
    birthdays: "Birthdays"
  };
  async function groupView(page, place) {
    const { ids, column, showsPrivate = false } = place;
    const tag = page.overview.tags.find((one) => one.id === place.tag)?.name ?? "";
    const { rows, more } = await page.api.call("group", { ids, tag, column, shows_private: showsPrivate });
    const change = (to) => page.go({ ...place, ...to }, true);
    const columns = Object.keys(COLUMNS).map(
      (one) => button(COLUMNS[one], () => change({ column: one }), {
        class: "chip",
        "aria-pressed": String(one === column),
        "data-first": one === column
      })
    );
    const onchange = () => change({ showsPrivate: !showsPrivate });
    const headings = ["Who", COLUMNS[column], ...column === "food" ? ["May matter too"] : []];
    const everyone = rows.map((row4) => row4.id);
    return [
      el("h2", {}, tag ? saved(tag) : counted(rows.length, "person", "people")),
      el(
        "div",
        { class: "chips filters on-screen" },
        columns,
        el(
          "label",
          { class: "check" },
          el("input", { type: "checkbox", checked: showsPrivate, onchange }),
          "With private lines"
        ),
        button("Tag them\u2026", () => addTags(page, everyone)),
        button("Print", () => print())
      ),
      el(
        "table",
        { class: "sheet" },
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            headings.map((heading) => el("th", { scope: "col" }, heading))
          )
        ),
        el(
          "tbody",
          {},
          rows.map((row4) => rowOf(page, row4, column))
        )
      ),
      more > 0 && el("p", { class: "problem" }, `Another ${counted(more, "person is", "people are")} not in this table.`),
      column === "food" && el("p", { class: "muted" }, "This is only what you have saved. It cannot say that a food is safe.")
    ];
  }
  function rowOf(page, row4, column) {
    const leftOut = row4.left_out > 0 && el("p", { class: "problem on-screen" }, `${counted(row4.left_out, "private line")} left out`);
    const none = row4.lines.length === 0 && el("p", { class: "muted" }, row4.left_out ? "Ask them" : "Nothing saved");
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, who(page, row4), row4.has_died && el("span", { class: "badge" }, "has died")),
      el("td", {}, row4.lines.map(quoted2), none, leftOut),
      column === "food" && el("td", {}, row4.also.map(quoted2))
    );
  }
  function quoted2({ text, details, visibility, is_outdated }) {
    const notes = [...is_outdated ? ["outdated by a later line"] : [], ...details];
    return el(
      "div",
      { class: is_outdated ? "words outdated" : "words" },
      el("span", {}, saved(text, "text"), " ", keptBack(visibility)),
      saved(notes.join(" \xB7 "), "detail")
    );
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
    if (page.dialogs.isOpen) return;
    const offer = await page.acting.once(
      () => page.api.call("setup", { will_confirm: true }).catch((error) => (page.toast.problem(messageOf(error)), null))
    );
    const code = offer?.recovery_code;
    if (!code) return void (offer && await page.acting.show(offer));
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
      offer.rows.filter((row4) => row4.style === "hint").map((row4) => el("p", {}, row4.text)),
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
  var EXAMPLES = ["who is vegan?", "who owes me?", "remind me to ", "help"];
  var TITLES = {
    overdue: "Overdue",
    today: "Due today",
    in_touch: "Time to get in touch",
    coming: "Coming up",
    undated: "With no day"
  };
  async function homeView(page) {
    if (page.overview.people === 0) return [setupNotice(page), nobodyYet(page)];
    const today = await page.api.call("today", {});
    const none = el("p", { class: "muted" }, "Nothing is coming up. Try \u201Cremind me to ring Mel on Friday\u201D in the box.");
    const lists = Object.keys(TITLES).map((name) => {
      const { items, more } = today[name];
      const all = button(more ? `${more} more` : "See all", () => page.type("what\u2019s coming up?"), {
        class: "button quiet"
      });
      const rows = items.map((one, place) => row2(page, one, `${name}-${place}`));
      if (rows.length === 0) return name === "coming" && panel(TITLES[name], null, none);
      return panel(
        TITLES[name],
        (more > 0 || name === "coming") && all,
        el("ul", { class: `entries due ${name}` }, rows)
      );
    });
    const examples = EXAMPLES.map(
      (words) => button(words.endsWith(" ") ? `${words}\u2026` : words, () => page.type(words), { class: "chip" })
    );
    return [
      el("h2", {}, "Today"),
      setupNotice(page),
      lists,
      el("div", { class: "chips wide-only" }, el("span", { class: "muted" }, "Try"), examples)
    ];
  }
  function row2(page, one, place) {
    const { done, later } = one;
    const leaf = el("span", { class: "leaf" }, el("span", {}, one.month), el("b", {}, String(one.day)));
    const words = el(
      "span",
      { class: "words", id: place },
      el("span", {}, saved(one.name, "name"), " ", one.text ? saved(one.text, "text") : keptBack(one.visibility)),
      el("span", { class: "about" }, one.note)
    );
    const options = { class: "button", "aria-describedby": place, "data-focus": `done-${place}` };
    const days = later.map(({ label, command }) => [label, () => page.act(command)]);
    return el(
      "li",
      {},
      button([leaf, words], () => page.go({ view: "card", id: one.id }), { class: "about-whom" }),
      done && button(done.label, () => page.act(done.command), options),
      days.length > 0 && menu("Later", `later-${place}`, days, "Later")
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

  // src/views/syncing.ts
  function syncPanel(page) {
    const { accounts, is_syncing, last_sync, program } = page.overview;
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
    const now = button("Sync now", async () => {
      fill(now, "Syncing\u2026");
      await page.act(sync(true));
      fill(now, "Sync now");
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
        now,
        is_syncing && button("Turn off", () => page.act(sync(false)), { class: "button quiet" })
      )
    );
  }

  // src/views/importing.ts
  var LARGEST_MB = 50;
  var ASKS_FOR_PROGRESS_EVERY_MS = 250;
  var FIGURES = {
    added: "new",
    merged: "join a card",
    unchanged: "unchanged",
    review: "to review",
    skipped: "skipped"
  };
  var ENCODINGS = {
    "": "Guess",
    "utf-8": "Unicode (UTF-8)",
    cp1252: "Western European",
    cp1250: "Central European",
    cp1251: "Cyrillic",
    cp1253: "Greek",
    cp1254: "Turkish",
    cp1255: "Hebrew",
    cp1256: "Arabic",
    cp1257: "Baltic",
    cp932: "Japanese",
    gb18030: "Simplified Chinese",
    big5: "Traditional Chinese",
    cp949: "Korean"
  };
  var DATES = { "": "As the file shows", "day-first": "Day first", "month-first": "Month first" };
  var Importer = class {
    constructor(page) {
      this.page = page;
    }
    page;
    stage = el("div", { "aria-live": "polite" });
    me = el("input", UNREMEMBERED);
    dates = choices(DATES);
    latest = 0;
    view() {
      const picker = (label, take2, options) => {
        const input = el("input", {
          type: "file",
          class: "unseen",
          ...options,
          onchange: () => take2(chosen(input))
        });
        return el("label", { class: "button" }, input, label);
      };
      const take = (picked) => this.take(picked);
      const kinds = "vCards, spreadsheets, a folder of notes, or an export of Monica, Google, Telegram or myfolks.";
      return [
        el("h2", {}, "Bring people in"),
        el(
          "div",
          { class: "drop" },
          icon("tray"),
          el("b", {}, "Drop files or a folder anywhere"),
          el("span", { class: "muted" }, `${kinds} You see what it would do first.`),
          el(
            "div",
            { class: "buttons" },
            picker("Choose files", take, { multiple: true, accept: ENDINGS.join() }),
            picker("Choose a folder", take, { webkitdirectory: true })
          )
        ),
        this.stage,
        panel(
          "Old chats",
          null,
          el(
            "p",
            { class: "muted" },
            "Facts from a WhatsApp, Telegram or ChatGPT export wait in Review until you save them."
          ),
          el(
            "div",
            { class: "fields" },
            el("label", { class: "field" }, "Your name in the chat", this.me),
            el("label", { class: "field" }, "Its dates", this.dates),
            picker("Choose a chat", ([chat]) => chat && this.backfill(chat), {})
          )
        ),
        syncPanel(this.page)
      ];
    }
    /** Only the files that were given last count. */
    async take(picked, encoding = "") {
      if (picked.length === 0) return;
      await this.attempt(async (turn) => {
        const readable = picked.length > 1 ? picked.filter(isReadable) : picked;
        const upload = { ...await this.upload(readable), encoding };
        const trial = await this.send(turn, (job) => this.page.api.call("import", { ...upload, is_trial: true, job }));
        if (turn !== this.latest) return;
        const others = picked.length - readable.length;
        const spelling = choices(ENCODINGS, encoding);
        spelling.addEventListener("change", () => this.take(picked, spelling.value));
        const go = button("Import", () => this.commit(upload), { class: "button primary" });
        const cancel = button("Cancel", () => fill(this.stage), { class: "button quiet" });
        const content2 = [
          figures(trial),
          el("p", { class: "muted" }, saved(trial.text)),
          others > 0 && el("p", { class: "muted" }, `Passed over: ${counted(others, "file")} of another kind, such as photos.`),
          el(
            "div",
            { class: "fields" },
            el("div", { class: "buttons" }, go, cancel),
            el("label", { class: "field" }, "If letters look wrong", spelling)
          )
        ];
        fill(this.stage, panel("What this would do", null, content2));
        if (currentPlace().view === "import") go.focus();
      });
    }
    commit(upload) {
      return this.attempt(async (turn) => {
        const reply = await this.send(turn, (job) => this.page.api.call("import", { ...upload, is_trial: false, job }));
        await this.finish(turn, reply, reply.counts.review);
      });
    }
    backfill(chat) {
      return this.attempt(async (turn) => {
        const { name, content: content2 } = await this.upload([chat]);
        const asked2 = { name, content: content2, me: this.me.value.trim(), dates: this.dates.value };
        const reply = await this.send(turn, (job) => this.page.api.call("backfill", { ...asked2, job }));
        if (reply.kind === "question")
          throw new Error(reply.text.replace(/Run it again.*/s, "Say so below, and choose it again."));
        await this.finish(turn, reply, reply.counts.proposed);
      });
    }
    /** An owner who has gone on to another view stays there. */
    async finish(turn, reply, waiting = 0) {
      if (turn === this.latest) fill(this.stage);
      await this.page.acting.show(reply);
      if (currentPlace().view === "import" && turn === this.latest) await this.page.go(waiting ? REVIEW : HOME);
    }
    async attempt(work) {
      const turn = ++this.latest;
      fill(this.stage, el("p", { class: "muted" }, "Reading\u2026"));
      try {
        await work(turn);
      } catch (error) {
        const problem2 = el("p", { class: "problem saved", role: "alert" }, messageOf(error));
        if (turn === this.latest) fill(this.stage, problem2);
        if (turn === this.latest && !problem2.isConnected) this.page.toast.problem(messageOf(error));
      }
    }
    async upload(picked) {
      const [first, second] = picked;
      if (!first) throw new Error("None of those is a file of contacts or notes. Choose others.");
      if (picked.reduce((sum, { file }) => sum + file.size, 0) > LARGEST_MB * 1e6) {
        const command = `${this.page.overview.program} import FILE`;
        throw new Error(`That is over the page\u2019s limit of ${LARGEST_MB} MB. Run \u201C${command}\u201D in a terminal.`);
      }
      const [folder, inside] = first.path.split("/");
      if (!second && !inside) return { name: first.file.name, content: await base64Of(first.file) };
      const files = {};
      for (const { path, file } of picked)
        files[path in files ? `${Object.keys(files).length}/${path}` : path] = await base64Of(file);
      return { name: inside && folder ? folder : counted(picked.length, "file"), content: "", files };
    }
    async send(turn, request2) {
      const [job, bar] = [String(Math.random()), el("progress", { "aria-label": "Progress" })];
      if (turn === this.latest) fill(this.stage, el("div", { class: "panel" }, el("p", {}, "Reading\u2026"), bar));
      const timer = setInterval(async () => {
        const part = await this.page.api.call("progress", { job }).catch(() => null);
        if (part !== null && part < 1) bar.value = part;
        else bar.removeAttribute("value");
      }, ASKS_FOR_PROGRESS_EVERY_MS);
      const reply = await request2(job).finally(() => clearInterval(timer));
      if (reply.kind === "error") throw new Error(reply.text);
      return reply;
    }
  };
  function choices(labels, chosen2 = "") {
    const options = Object.entries(labels).map(
      ([value, label]) => el("option", { value, selected: value === chosen2 }, label)
    );
    return el("select", {}, options);
  }
  function figures(reply) {
    const shown = Object.entries(FIGURES).filter(([name]) => reply.counts[name] || name === "added");
    return el(
      "ul",
      { class: "figures" },
      shown.map(([name, label]) => el("li", {}, el("b", {}, (reply.counts[name] ?? 0).toLocaleString("en")), label))
    );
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
        button("Replace the older line", () => page.act(one.choices[0].command), { class: "button primary" }),
        button("Keep both lines", () => page.act(one.choices[1].command))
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
          proposals.map((one, place) => row3(page, one, place))
        )
      ),
      el(
        "div",
        { class: "buttons" },
        for_all_shown.map(
          ({ label, command }, place) => button(label, () => page.act(command), { class: place ? "button" : "button primary" })
        )
      )
    );
  }
  function row3(page, one, place) {
    const choice = (label, command, look) => button(label, () => page.act(command), {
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
      el(
        "div",
        { class: "buttons" },
        choice("Save", settling("SaveProposals", one.id), "button"),
        choice("Skip", settling("SkipProposals", one.id), "button quiet")
      )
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
    const [merge2, keep] = pair.choices;
    const name = el(
      "select",
      {},
      pair.sides.map((one) => el("option", { value: one.id, selected: one.id === pair.fuller }, one.name))
    );
    const { kept, other } = merge2.command;
    const ends = () => name.value === String(pair.sides[0].id) ? { kept, other } : { kept: other, other: kept };
    const merging = () => name.value === String(pair.fuller) ? merge2.command : { ...merge2.command, ...ends(), keeps_name: true };
    const actions = [
      ["M", "Merge", () => page.act(merging())],
      ["K", "Keep both", () => page.act(keep.command)],
      ["S", "Skip", () => page.go({ view: "review", at: pair.place + 1 }, true)]
    ];
    const onkeydown = (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat && event.target !== name;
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
        `Pair ${pair.place + 1} of ${total.toLocaleString("en")}. They have ${pair.reason}. A merge keeps every line.`
      ),
      el(
        "div",
        { class: "fields" },
        el("div", { class: "buttons" }, buttons),
        pair.sides[0].name !== pair.sides[1].name && el("label", { class: "field" }, "Name after a merge", name)
      ),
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
        button(choice.label, () => page.act(choice.command), { class: "button primary" })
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
        one.fixes.map((fix2) => button(saved(fix2.label), () => page.act(fix2.command)))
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
    acting = new Acting(this, this.toast, () => this.pointer.afterRedraw());
    view = el("section", { class: "view", "aria-label": "Notebook", tabindex: -1 });
    drafts = new Drafts(this.view);
    pointer = new Pointer(this.element);
    people = new PeopleList(this);
    importer = new Importer(this);
    links = el("nav", { class: "links", "aria-label": "myfolks" });
    box = new Box(this, (isOpen) => this.element.toggleAttribute("data-asking", isOpen));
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
      this.takeDrops();
    }
    async go(place, replaces = false) {
      if (!replaces) this.box.keepPlace();
      recordPlace({ ...place, asked: void 0 }, replaces);
      await this.arrive(replaces);
    }
    /** Shows the place that the history is at. */
    async arrive(keepsScroll = false) {
      this.dialogs.closeAll();
      this.box.arrive();
      await this.show(false);
      this.pointer.afterRedraw();
      if (!keepsScroll) this.view.scrollTop = 0;
      if (this.box.hasWords || this.view.matches(":has(:focus)")) return;
      (this.view.querySelector("[data-first]") ?? this.view).focus({ preventScroll: true });
    }
    async refresh() {
      await Promise.all([this.show(true), this.box.refresh()]);
    }
    /** After time away, in which another surface may have changed something. */
    catchUp() {
      if (!this.dialogs.isOpen && currentPlace().view !== "import") void this.refresh();
    }
    act(command) {
      return this.acting.act(command);
    }
    type(words) {
      this.box.type(words);
    }
    onKey(event) {
      if (this.dialogs.isOpen || event.altKey) return;
      const isCommand = event.ctrlKey || event.metaKey;
      const hasWords = isTyping(event) && event.target.value !== "";
      if (event.key === "/" && !isCommand && !isTyping(event)) this.box.focus();
      else if (event.key.toLowerCase() === "z" && isCommand && !hasWords) this.acting.step(!event.shiftKey);
      else return;
      event.preventDefault();
    }
    takeDrops() {
      const hasFiles = (event) => event.dataTransfer?.types.includes("Files") && (event.preventDefault(), true);
      const mark = (isOver) => (event) => hasFiles(event) && this.element.toggleAttribute("data-dropping", isOver);
      this.element.addEventListener("dragover", mark(true));
      this.element.addEventListener("dragleave", mark(false));
      this.element.addEventListener("drop", async (event) => {
        mark(false)(event);
        if (!hasFiles(event) || !this.overview?.has_vault) return;
        const [picked] = await Promise.all([dropped(event.dataTransfer), this.go({ view: "import" })]);
        await this.importer.take(picked);
      });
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
      this.keepingFocus(afresh, () => {
        this.drafts.keepThrough(() => fill(this.view, [notice, content2]));
        if (name !== "alone") this.showLinks(place);
      });
    }
    /** The focus goes back to the same thing or, if that has gone, to what has taken its place. */
    keepingFocus(isWanted, redraw) {
      const all = () => [...this.element.querySelectorAll(":is(.view, .links) [data-focus]")];
      const [before, held] = [all(), this.focused()?.closest(".view, [data-focus]")];
      redraw();
      if (!isWanted || !held || held.isConnected) return;
      const [now, at] = [all(), before.indexOf(held)];
      const same = now.find((one) => one.dataset.focus === held.dataset.focus);
      (same ?? now[Math.min(at, now.length - 1)] ?? this.view).focus({ preventScroll: true });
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
          return this.importer.view();
        case "group":
          return groupView(this, place);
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
        link("Today", "sun", HOME),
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
    sheet.replaceSync(':host{all:initial;display:block;height:100%;color-scheme:light dark;container:page / inline-size}:host([data-theme="light"]){color-scheme:light}:host([data-theme="dark"]){color-scheme:dark}.app{--ground: light-dark(#f7f5f1, #171816);--paper: light-dark(#ffffff, #20221f);--wash: light-dark(#efece6, #2b2d29);--rule: light-dark(#e4e0d8, #343732);--edge: light-dark(#8f8b82, #74786f);--ink: light-dark(#22231f, #ecebe6);--faint: light-dark(#63625b, #a9aaa1);--accent: light-dark(#1d6a54, #7fd0b2);--on-accent: light-dark(#ffffff, #0e241c);--tint: light-dark(#e2f0ea, #20382f);--grave: light-dark(#ad2f22, #ff9d90);--lift: 0 12px 36px light-dark(#2b261c29, #00000088);--serif: "Iowan Old Style", Charter, Georgia, "Noto Serif", serif;font:15px/1.45 system-ui,Segoe UI,Noto Sans,sans-serif;color:var(--ink);background:var(--ground)}*,*:before,*:after{box-sizing:border-box;scrollbar-width:thin;scrollbar-color:var(--rule) transparent}[hidden]{display:none!important}h2,h3,p,ul,ol{margin:0;padding:0;list-style:none}h2{font:600 24px/1.25 var(--serif)}h3{font-size:14px;font-weight:650}code,.code,.secret{font-family:ui-monospace,Menlo,Consolas,monospace}code{padding:1px 5px;border-radius:5px;font-size:13px;color:var(--ink);background:var(--wash)}kbd{padding:0 6px;border:1px solid;border-radius:5px;font-family:inherit;font-size:11px;line-height:17px}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}[tabindex="-1"]:not(button):focus-visible{outline:none}.saved{white-space:pre-wrap;overflow-wrap:anywhere}.words{display:flex;flex:1;flex-direction:column;align-items:start;min-width:0}.name{font-weight:560}.muted,.about,.detail,.note{color:var(--faint)}.about,.detail,.note{font-size:13px}.problem{color:var(--grave)}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}.icon{flex:none;width:18px;height:18px;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}.icon-more{stroke-width:3}.avatar{display:grid;flex:none;place-items:center;width:36px;height:36px;border-radius:50%;font-size:13px;font-weight:620;color:light-dark(oklch(38% .08 var(--hue)),oklch(89% .06 var(--hue)));background:light-dark(oklch(91% .05 var(--hue)),oklch(37% .055 var(--hue)));&:before{content:attr(data-initials)}&.small{width:28px;height:28px;font-size:11px}&.large{width:64px;height:64px;font-size:23px}}button,input,select,textarea{margin:0;font:inherit;color:inherit}button{display:inline-flex;align-items:center;gap:6px;padding:0;border:0;text-align:start;background:none;cursor:pointer}button:disabled{opacity:.5;cursor:default}[data-settling] button{pointer-events:none}input,.field select,textarea{width:100%;padding:8px 11px;border:1px solid var(--edge);border-radius:8px;background:var(--paper)}input::placeholder,textarea::placeholder{color:var(--faint)}input[type=checkbox]{width:16px;height:16px;accent-color:var(--accent)}textarea{max-height:40vh;resize:none;field-sizing:content}progress{width:100%;accent-color:var(--accent)}.secret{-webkit-text-security:disc}.button{min-height:36px;padding:5px 14px;border:1px solid var(--rule);border-radius:8px;font-size:14px;font-weight:550;background:var(--paper);&:hover{background:var(--wash)}&.primary,&.grave{border-color:transparent;color:var(--on-accent);background:var(--accent)}&.grave{background:var(--grave)}&.primary:hover,&.grave:hover{filter:brightness(1.08)}&.quiet{padding-inline:10px;border-color:transparent;color:var(--accent);background:none}&.quiet:hover{background:var(--tint)}}.buttons{display:flex;flex-wrap:wrap;gap:8px;&:empty{display:none}&.end{flex-direction:row-reverse}&.stacked{flex-direction:column}&.stacked .quiet{align-self:end}}.tool{flex:none;justify-content:center;width:32px;height:32px;border-radius:8px;color:var(--faint)}.tool:hover,.tool[aria-expanded=true]{color:var(--ink);background:var(--wash)}.tools{display:flex;align-items:center;gap:2px}.check{display:flex;align-items:center;gap:7px;font-size:14px;white-space:nowrap;cursor:pointer}.field{display:grid;gap:4px;font-size:14px;font-weight:550}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px 18px}label.button{display:inline-flex;align-items:center;cursor:pointer}label.button:focus-within{outline:2px solid var(--accent)}.field :is(input,select){font-size:15px;font-weight:400}.chips{display:flex;flex-wrap:wrap;align-items:center;gap:6px}.chip{display:inline-flex;align-items:center;gap:4px;min-height:26px;padding:0 11px;border-radius:13px;font-size:13px;background:var(--wash);&.tag{color:var(--accent);background:var(--tint)}&.add{padding-inline-start:7px;color:var(--faint);background:none;box-shadow:inset 0 0 0 1px var(--rule)}&:is(button):hover{color:var(--accent);background:var(--tint)}.tool{width:24px;height:24px;margin-inline:-3px -9px;border-radius:50%;color:inherit}.icon{width:13px;height:13px}}.badge{display:inline-flex;flex:none;align-items:center;gap:3px;padding:0 7px;border-radius:6px;font:550 12px/20px system-ui,Noto Sans,sans-serif;color:light-dark(#6d4a08,#f0cf8c);background:light-dark(#fbefd3,#3b321d);.icon{width:12px;height:12px}}.menu-holder{position:relative}.menu{position:absolute;inset:100% 0 auto auto;z-index:2;display:grid;min-width:190px;scroll-margin-bottom:100px;padding:5px;border:1px solid var(--rule);border-radius:10px;background:var(--paper);box-shadow:var(--lift)}.item{padding:7px 10px;border-radius:6px;font-size:14px}.item:hover,.item:focus-visible{background:var(--wash)}.item.grave{color:var(--grave)}dialog{width:min(480px,100vw - 24px);padding:24px;border:1px solid var(--rule);border-radius:14px;color:inherit;background:var(--paper);box-shadow:var(--lift)}dialog[open],dialog :is(form,.form){display:grid;grid-template-columns:minmax(0,1fr);gap:14px}dialog::backdrop{background:#14140f80}dialog h2{font-size:20px}dialog .problem:empty{display:none}.picks{max-height:40vh;margin-inline:-10px;overflow-y:auto}.picks:empty{display:none}.picks p{padding-inline:10px}.person.new{color:var(--accent)}.code,.passage{padding:14px;border-radius:10px;background:var(--wash)}.code{font-size:16px;text-align:center;user-select:all}.passage{max-height:45vh;overflow:auto}.toasts{position:absolute;inset:auto 12px 18px;z-index:3;display:grid;justify-items:start;pointer-events:none}.toast{display:grid;grid-template-columns:minmax(0,1fr) auto auto;align-items:center;max-width:min(100%,480px);padding:6px 6px 6px 16px;border-radius:12px;font-size:14px;color:#f4f3ee;background:light-dark(#252722,#3a3d37);box-shadow:var(--lift);pointer-events:auto;&.problem{background:#7c2318}& p{padding:6px 12px 6px 0}.offers{display:flex;grid-column:1 / -1;flex-wrap:wrap;margin-inline-start:-10px}.action{min-height:34px;padding:0 10px;border-radius:8px;font-weight:600;color:#9fe3c8;outline-color:currentColor}.action.plain{color:inherit}.action:hover{background:#ffffff1a}}.app{position:relative;display:flex;flex-direction:column;height:100%;--side: clamp(250px, 25cqw, 320px)}.top{display:grid;grid-template-columns:var(--side) minmax(0,1fr) auto;align-items:center;padding:10px 14px 10px 0;border-bottom:1px solid var(--rule);background:var(--paper)}.brand{justify-self:start;gap:9px;margin-inline-start:20px;border-radius:6px;font:600 20px var(--serif)}.brand .icon{width:24px;height:24px;color:var(--accent)}.box{position:relative;display:flex;align-items:center;max-width:660px;margin-inline:28px 14px;color:var(--faint);.icon{position:absolute;left:12px}& input{padding:9px 38px;border-color:var(--rule);border-radius:10px;color:var(--ink);background:var(--ground);text-overflow:ellipsis}& input:focus{background:var(--paper)}& input::-webkit-search-cancel-button{display:none}& kbd{position:absolute;right:12px}&:focus-within kbd{display:none}}.unsent{position:absolute;top:100%;z-index:3;display:grid;gap:4px;margin-top:4px;color:var(--grave)}.links{display:flex;gap:2px}.link{min-height:38px;padding:0 11px;border-radius:8px;font-size:14px;font-weight:520;color:var(--faint)}.link:hover{color:var(--ink);background:var(--wash)}.link[aria-current]{color:var(--accent);background:var(--tint)}.count{padding:0 7px;border-radius:10px;font-size:12px;line-height:19px;color:var(--on-accent);background:var(--accent)}.panes{display:flex;flex:1;min-height:0}.view,.results{position:relative;flex:1;min-width:0;padding:26px 28px 96px;overflow-y:auto;container:view / inline-size}.view>*,.results>*,.review>*{max-width:1040px;margin-bottom:18px}.view>h2:has(+p),.review>h2{margin-bottom:4px}.review+.review{margin-top:36px}.results>*{max-width:660px}.app:not([data-asking]) .results,.app[data-asking] .view{display:none}.app[data-view=alone] :is(.people,.box,.links){display:none}.app[data-view=alone] .view>*{margin-inline:auto}.people{display:flex;flex:none;flex-direction:column;width:var(--side);border-inline-end:1px solid var(--rule);background:var(--paper);.heading{padding:10px 12px 6px 20px}& h2{flex:1;font:inherit;font-size:14px;font-weight:650}& select{max-width:34%;padding:5px 4px;border:0;border-radius:8px;font-size:13px;color:var(--faint);background:var(--paper);field-sizing:content}.ticked{align-items:center;gap:2px 6px;padding:0 12px 4px 20px;font-size:14px}.scroller{flex:1;padding:3px 10px 20px;overflow-y:auto}& li{content-visibility:auto;contain-intrinsic-size:auto 54px}}.heading{display:flex;align-items:center;justify-content:space-between;gap:6px;min-height:36px}.person{gap:11px;width:100%;min-height:54px;padding:6px 10px;border-radius:10px;outline-offset:-2px;vertical-align:top;&:hover{background:var(--wash)}&[aria-current],&[aria-pressed=true]{background:var(--tint)}&[aria-pressed]:after{content:"" / "";flex:none;width:18px;height:18px;border:1.5px solid var(--edge);border-radius:5px;font-size:12px;line-height:15px;text-align:center}&[aria-pressed=true]:after{content:"\\2713" / "";border-color:var(--accent);color:var(--on-accent);background:var(--accent)}.name,.about{max-width:100%;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}}.who{display:inline-flex;align-items:center;gap:9px;border-radius:8px}button.who:hover .name{text-decoration:underline}.narrow-only{display:none}.panel{display:grid;grid-template-columns:minmax(0,1fr);align-content:start;gap:8px;padding:12px 18px 16px;border:1px solid var(--rule);border-radius:14px;background:var(--paper)}.panel>.heading .quiet{margin-inline-end:-10px}.panel>.button,.panel>.who{justify-self:start}.entries>li{display:flex;align-items:center;gap:10px;padding:9px 0}.entries>li+li{border-top:1px solid var(--rule)}.entries>li>.quiet{margin-inline-end:-10px}.undone .text{color:var(--faint);text-decoration:line-through}.state{display:grid;justify-items:center;gap:12px;padding:11vh 0 20px;text-align:center;>.icon{box-sizing:content-box;width:30px;height:30px;padding:17px;border-radius:50%;color:var(--accent);background:var(--tint)}& p{max-width:30rem;color:var(--faint)}.buttons{justify-content:center;margin-top:6px}}.loading{padding-top:14vh;text-align:center;color:var(--faint)}.notice{display:flex;flex-wrap:wrap;align-items:center;justify-content:space-between;gap:10px;padding:10px 12px 10px 18px;border-radius:12px;background:light-dark(#fbefd3,#3b321d)}.about-whom{flex:1;gap:12px;min-width:0;border-radius:10px}.about-whom:hover .name{text-decoration:underline}.due>li{flex-wrap:wrap;gap:6px;.about-whom{flex-basis:14rem}}.overdue .leaf{color:var(--grave);background:light-dark(#fbe9e6,#402622)}.leaf{display:grid;flex:none;place-content:center;width:42px;height:44px;border-radius:9px;font-size:11px;line-height:1.15;text-align:center;color:var(--accent);background:var(--tint)}.leaf b{font-size:17px}.matches{padding:6px;border:1px solid var(--rule);border-radius:14px;background:var(--paper)}.app:has(.box:focus-within) .with-first li:first-child .person{background:var(--tint);&:after{content:"Enter" / "";font-size:12px;color:var(--faint)}}.reply{display:grid;grid-template-columns:minmax(0,1fr);gap:10px}.reply>.row.detail{margin-top:-10px}.row.hint{font-size:14px;color:var(--faint)}.row.name{display:flex;flex-wrap:wrap;align-items:center;gap:2px 10px;font-weight:400}.quoted{padding:12px 16px;border:1px solid var(--rule);border-radius:14px;background:var(--paper);.line,.detail{margin-inline-start:37px}.line{margin-top:7px;font-size:16px}}.drop{display:grid;justify-items:center;gap:6px;padding:40px 20px;border:2px dashed var(--edge);border-radius:14px;text-align:center;.icon{width:30px;height:30px;color:var(--accent)}.buttons{justify-content:center;margin-top:6px}}.app[data-dropping]{outline:3px dashed var(--accent);outline-offset:-3px}.figures{display:flex;flex-wrap:wrap;gap:8px 34px;font-size:13px;color:var(--faint)}.figures b{display:block;font:600 28px/1.2 var(--serif);color:var(--ink)}.sides{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:16px}.sides .panel{padding-top:16px}.named{display:flex;align-items:center;gap:8px}.named .detail{flex:none}.filters .chip{min-height:32px;border-radius:16px}.filters .chip[aria-pressed=true]{color:var(--on-accent);background:var(--accent)}.finding{gap:10px;padding-top:16px}.finding .named+p{margin-top:8px}.names{columns:15rem}.proposals>li{flex-wrap:wrap;padding-block:12px}.proposals .words{flex-basis:16rem;gap:3px}.proposals .badge{margin-inline-end:6px}.reply.also{gap:6px;padding:12px 16px;border:1px dashed var(--edge);border-radius:14px;>.plain{font-size:14px;font-weight:600}>.detail{margin-top:-6px}}.further>*{margin-bottom:18px}.sheet{width:100%;border-collapse:collapse;table-layout:fixed;:is(th,td){padding:10px 12px 10px 0;border-bottom:1px solid var(--rule);text-align:start;vertical-align:top}& thead th{font-size:13px;color:var(--faint)}& thead th:first-child{width:26%}.avatar{display:none}.words+*{margin-top:6px}& tr{break-inside:avoid}}@media print{:host{color-scheme:light!important}:host,.app,.panes,.view{display:block;height:auto;overflow:visible;background:none}.top,.people,.toasts,.on-screen{display:none!important}}.card-head{display:flex;align-items:center;gap:16px;.words{gap:7px}& h2{display:flex;align-items:center;gap:10px;font-size:28px}.tools{gap:6px}}.columns{display:grid;grid-template-columns:minmax(0,1fr);align-items:start;gap:18px}.columns>div{display:grid;grid-template-columns:minmax(0,1fr);gap:18px}@container view (width > 760px){.columns{grid-template-columns:minmax(0,1fr) 334px}}.panel.glance{gap:0;padding-block:4px;& section{display:grid;grid-template-columns:64px minmax(0,1fr);gap:10px}& section+section{border-top:1px solid var(--rule)}& h3{padding-top:9px;font-size:13px;color:var(--accent)}.entries>li{align-items:start;padding-block:6px;border:0}.lines .detail{font-size:12px}}.outdated .text{color:var(--faint);text-decoration:line-through}.reach{gap:0;margin-inline-start:-10px;.button{display:inline-flex;align-items:center;min-height:28px;padding-block:0;font-size:13px;text-decoration:none}}.composer>p{flex-basis:100%}.composer{min-width:0;display:flex;flex:1;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px 12px}.composer textarea{flex:1 1 200px;width:auto;min-width:0}.lines{.text{font-size:16px}.detail{display:flex;flex-wrap:wrap;align-items:center;gap:0 7px}>li>.tools{margin-inline-end:-8px}}@media(hover:hover){.lines>li:not(:hover,:focus-within)>.tools,.node:not(:hover,:focus-within)>.tool{opacity:0}}.timeline{max-height:340px;overflow-y:auto;font-size:14px;& li{position:relative;display:grid;justify-items:start;margin-inline-start:5px;padding:0 0 14px 17px;border-inline-start:2px solid var(--rule)}& li:last-child{padding-bottom:0;border-color:transparent}& li:before{content:"";position:absolute;top:0;left:-6px;width:10px;height:14px;background:radial-gradient(circle at 5px 9px,var(--accent) 4px,transparent 5px)}.badge{margin-inline-start:6px}& b{font-weight:600;color:var(--ink)}.quiet{min-height:28px;margin-inline-start:-10px;padding-block:0}}.map{display:grid;gap:18px}.tier{position:relative;display:flex;flex-wrap:wrap;justify-content:center;gap:10px 0}.map .tier{padding:10px 2px;border-radius:12px;background:var(--ground)}.map .tier+.tier:before{content:"";position:absolute;bottom:100%;left:50%;height:18px;border-left:1.5px solid var(--edge)}.node{position:relative;display:flex;flex-direction:column;align-items:center;width:96px;text-align:center;.who{flex-direction:column;gap:0;text-align:center}.avatar{position:relative;z-index:1;margin-bottom:3px}.name{max-width:90px;font-size:13px;line-height:1.25}.about{font-size:12px}>.tool{position:absolute;right:6px;z-index:1;width:24px;height:24px;margin-top:-2px;border-radius:50%;background:var(--paper)}>.tool .icon{width:13px;height:13px}&.self .avatar{box-shadow:0 0 0 2px var(--paper),0 0 0 4px var(--accent);margin-bottom:6px}}.node.inferred .avatar{outline:1.5px dashed var(--edge);outline-offset:2px;margin-bottom:6px}.map+.apart{margin-top:6px;padding-top:14px;border-top:1px solid var(--rule)}@container page (width < 1100px){.link .word{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}}@container page (width < 720px){.top{grid-template-columns:1fr auto;gap:6px;padding:6px 10px 10px 14px}.brand{margin:0}.box{grid-area:2 / 1 / 3 / 3;max-width:none;margin:0 4px 0 0}.box kbd,.button kbd,.chips.wide-only{display:none}input,textarea,.field input{font-size:16px}.view,.results{padding:14px 14px 96px}.view>.narrow-only{display:inline-flex;margin:-6px 0 6px -10px}.people{display:none}.app[data-view=home]:not([data-asking]){.panes{flex-direction:column;overflow-y:auto}.view{flex:none;padding-bottom:0;overflow:visible}.people{display:flex;flex:1 0 auto;order:1;width:auto;border:0;border-top:1px solid var(--rule)}.scroller{overflow:visible}.coming li:nth-child(n+4){display:none}}.due>li .about-whom{flex-basis:100%}.due>li{justify-content:end}.panel.glance section{grid-template-columns:minmax(0,1fr);gap:0}.sheet thead th:first-child{width:22%}.sheet .detail{font-size:11px}.composer textarea{flex-basis:100%}.card-head{flex-wrap:wrap;gap:10px 14px}.card-head .words{flex-basis:100%;order:1}.card-head .tools{margin-inline-start:auto}.card-head h2{font-size:24px}.panel{padding-inline:14px}.sides{grid-template-columns:minmax(0,1fr)}}@container page (width < 420px){.brand span{display:none}}\n');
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
    let chosen2 = "";
    const profile = () => chosen2 = new URLSearchParams(location.search).get("profile") ?? chosen2;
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
