/** Bringing people in: files are tried first, and imported only once the owner has seen what that would do. */

import { messageOf } from "../api";
import { button, counted, el, fill, saved, UNREMEMBERED, type Child } from "../dom";
import { base64Of, chosen, ENDINGS, isReadable, type Picked } from "../files";
import { currentPlace, HOME, REVIEW } from "../navigation";
import type { Page } from "../page";
import { icon } from "../parts/icons";
import { panel } from "../parts/states";
import type { Reply, Upload } from "../types";
import { syncPanel } from "./syncing";

// The server refuses more. Saying so first spares reading the files.
const LARGEST_MB = 50;
const ASKS_FOR_PROGRESS_EVERY_MS = 250;
const FIGURES = {
  added: "new",
  merged: "join a card",
  unchanged: "unchanged",
  review: "to review",
  skipped: "skipped",
};
const ENCODINGS = {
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
  cp949: "Korean",
};
const DATES = { "": "As the file shows", "day-first": "Day first", "month-first": "Month first" };

/** It outlasts its view, so that an import goes on while the owner looks at something else. */
export class Importer {
  private readonly stage = el("div", { "aria-live": "polite" });
  private readonly me = el("input", UNREMEMBERED);
  private readonly dates = choices(DATES);
  private latest = 0;

  constructor(private readonly page: Page) {}

  view(): Child {
    const picker = (label: string, take: (picked: Picked[]) => unknown, options: Record<string, string | boolean>) => {
      const input: HTMLInputElement = el("input", {
        type: "file",
        class: "unseen",
        ...options,
        onchange: () => take(chosen(input)),
      });
      return el("label", { class: "button" }, input, label);
    };
    const take = (picked: Picked[]) => this.take(picked);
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
          picker("Choose a folder", take, { webkitdirectory: true }),
        ),
      ),
      this.stage,
      panel(
        "Old chats",
        null,
        el(
          "p",
          { class: "muted" },
          "Facts from a WhatsApp, Telegram or ChatGPT export wait in Review until you save them.",
        ),
        el(
          "div",
          { class: "fields" },
          el("label", { class: "field" }, "Your name in the chat", this.me),
          el("label", { class: "field" }, "Its dates", this.dates),
          picker("Choose a chat", ([chat]) => chat && this.backfill(chat), {}),
        ),
      ),
      syncPanel(this.page),
    ];
  }

  /** Only the files that were given last count. */
  async take(picked: Picked[], encoding = ""): Promise<void> {
    if (picked.length === 0) return;
    await this.attempt(async (turn) => {
      const readable = picked.length > 1 ? picked.filter(isReadable) : picked;
      const upload = { ...(await this.upload(readable)), encoding };
      const trial = await this.send(turn, (job) => this.page.api.call("import", { ...upload, is_trial: true, job }));
      if (turn !== this.latest) return;
      const others = picked.length - readable.length;
      const spelling = choices(ENCODINGS, encoding);
      spelling.addEventListener("change", () => this.take(picked, spelling.value));
      const go = button("Import", () => this.commit(upload), { class: "button primary" });
      const cancel = button("Cancel", () => fill(this.stage), { class: "button quiet" });
      const content = [
        figures(trial),
        el("p", { class: "muted" }, saved(trial.text)),
        others > 0 &&
          el("p", { class: "muted" }, `Passed over: ${counted(others, "file")} of another kind, such as photos.`),
        el(
          "div",
          { class: "fields" },
          el("div", { class: "buttons" }, go, cancel),
          el("label", { class: "field" }, "If letters look wrong", spelling),
        ),
      ];
      fill(this.stage, panel("What this would do", null, content));
      if (currentPlace().view === "import") go.focus();
    });
  }

  private commit(upload: Upload): Promise<void> {
    return this.attempt(async (turn) => {
      const reply = await this.send(turn, (job) => this.page.api.call("import", { ...upload, is_trial: false, job }));
      await this.finish(turn, reply, reply.counts.review);
    });
  }

  private backfill(chat: Picked): Promise<void> {
    return this.attempt(async (turn) => {
      const { name, content } = await this.upload([chat]);
      const asked = { name, content, me: this.me.value.trim(), dates: this.dates.value };
      const reply = await this.send(turn, (job) => this.page.api.call("backfill", { ...asked, job }));
      if (reply.kind === "question")
        throw new Error(reply.text.replace(/Run it again.*/s, "Say so below, and choose it again."));
      await this.finish(turn, reply, reply.counts.proposed);
    });
  }

  /** An owner who has gone on to another view stays there. */
  private async finish(turn: number, reply: Reply, waiting = 0): Promise<void> {
    if (turn === this.latest) fill(this.stage);
    await this.page.acting.show(reply);
    if (currentPlace().view === "import" && turn === this.latest) await this.page.go(waiting ? REVIEW : HOME);
  }

  private async attempt(work: (turn: number) => Promise<void>): Promise<void> {
    const turn = ++this.latest;
    fill(this.stage, el("p", { class: "muted" }, "Reading…"));
    try {
      await work(turn);
    } catch (error) {
      const problem = el("p", { class: "problem saved", role: "alert" }, messageOf(error));
      if (turn === this.latest) fill(this.stage, problem);
      if (turn === this.latest && !problem.isConnected) this.page.toast.problem(messageOf(error));
    }
  }

  private async upload(picked: Picked[]): Promise<Upload> {
    const [first, second] = picked;
    if (!first) throw new Error("None of those is a file of contacts or notes. Choose others.");
    if (picked.reduce((sum, { file }) => sum + file.size, 0) > LARGEST_MB * 1e6) {
      const command = `${this.page.overview.program} import FILE`;
      throw new Error(`That is over the page’s limit of ${LARGEST_MB} MB. Run “${command}” in a terminal.`);
    }
    const [folder, inside] = first.path.split("/");
    if (!second && !inside) return { name: first.file.name, content: await base64Of(first.file) };
    const files: Record<string, string> = {};
    for (const { path, file } of picked)
      files[path in files ? `${Object.keys(files).length}/${path}` : path] = await base64Of(file);
    return { name: inside && folder ? folder : counted(picked.length, "file"), content: "", files };
  }

  private async send(turn: number, request: (job: string) => Promise<Reply>): Promise<Reply> {
    const [job, bar] = [String(Math.random()), el("progress", { "aria-label": "Progress" })];
    if (turn === this.latest) fill(this.stage, el("div", { class: "panel" }, el("p", {}, "Reading…"), bar));
    const timer = setInterval(async () => {
      const part = await this.page.api.call("progress", { job }).catch(() => null);
      // What follows the reading cannot be counted.
      if (part !== null && part < 1) bar.value = part;
      else bar.removeAttribute("value");
    }, ASKS_FOR_PROGRESS_EVERY_MS);
    const reply = await request(job).finally(() => clearInterval(timer));
    if (reply.kind === "error") throw new Error(reply.text);
    return reply;
  }
}

function choices(labels: Record<string, string>, chosen = ""): HTMLSelectElement {
  const options = Object.entries(labels).map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", {}, options);
}

function figures(reply: Reply): HTMLElement {
  const shown = Object.entries(FIGURES).filter(([name]) => reply.counts[name] || name === "added");
  return el(
    "ul",
    { class: "figures" },
    shown.map(([name, label]) => el("li", {}, el("b", {}, (reply.counts[name] ?? 0).toLocaleString("en")), label)),
  );
}
