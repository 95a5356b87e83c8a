/** Where the page is. It lives in the history's state and not in the URL, which the host owns, and holds nothing that was saved. */

import type { Untidy } from "./types";

export type Place =
  | { view: "home" | "import" }
  | { view: "card"; id: number; pages?: number }
  | { view: "changes"; page: number }
  | { view: "tidy"; kind: Untidy | null; page: number }
  | { view: "review"; at: number };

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
