import { el } from "../dom";

const GOLDEN_ANGLE = 137.5;

/** Initials on a colour that stays with the card. */
export function avatar(person: { id: number; name: string }, size = ""): HTMLElement {
  const letters = [...person.name.matchAll(/(?<![^\s(])\p{L}/gu)].map((match) => match[0]);
  // Two letters of a joined script would read as a word.
  const isCased = letters.every((letter) => letter.toUpperCase() !== letter.toLowerCase());
  const initials = (letters[0] ?? "·") + (isCased && letters.length > 1 ? letters.at(-1) : "");
  const element = el("span", {
    class: `avatar ${size}`,
    "aria-hidden": "true",
    "data-initials": initials.toUpperCase(),
  });
  element.style.setProperty("--hue", String(Math.round(person.id * GOLDEN_ANGLE) % 360));
  return element;
}
