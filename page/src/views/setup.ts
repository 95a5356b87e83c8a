/** The first run. The recovery code is shown once, and is kept nowhere. */

import { button, el, type Child } from "../dom";
import type { Page } from "../page";
import { copyButton } from "../parts/dialogs";
import { empty } from "../parts/states";

export function welcomeView(page: Page): Child {
  return empty(
    "lock",
    "A private notebook about people",
    "It quotes what you wrote, with when and where, and keeps everything encrypted on this computer. Setting up makes your vault, and shows its recovery code once.",
    button("Set up", () => setUp(page), { class: "button primary", "data-first": true }),
  );
}

export function setupNotice(page: Page): Child {
  const text = "You have no recovery code yet. You need one to make a backup, or if the key is lost.";
  return (
    !page.overview.is_set_up &&
    el(
      "div",
      { class: "notice" },
      el("p", {}, text),
      button("Get the code", () => setUp(page)),
    )
  );
}

async function setUp(page: Page): Promise<void> {
  const reply = await page.api.call("setup", {}).catch(() => null);
  const code = reply?.recovery_code;
  if (!code) return void (await (reply ? page.follow(reply) : page.refresh()));
  const warn = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  await page.dialogs.open("Your recovery code", (finish) => codeForm(code, () => finish(true)), true);
  removeEventListener("beforeunload", warn);
  await page.refresh();
}

function codeForm(code: string, finish: () => void): Child {
  const go = button("Continue", finish, { class: "button primary", disabled: true });
  const written: HTMLInputElement = el("input", { type: "checkbox", onchange: () => (go.disabled = !written.checked) });
  return [
    el("h2", {}, "Your recovery code"),
    el(
      "p",
      {},
      "Write it down, and keep it away from this computer. It opens your vault if the key is lost, and you need it to make a backup or to erase. It is shown only this once.",
    ),
    el("p", { class: "code" }, code),
    el("label", { class: "check" }, written, "I have written it down"),
    el("div", { class: "buttons end" }, go, copyButton(code)),
  ];
}
