/** Where the page is. It lives in the history's state and not in the URL, which the host owns, and holds nothing that was saved. */

import type { Column, Untidy } from "./types";

export type Place = (
  | { view: "home" | "import" }
  | { view: "card"; id: number; pages?: number }
  | { view: "changes"; page: number }
  | { view: "tidy"; kind: Untidy | null; page: number }
  | { view: "review"; at: number }
  | { view: "group"; ids: number[]; tag?: string; column: Column; showsPrivate?: boolean }
) & {
  /** Results lie over the view. The words that they are for are kept under this number, in memory. */
  asked?: number;
};

export const HOME: Place = { view: "home" };
export const REVIEW: Place = { view: "review", at: 0 };
export const TIDY: Place = { view: "tidy", kind: null, page: 1 };

export function currentPlace(): Place {
  return (history.state?.myfolks as Place | undefined) ?? HOME;
}

export function recordPlace(place: Place, replaces: boolean): void {
  const isSame = JSON.stringify(place) === JSON.stringify(currentPlace());
  history[replaces || isSame ? "replaceState" : "pushState"]({ ...history.state, myfolks: place }, "");
}

/** The id of the tag that the list of people is narrowed to. */
export function currentTag(): string {
  return (history.state?.myfolksTag as string | undefined) ?? "";
}

export function recordTag(id: string): void {
  history.replaceState({ ...history.state, myfolksTag: id }, "");
}
