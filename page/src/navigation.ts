/** Where the page is. It lives in the history's state and not in the URL, which the host owns, and holds only numbers. */

export type Place =
  | { view: "home" | "import" }
  | { view: "card"; id: number; pages?: number }
  | { view: "changes"; page: number }
  | { view: "review"; at: number };

export const HOME: Place = { view: "home" };

export function currentPlace(): Place {
  return (history.state?.myfolks as Place | undefined) ?? HOME;
}

export function recordPlace(place: Place, replaces: boolean): void {
  const isSame = JSON.stringify(place) === JSON.stringify(currentPlace());
  history[replaces || isSame ? "replaceState" : "pushState"]({ ...history.state, myfolks: place }, "");
}
