/** What is done to a whole card. Each asks for what it needs, and completes the words that the server gave. */

import { completed } from "../acting";
import { button, el, saved } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { copyButton } from "../parts/dialogs";
import type { Card } from "../types";

export async function addWords(
  page: Page,
  title: string,
  label: string,
  opening: string,
  value?: string,
): Promise<void> {
  const values = await page.dialogs.ask({ title, fields: [{ label, value }], submit: "Save" });
  if (values) await page.act(opening + values[0]);
}

export async function addLink(page: Page, card: Card): Promise<void> {
  const values = await page.dialogs.ask({
    title: "Link someone",
    intro: el("p", { class: "muted" }, "Who are they to ", saved(card.name), "? A new name gets a card of its own."),
    fields: [{ label: "Relation", hint: "sister, son, dog, friend" }, { label: "Name" }],
    submit: "Link",
  });
  if (values) await page.act(completed(card.say.link, { relation: values[0], name: values[1] }));
}

export async function mergeWith(page: Page, card: Card): Promise<void> {
  const values = await page.dialogs.ask({
    title: "Merge two cards",
    intro: el(
      "p",
      { class: "muted" },
      "The other card’s lines and links move to ",
      saved(card.name),
      ", and its name becomes an alias.",
    ),
    fields: [{ label: "The other card’s name" }],
    submit: "Merge",
  });
  if (values) await page.act(card.say.merge + values[0]);
}

export async function share(page: Page, card: Card): Promise<void> {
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
      button("Close", () => finish(null), { class: "button quiet" }),
    ),
  ]);
}

export async function remove(page: Page, card: Card): Promise<void> {
  if (await page.act(card.say.erase)) await page.go(HOME, true);
}
