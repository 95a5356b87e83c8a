/** What the routes give. The Python side is domain/page/ and services/browsing.py. */

export interface Choice {
  label: string;
  say: string;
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
  needs_code?: boolean;
  recovery_code?: string;
}

export interface Overview {
  has_vault: boolean;
  is_set_up: boolean;
  people: number;
  tags: { name: string; count: number }[];
  review: number;
  accounts: string[];
  is_syncing: boolean;
  last_sync: string | null;
  program: string;
  conflict: string;
  say: Record<"new_person" | "sync" | "sync_off" | "review" | "review_proposals" | "tidy", string>;
}

export interface Listed {
  id: number;
  name: string;
  about: string;
}

export interface Found {
  people: Listed[];
  reply: Reply | null;
}

export interface Coming {
  id: number;
  name: string;
  text: string;
  kind: string;
  note: string;
  month: string;
  day: number;
}

export interface Line {
  number: number;
  text: string;
  details: string[];
  visibility: "ordinary" | "private" | "hidden";
  fix: string;
  actions: Choice[];
}

export interface Label {
  text: string;
  remove: string;
}

export interface Relative {
  id: number;
  name: string;
  relation: string;
  place: "above" | "beside" | "below" | "apart";
  unlink: string;
}

type Opening = "add" | "add_privately" | "tag" | "alias" | "rename" | "merge";

export interface Card {
  id: number;
  name: string;
  is_owner: boolean;
  is_forgotten: boolean;
  aliases: Label[];
  former_names: Label[];
  tags: Label[];
  lines: Line[];
  family: Relative[];
  history: { what: string; text: string; when: string; action: Choice | null }[];
  has_more_lines: boolean;
  has_more_history: boolean;
  say: Record<Opening | "link" | "share" | "forget" | "bring_back" | "erase", string>;
}

export interface Step {
  id: number;
  summary: string;
  when: string;
  is_undone: boolean;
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
  merge: string;
  keep: string;
}

export interface Correction {
  side: Side;
  replace: string;
  keep: string;
}

export interface Proposal {
  person_id: number;
  name: string;
  text: string;
  origin: string;
  is_agents_wording: boolean;
  save: string;
  skip: string;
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
  coming: [Nothing, Coming[]];
  people: [{ tag: string; offset: number }, { total: number; people: Listed[] }];
  search: [{ words: string }, Found];
  card: [{ id: number; pages: number }, Card];
  changes: [{ page: number }, { changes: Step[]; has_more: boolean }];
  review: [{ place: number }, Review];
  tidy: [{ kind: Untidy | null; page: number }, Tidy];
  say: [{ words: string; code?: string; autosave?: boolean }, Reply];
  setup: [{ will_confirm: boolean }, Reply];
  confirm: [{ code: string }, Reply];
  import: [{ name: string; content: string; is_trial: boolean; job: string }, Reply];
  progress: [{ job: string }, number | null];
}
