/** Sends words and deals with the reply: a question becomes buttons, and a change gets its own undo. */

import { messageOf } from "./api";
import { el } from "./dom";
import { currentPlace, REVIEW, TIDY } from "./navigation";
import type { Page } from "./page";
import { replyRows } from "./parts/reply";
import type { Toast } from "./parts/toast";
import type { Choice, Reply } from "./types";

/** Completes words that the server gave with `{blanks}` in them. */
export function completed(words: string, values: Record<string, string | undefined>): string {
  return words.replace(/\{(\w+)\}/g, (_, blank: string) => values[blank] ?? "");
}

export class Acting {
  private readonly onTheirWay = new Set<string>();

  constructor(
    private readonly page: Page,
    private readonly toast: Toast,
  ) {}

  async act(words: string): Promise<Reply | null> {
    const reply = await this.send(words);
    return reply && this.follow(reply, words);
  }

  /** Null if it failed, or if a double click sent it while the first was on its way. */
  async send(words: string, autosave = false): Promise<Reply | null> {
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

  async follow(reply: Reply, words = ""): Promise<Reply | null> {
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

  private announce(reply: Reply): void {
    const lead = reply.rows[0]?.text ?? "Done.";
    const undo = reply.undo ?? null;
    // Without an undo, the rest of the reply says why, or what else to know.
    const text = undo
      ? lead
      : reply.rows
          .filter((row) => row.style === "plain" || row.style === "hint")
          .map((row) => row.text)
          .filter(Boolean)
          .join("\n");
    // These words only list something, for which the page has a view.
    const { say } = this.page.overview;
    const views = new Map([
      [say.review, REVIEW],
      [say.review_proposals, REVIEW],
      [say.tidy, TIDY],
    ]);
    const offers = reply.choices.filter((choice) => views.get(choice.say)?.view !== currentPlace().view);
    this.toast.done(text, undo, offers, (choice: Choice) => {
      const place = views.get(choice.say);
      return place ? this.page.go(place) : this.act(choice.say);
    });
  }

  private async withCode(reply: Reply, words: string): Promise<Reply | null> {
    let result: Reply | null = null;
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
      },
    });
    return result && this.follow(result);
  }
}
