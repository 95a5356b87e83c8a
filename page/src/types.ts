/** What the page reads of what the routes give. The Python side is domain/page/ and services/browsing.py. */

export type Visibility = "ordinary" | "private" | "hidden";

/** A command of domain/actions/commands.py, with its fields. */
export interface Command {
  is: string;
  [field: string]: unknown;
}

/** Each also has `say`, the words that a program would send for it. */
export interface Choice {
  label: string;
  command: Command;
}

export interface Row {
  style: "plain" | "name" | "line" | "detail" | "choice" | "hint" | "problem" | "secret";
  text: string;
  label: string;
  aside: string;
  person_id: number | null;
}

export interface Reply {
  kind: "answer" | "unsure" | "nothing" | "card" | "list" | "question" | "done" | "error";
  text: string;
  rows: Row[];
  people: { id: number; name: string }[];
  choices: Choice[];
  counts: Record<string, number>;
  change?: number;
  /** What takes that change back. */
  undo?: Choice;
  /** What that change did. */
  did?: string;
  /** The first of the rows that do not answer, and the one after the last. */
  also_rows?: [number, number];
  /** Everyone whom a question was about, also those of whom nothing is shown. */
  asked_of?: number[];
  needs_code?: boolean;
  recovery_code?: string;
}

export interface Overview {
  has_vault: boolean;
  is_set_up: boolean;
  people: number;
  tags: { name: string; count: number; id: string }[];
  review: number;
  accounts: string[];
  is_syncing: boolean;
  last_sync: string | null;
  program: string;
  conflict: string;
}

export interface Listed {
  id: number;
  name: string;
  about: string;
  mark: string;
}

export interface Found {
  people: Listed[];
  reply: Reply | null;
  has_more_people: boolean;
}

export interface Due {
  id: number;
  name: string;
  /** Empty for a private or hidden line. */
  text: string;
  visibility: Visibility;
  note: string;
  month: string;
  day: number;
  done: Choice | null;
  later: Choice[];
}

export type Today = Record<"overdue" | "today" | "in_touch" | "coming" | "undated", { items: Due[]; more: number }>;

export interface Quoted {
  text: string;
  details: string[];
  visibility: Visibility;
  is_outdated: boolean;
}

export interface Line extends Quoted {
  id: number;
  number: number;
  group: "health" | "contact" | "dates" | "open" | "gifts" | "";
  reach: { kind: "phone" | "email" | "address" | "website"; value: string } | null;
  actions: Choice[];
}

export interface Label {
  text: string;
}

export interface Relative {
  id: number;
  name: string;
  relation: string;
  place: "above" | "beside" | "below" | "apart";
  /** The link's own word. Someone who is inferred has the `way` to them instead. */
  linked_as?: string;
  way?: string;
}

export interface Happening {
  what: string;
  text: string;
  when: string;
  visibility: Visibility;
  action: Choice | null;
}

export interface History {
  history: Happening[];
  has_more_history: boolean;
}

export interface Card extends History {
  id: number;
  name: string;
  revision: number;
  is_owner: boolean;
  is_forgotten: boolean;
  last_contact: string | null;
  aliases: Label[];
  former_names: Label[];
  tags: Label[];
  lines: Line[];
  has_more_lines: boolean;
  family: Relative[];
  inferred: Relative[];
}

export type Column = "food" | "addresses" | "birthdays";

export interface TableRow {
  id: number;
  name: string;
  has_died: boolean;
  lines: Quoted[];
  also: Quoted[];
  left_out: number;
}

export interface Upload {
  name: string;
  content: string;
  files?: Record<string, string>;
  encoding?: string;
}

export interface Step {
  id: number;
  summary: string;
  when: string;
  is_undone: boolean;
  undone_by: number | null;
  visibility: Visibility;
  undo: string | null;
}

export interface Side {
  id: number;
  name: string;
  lines: { text: string; details: string[]; is_on_both: boolean }[];
}

export interface Pair {
  place: number;
  reason: string;
  sides: [Side, Side];
  /** The id of the card whose name a merge keeps. */
  fuller: number;
  choices: [merge: Choice, keep: Choice];
}

export interface Correction {
  side: Side;
  choices: [replace: Choice, keep: Choice];
}

export interface Proposal {
  id: number;
  person_id: number;
  name: string;
  text: string;
  origin: string;
  is_agents_wording: boolean;
}

export interface Review {
  counts: Record<"duplicates" | "corrections" | "proposals", number>;
  pair: Pair | null;
  corrections: Correction[];
  proposals: Proposal[];
  for_all_shown: Choice[];
}

export type Untidy = "duplicates" | "repeats" | "addresses" | "jobs" | "links" | "empty";

export interface Finding {
  kind: Untidy;
  why: string;
  sides: Side[];
  fixes: Choice[];
}

export interface Tidy {
  counts: Record<Untidy, number>;
  kind: Untidy | null;
  page: number;
  has_more: boolean;
  merge_all: { names: string[]; more: number; choice: Choice } | null;
  findings: Finding[];
}

type Nothing = Record<string, never>;

/** For each route, what it takes and what it gives. */
export interface Routes {
  overview: [Nothing, Overview];
  today: [Nothing, Today];
  people: [{ tag: string; offset: number }, { total: number; people: Listed[] }];
  search: [{ words: string; is_whole?: boolean; names_only?: boolean }, Found];
  card: [{ id: number; pages: number }, Card];
  history: [{ id: number; pages: number }, History];
  group: [{ ids: number[]; tag: string; column: Column; shows_private: boolean }, { rows: TableRow[]; more: number }];
  changes: [{ page: number }, { changes: Step[]; has_more: boolean }];
  review: [{ place: number }, Review];
  tidy: [{ kind: Untidy | null; page: number }, Tidy];
  say: [{ words: string; code?: string; autosave: boolean; tab: string }, Reply];
  act: [{ command: Command; code?: string; tab: string }, Reply];
  setup: [{ will_confirm: boolean }, Reply];
  confirm: [{ code: string }, Reply];
  import: [Upload & { is_trial: boolean; job: string }, Reply];
  backfill: [Upload & { me: string; dates: string; job: string }, Reply];
  progress: [{ job: string }, number | null];
}
