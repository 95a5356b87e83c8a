/** The one way to change anything. A question becomes buttons, and a change is named and gets its own undo. */

import { messageOf } from "./api";
import { el } from "./dom";
import { currentPlace, REVIEW, TIDY, type Place } from "./navigation";
import type { Page } from "./page";
import { replyRows } from "./parts/reply";
import type { Toast } from "./parts/toast";
import type { Choice, Command, Reply } from "./types";

/** These only list something, for which the page has a view. */
const VIEWS: Record<string, Place | undefined> = { Review: REVIEW, Tidy: TIDY };
const LONGEST_BARE_LEAD = 12;

/** What is sent: a command, or words from the box. */
export type Sent = Command | string;

export class Acting {
  private readonly tab = String(Math.random());
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private readonly undos: Command[] = [];
  private readonly redos: Command[] = [];

  constructor(
    private readonly page: Page,
    private readonly toast: Toast,
    private readonly onShown: () => void,
  ) {}

  /** For a button or a key. It does nothing while the result of another is yet to be shown. */
  async act(command: Command): Promise<Reply | null> {
    if (this.waiting) return null;
    return this.submit(command).catch((error) => (this.toast.problem(messageOf(error)), null));
  }

  /** The same for what is no command, such as setting up. */
  async once<Result>(work: () => Promise<Result>): Promise<Result | null> {
    return this.waiting ? null : this.inTurn(work);
  }

  /** For typed words, which wait their turn. It rejects if they are refused, and gives null if a question is dropped. */
  async submit(command: Command): Promise<Reply | null> {
    return this.follow(await this.send(command), command);
  }

  /** Resolves once the page shows what it did. */
  send(sent: Sent, code?: string): Promise<Reply> {
    const { api } = this.page;
    return this.inTurn(async () => {
      const reply = await (typeof sent === "string"
        ? api.call("say", { words: sent, autosave: true, tab: this.tab, code })
        : api.call("act", { command: sent, tab: this.tab, code }));
      if (reply.kind === "done") await this.show(reply, sent);
      else if (isRefusal(reply) && typeof sent !== "string") await this.page.refresh();
      return reply;
    });
  }

  async follow(reply: Reply, sent: Sent): Promise<Reply | null> {
    if (reply.needs_code) return this.withCode(reply, sent);
    if (isRefusal(reply)) throw new Error(reply.text);
    if (reply.kind !== "question") return reply;
    const choice = await this.page.dialogs.choose(replyRows(reply), reply.choices);
    return choice && this.submit(choice.command);
  }

  /** Draws the notebook as it now is, and says what was done. */
  async show(reply: Reply, sent: Sent = ""): Promise<void> {
    await this.page.refresh();
    if (reply.undo) this.remember(reply.undo, sent);
    const said = reply.rows.filter((row) => row.text && (row.style === "plain" || row.style === "hint"));
    // Without an undo, the rest of the reply says why, or what else to know.
    const lead = (reply.undo ? said.slice(0, 1) : said).map((row) => row.text).join("\n");
    const note = reply.did && lead.length > LONGEST_BARE_LEAD && !lead.startsWith(reply.did) ? lead : "";
    const offers = reply.choices.filter(({ command }) => VIEWS[command.is]?.view !== currentPlace().view);
    const text = reply.did && !lead.startsWith(reply.did) ? reply.did : lead || "Done.";
    this.toast.done(text, note, reply.undo ?? null, offers, ({ command }: Choice) => {
      const place = VIEWS[command.is];
      return place ? this.page.go(place) : this.act(command);
    });
  }

  /** Each press goes one further back through what this tab did, or forward again. */
  step(isBack: boolean): void {
    const command = (isBack ? this.undos : this.redos).at(-1);
    if (command) void this.act(command);
  }

  private remember({ label, command }: Choice, sent: Sent): void {
    const isSent = (one: Command) => typeof sent !== "string" && sent.is === "Undo" && one.number === sent.number;
    for (const list of [this.undos, this.redos]) list.splice(0, list.length, ...list.filter((one) => !isSent(one)));
    (label === "Redo" ? this.redos : this.undos).push(command);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.waiting++;
    const result = this.queue.then(work).finally(() => (this.waiting--, this.onShown()));
    this.queue = result.catch(() => null);
    return result;
  }

  private async withCode(reply: Reply, sent: Sent): Promise<Reply | null> {
    let result: Reply | null = null;
    await this.page.dialogs.ask({
      title: "Erase for good",
      intro: el("p", {}, reply.text),
      fields: [{ label: "Recovery code", isSecret: true }],
      submit: "Erase",
      isGrave: true,
      send: async ([code]) => (result = await this.follow(await this.send(sent, code ?? ""), sent)),
    });
    return result;
  }
}

function isRefusal(reply: Reply): boolean {
  return !reply.needs_code && (reply.kind === "error" || reply.kind === "nothing");
}
