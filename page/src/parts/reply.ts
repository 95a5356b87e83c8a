import { button, el, saved, type Child } from "../dom";
import type { Reply, Row } from "../types";
import { avatar } from "./avatar";

/** A reply's rows, with those that do not answer set apart. With `open`, each name leads to its card. */
export function replyRows(reply: Reply, open?: (id: number) => unknown): HTMLElement {
  const [first, last] = reply.also_rows ?? [reply.rows.length, reply.rows.length];
  const also = reply.rows.slice(first, last);
  return el(
    "div",
    { class: "reply" },
    quoted(reply.rows.slice(0, first), open),
    also.length > 0 && el("div", { class: "reply also" }, quoted(also, open)),
    quoted(reply.rows.slice(last), open),
  );
}

/** Each person's rows stand together. */
function quoted(rows: Row[], open?: (id: number) => unknown): HTMLElement[] {
  const parts: HTMLElement[] = [];
  let holder: HTMLElement | null = null;
  for (const row of rows) {
    if (row.person_id !== null) parts.push((holder = el("div", { class: "quoted" })));
    else if (!row.text || row.style === "hint") holder = null;
    if (!row.text) continue;
    const element = el("div", { class: `row ${row.style}` }, content(row, open));
    if (holder) holder.append(element);
    else parts.push(element);
  }
  return parts;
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
