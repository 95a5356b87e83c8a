/** The first run. A recovery code is offered until the owner confirms one, and the browser keeps none. */

import { messageOf } from "../api";
import { button, el, fill, type Child } from "../dom";
import type { Page } from "../page";
import { copyButton } from "../parts/dialogs";
import { empty } from "../parts/states";
import type { Reply } from "../types";

export function welcomeView(page: Page): Child {
  return empty(
    "lock",
    "A private notebook about people",
    "It quotes what you wrote, with when and where, and keeps everything encrypted on this computer. Setting up makes your vault, and shows its recovery code.",
    button("Set up", () => setUp(page), { class: "button primary", "data-first": true }),
  );
}

export function setupNotice(page: Page): Child {
  const text = "You have not confirmed a recovery code yet. You need one to make a backup, or if the key is lost.";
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
  if (page.dialogs.isOpen) return;
  const offer = await page.acting.once(() =>
    page.api.call("setup", { will_confirm: true }).catch((error) => (page.toast.problem(messageOf(error)), null)),
  );
  const code = offer?.recovery_code;
  if (!code) return void (offer && (await page.acting.show(offer)));
  const answer = await page.dialogs.open<Reply>(
    "Your recovery code",
    (finish) => codeForm(page, offer, code, finish),
    true,
  );
  await page.refresh();
  if (answer?.kind === "error") await explainRefusal(page, answer);
}

function codeForm(page: Page, offer: Reply, code: string, finish: (answer: Reply | null) => void): Child {
  const problem = el("p", { class: "problem", role: "alert" });
  const confirm = async () => {
    go.disabled = true;
    try {
      finish(await page.api.call("confirm", { code }));
    } catch (error) {
      fill(problem, `The code is not confirmed yet. ${messageOf(error)}`);
      go.disabled = !written.checked;
    }
  };
  const go = button("Continue", confirm, { class: "button primary", disabled: true });
  const written: HTMLInputElement = el("input", { type: "checkbox", onchange: () => (go.disabled = !written.checked) });
  return [
    el("h2", {}, "Your recovery code"),
    el(
      "p",
      {},
      "Write it down, and keep it away from this computer. It opens your vault if the key is lost, and you need it to make a backup or to erase. Once you continue, it is never shown again.",
    ),
    el("p", { class: "code" }, code),
    offer.rows.filter((row) => row.style === "hint").map((row) => el("p", {}, row.text)),
    el("label", { class: "check" }, written, "I have written it down"),
    problem,
    el(
      "div",
      { class: "buttons end" },
      go,
      copyButton(code),
      button("Later", () => finish(null), { class: "button quiet" }),
    ),
  ];
}

/** In a dialog, since the owner has a code on paper that they must not go on trusting. */
async function explainRefusal(page: Page, refusal: Reply): Promise<void> {
  const title = "That code was not confirmed";
  const wantsAnother = await page.dialogs.open<boolean>(
    title,
    (finish) => [
      el("h2", {}, title),
      el("p", {}, refusal.text),
      el(
        "div",
        { class: "buttons end" },
        !page.overview.is_set_up && button("Get a code", () => finish(true), { class: "button primary" }),
        button("Close", () => finish(false), { class: "button quiet", autofocus: true }),
      ),
    ],
    true,
  );
  if (wantsAnother) await setUp(page);
}
