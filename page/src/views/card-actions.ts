/** What is done to a whole card. Each asks for what it needs, and keeps that if it is refused. */

import { found, linking, merge, move, naming, onCard, tagging, type Who } from "../commands";
import { button, el, saved } from "../dom";
import { HOME } from "../navigation";
import type { Page } from "../page";
import { copyButton } from "../parts/dialogs";
import { pickPerson } from "../parts/picker";
import type { Card, Command } from "../types";

function askFor(
  page: Page,
  title: string,
  label: string,
  owner: string,
  command: (text: string) => Command,
  value = "",
) {
  const send = ([text = ""]: string[]) => page.acting.submit(command(text.trim()));
  return page.dialogs.ask({ title, fields: [{ label, value }], submit: "Save", owner, send });
}

export function addTags(page: Page, ids: number[]): Promise<unknown> {
  const people = ids.map((id) => found(id));
  const tags = (text: string) => text.split(",").flatMap((one) => one.trim() || []);
  return askFor(page, "Add a tag", "Tag", ids.join(), (text) => tagging("Tag", people, tags(text)));
}

export function addAlias(page: Page, card: Card): Promise<unknown> {
  return askFor(page, "Add an alias", "Alias", String(card.id), (name) => naming("Alias", found(card.id), name));
}

export function rename(page: Page, card: Card): Promise<unknown> {
  return askFor(page, "Rename", "Name", String(card.id), (name) => naming("Rename", found(card.id), name), card.name);
}

export function addLink(page: Page, card: Card): Promise<unknown> {
  return pickPerson(page, {
    title: "Link someone",
    intro: ["Who are they to ", saved(card.name), "?"],
    besides: card.id,
    field: { label: "Relation", hint: "sister, son, dog, friend" },
    offersNew: true,
    send: (other, _, relation) => page.acting.submit(linking("AddLink", found(card.id), relation, other)),
  });
}

export function moveLine(page: Page, card: Card, number: number): Promise<unknown> {
  return pickPerson(page, {
    title: "Move this line",
    intro: "Whom is it about?",
    besides: card.id,
    offersNew: true,
    send: (target) => page.acting.submit(move(found(card.id, card.revision), number, target)),
  });
}

export function mergeWith(page: Page, card: Card): Promise<unknown> {
  const send = async (other: Who, name: string) => {
    const here = found(card.id, card.revision);
    const choices = [
      { label: card.name, command: merge(here, other) },
      { label: name, command: merge(other, here) },
    ];
    const question = el("p", {}, "Which name should the card have? The other becomes an alias.");
    const choice = name === card.name ? choices[0] : await page.dialogs.choose(question, choices);
    const reply = choice && (await page.acting.submit(choice.command));
    const id = reply?.people[0]?.id;
    if (id && id !== card.id) await page.go({ view: "card", id }, true);
    return reply;
  };
  const intro = ["Which other card is ", saved(card.name), " too? Every line and link of both is kept."];
  return pickPerson(page, { title: "Merge two cards", intro, besides: card.id, offersNew: false, send });
}

export async function share(page: Page, card: Card): Promise<void> {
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
      button("Close", () => finish(null), { class: "button quiet" }),
    ),
  ]);
}

export async function remove(page: Page, card: Card): Promise<void> {
  if (await page.act(onCard("Erase", found(card.id)))) await page.go(HOME, true);
}
