import { button, el, saved, type Child } from "../dom";
import type { Reply, Row } from "../types";
import { avatar } from "./avatar";

/** A reply's rows. With `open`, each name leads to its card. */
export function replyRows(reply: Reply, open?: (id: number) => unknown): HTMLElement {
  const whole = el("div", { class: "reply" });
  let holder: HTMLElement = whole;
  for (const row of reply.rows) {
    if (row.person_id !== null) holder = whole.appendChild(el("div", { class: "quoted" }));
    else if (!row.text || row.style === "hint") holder = whole;
    if (row.text) holder.append(el("div", { class: `row ${row.style}` }, content(row, open)));
  }
  return whole;
}

function content(row: Row, open?: (id: number) => unknown): Child {
  const id = row.person_id;
  if (id === null) return saved(row.text);
  const name = [avatar({ id, name: row.text }, "small"), saved(row.text, "name")];
  const note = row.aside.trim().slice(1, -1);
  return [
    open ? button(name, () => open(id), { class: "who" }) : el("span", { class: "who" }, name),
    note && saved(note, "note"),
  ];
}
