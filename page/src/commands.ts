/** The commands that the page builds itself. Each is a class of domain/actions/commands.py, named by `is`. */

import type { Command, Visibility } from "./types";

export type Who = { is: "Found"; person_id: number; as_of?: number } | { is: "New"; name: string };

/** With `as_of`, the command is refused once the card has changed. */
export const found = (person_id: number, as_of?: number): Who => ({ is: "Found", person_id, as_of });

export const save = (who: Who, text: string, visibility: Visibility): Command => ({
  is: "Save",
  parts: [{ is: "Part", who, text }],
  is_private: visibility !== "ordinary",
  is_hidden: visibility === "hidden",
});
export const fix = (who: Who, number: number, line_id: number, text: string): Command => ({
  is: "Fix",
  who,
  number,
  line_id,
  text,
});
export const move = (who: Who, number: number, target: Who): Command => ({
  is: "Move",
  who,
  numbers: [number],
  target,
});
export const addPerson = (name: string): Command => ({ is: "AddPerson", name });
export const onCard = (is: "Share" | "Forget" | "BringBack" | "Erase", who: Who): Command => ({ is, who });
export const naming = (is: "Alias" | "Unalias" | "Rename", who: Who, name: string): Command => ({ is, who, name });
export const tagging = (is: "Tag" | "Untag", people: Who[], tags: string[]): Command => ({ is, people, tags });
export const linking = (is: "AddLink" | "Unlink", who: Who, relation: string, other: Who): Command => ({
  is,
  who,
  relation,
  other,
});
export const merge = (kept: Who, other: Who): Command => ({ is: "Merge", kept, other, keeps_name: true });
export const settling = (is: "SaveProposals" | "SkipProposals", id: number): Command => ({ is, runs: [[id, id + 1]] });
export const undo = (number: number): Command => ({ is: "Undo", number });
export const sync = (is_on: boolean): Command => ({ is: "Sync", is_on });
