import type { Request } from "./api";
import { App } from "./app";
import { el, fill } from "./dom";
import { HOME, recordPlace } from "./navigation";

export interface Host {
  request: Request;
  /** The page fills the window: it follows the system's theme, and hears keys pressed anywhere. */
  isAlone?: boolean;
  /** When this changes, the page starts over. */
  profile?: () => string;
}

const LOOKS_AT_THE_HOST_EVERY_MS = 500;

/** Puts the page into an element, and gives the function that takes it out again. */
export function mount(container: HTMLElement, around: Host): () => void {
  // A shadow root keeps the styles of the page and of what is around it apart.
  const holder = el("div");
  const shadow = holder.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  shadow.adoptedStyleSheets = [sheet];
  container.append(holder);

  let app: App;
  let profile = around.profile?.();
  const start = () => {
    app = new App(around.request, startOver);
    fill(shadow, app.element);
    void app.refresh();
  };
  const startOver = () => {
    recordPlace(HOME, true);
    start();
  };
  const look = () => {
    if (!around.isAlone) holder.dataset.theme = hasLightText(container) ? "dark" : "light";
    if (profile === around.profile?.()) return;
    profile = around.profile?.();
    startOver();
  };

  const listening = new AbortController();
  const options = { signal: listening.signal };
  const onKey = (event: Event) => {
    app.onKey(event as KeyboardEvent);
    // Seen through a shadow root, typing in a field would look like a shortcut.
    const key = event as KeyboardEvent;
    if (!key.ctrlKey && !key.metaKey) event.stopPropagation();
  };
  shadow.addEventListener("keydown", onKey, options);
  if (around.isAlone) document.addEventListener("keydown", (event) => event.target !== holder && onKey(event), options);
  addEventListener("popstate", () => void app.arrive(), options);
  addEventListener("focus", () => app.catchUp(), options);
  const timer = setInterval(look, LOOKS_AT_THE_HOST_EVERY_MS);
  look();
  start();

  return () => {
    clearInterval(timer);
    listening.abort();
    holder.remove();
  };
}

/** A canvas reads a colour in whichever notation the theme uses. */
function hasLightText(element: HTMLElement): boolean {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  if (!canvas) return false;
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 128;
}
