/** Bringing people in: a file is tried first, and imported only once the owner has seen what that would do. */

import { messageOf } from "../api";
import { button, el, fill, saved, type Child } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { icon } from "../parts/icons";
import { panel } from "../parts/states";
import type { Reply } from "../types";

// The server refuses more. Saying so first spares reading the file.
const LARGEST_FILE_MB = 50;
const ASKS_FOR_PROGRESS_EVERY_MS = 250;
const FIGURES = {
  added: "new",
  merged: "join a card",
  unchanged: "unchanged",
  review: "to review",
  skipped: "skipped",
};

export function importView(page: Page): Child {
  const stage = el("div", { "aria-live": "polite" });
  const take = (file: File | undefined) => file && void tryFile(page, file, stage);
  const input: HTMLInputElement = el("input", {
    type: "file",
    class: "unseen",
    accept: ".vcf,.vcard,.csv,.tsv,.txt,.json",
    onchange: () => (take(input.files?.[0]), (input.value = "")),
  });
  const hover = (isOver: boolean) => (event: DragEvent) => {
    event.preventDefault();
    zone.classList.toggle("over", isOver);
  };
  const zone: HTMLElement = el(
    "label",
    {
      class: "drop",
      ondragover: hover(true),
      ondragleave: hover(false),
      ondrop: (event) => (hover(false)(event), take(event.dataTransfer?.files[0])),
    },
    input,
    icon("tray"),
    el("b", {}, "Drop a file here, or choose one"),
    el(
      "span",
      { class: "muted" },
      "A vCard or CSV file of contacts, or a myfolks export. You see what it would do first.",
    ),
  );
  return [el("h2", {}, "Bring people in"), zone, stage, syncPanel(page)];
}

async function tryFile(page: Page, file: File, stage: HTMLElement): Promise<void> {
  const failing = (error: unknown) =>
    void fill(stage, el("p", { class: "problem saved", role: "alert" }, messageOf(error)));
  try {
    if (file.size > LARGEST_FILE_MB * 1e6) {
      throw new Error(
        `That file is over the page’s limit of ${LARGEST_FILE_MB} MB. Run “${page.overview.program} import FILE” in a terminal.`,
      );
    }
    const content = await base64Of(file);
    const trial = await send(page, file.name, content, true, stage);
    const commit = async () => {
      const reply = await send(page, file.name, content, false, stage);
      await page.follow(reply);
      await page.go(reply.counts.review ? { view: "review", at: 0 } : HOME);
    };
    const go = button("Import", () => commit().catch(failing), { class: "button primary" });
    const buttons = el(
      "div",
      { class: "buttons" },
      go,
      button("Cancel", () => fill(stage), { class: "button quiet" }),
    );
    fill(
      stage,
      panel("What this would do", null, figures(trial), el("p", { class: "muted" }, saved(trial.text)), buttons),
    );
    go.focus();
  } catch (error) {
    failing(error);
  }
}

async function send(page: Page, name: string, content: string, isTrial: boolean, stage: HTMLElement): Promise<Reply> {
  const [job, bar, word] = [
    String(Math.random()),
    el("progress", { "aria-label": "Progress" }),
    el("p", {}, "Reading…"),
  ];
  fill(stage, el("div", { class: "panel" }, word, bar));
  const timer = setInterval(async () => {
    const part = await page.api.call("progress", { job }).catch(() => null);
    if (part === null) return;
    // What follows the reading cannot be counted.
    if (part < 1) bar.value = part;
    else bar.removeAttribute("value");
    word.textContent = part < 1 ? "Reading…" : isTrial ? "Comparing with your people…" : "Saving…";
  }, ASKS_FOR_PROGRESS_EVERY_MS);
  const reply = await page.api
    .call("import", { name, content, is_trial: isTrial, job })
    .finally(() => clearInterval(timer));
  if (reply.kind === "error") throw new Error(reply.text);
  return reply;
}

function figures(reply: Reply): HTMLElement {
  const shown = Object.entries(FIGURES).filter(([name]) => reply.counts[name] || name === "added");
  return el(
    "ul",
    { class: "figures" },
    shown.map(([name, label]) => el("li", {}, el("b", {}, (reply.counts[name] ?? 0).toLocaleString("en")), label)),
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Error("That could not be read. Choose a file, and not a folder."));
    reader.readAsDataURL(file);
  });
}

function syncPanel(page: Page): HTMLElement {
  const { accounts, is_syncing, last_sync, program, say } = page.overview;
  if (accounts.length === 0) {
    const command = (words: string) => el("code", {}, `${program} connect ${words}`);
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
        " in a terminal.",
      ),
    );
  }
  const state = `Sync is ${is_syncing ? "on: a name that nobody has is looked up there" : "off"}. ${last_sync ? `Last tried ${last_sync}.` : "Not read yet."}`;
  const sync = button("Sync now", async () => {
    fill(sync, "Syncing…");
    await page.act(say.sync);
    fill(sync, "Sync now");
  });
  return panel(
    "Address books",
    null,
    el(
      "ul",
      { class: "entries" },
      accounts.map((name) => el("li", {}, saved(name, "text"))),
    ),
    el("p", { class: "muted" }, state),
    el(
      "div",
      { class: "buttons" },
      sync,
      is_syncing && button("Turn off", () => page.act(say.sync_off), { class: "button quiet" }),
    ),
  );
}
