import { sync } from "../commands";
import { button, el, fill, saved } from "../dom";
import type { Page } from "../page";
import { panel } from "../parts/states";

export function syncPanel(page: Page): HTMLElement {
  const { accounts, is_syncing, last_sync, program } = page.overview;
  if (accounts.length === 0) {
    const command = (words: string) => el("code", {}, `${program} connect ${words}`);
    return panel(
      "Address books",
      null,
      el(
        "p",
        { class: "muted" },
        "None is connected. To read one, run ",
        command("google"),
        " or ",
        command("carddav URL --user NAME"),
        " in a terminal.",
      ),
    );
  }
  const state = `Sync is ${is_syncing ? "on: a name that nobody has is looked up there" : "off"}. ${last_sync ? `Last tried ${last_sync}.` : "Not read yet."}`;
  const now = button("Sync now", async () => {
    fill(now, "Syncing…");
    await page.act(sync(true));
    fill(now, "Sync now");
  });
  return panel(
    "Address books",
    null,
    el(
      "ul",
      { class: "entries" },
      accounts.map((name) => el("li", {}, saved(name, "text"))),
    ),
    el("p", { class: "muted" }, state),
    el(
      "div",
      { class: "buttons" },
      now,
      is_syncing && button("Turn off", () => page.act(sync(false)), { class: "button quiet" }),
    ),
  );
}
