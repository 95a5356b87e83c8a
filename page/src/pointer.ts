/** After a click, something else may lie under the pointer. So no button hears a second until it is seen, or moved to. */

const AFTER_A_CLICK_MS = 500;
const AFTER_A_REDRAW_MS = 350;
const A_MOVE_PX = 8;

export class Pointer {
  private clicked: { x: number; y: number } | null = null;
  private until = 0;
  private timer = 0;

  constructor(private readonly app: HTMLElement) {
    app.addEventListener("click", (event) => this.onClick(event), { capture: true });
    app.addEventListener("pointermove", (event) => this.onMove(event));
    // Where a button was, the second press would take the focus or select a word.
    app.addEventListener("mousedown", (event) => this.isDeaf && event.detail > 1 && event.preventDefault());
    app.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  }

  afterRedraw(): void {
    if (this.clicked) this.deafen(AFTER_A_REDRAW_MS);
  }

  private get isDeaf(): boolean {
    return this.app.hasAttribute("data-settling");
  }

  private onClick(event: MouseEvent): void {
    // A key that presses a button makes a click with no count.
    if (!event.detail || !(event.target as Element).closest("button")) return;
    if (this.isDeaf) return event.stopPropagation();
    this.clicked = { x: event.clientX, y: event.clientY };
    this.deafen(AFTER_A_CLICK_MS);
  }

  private onMove({ clientX, clientY }: PointerEvent): void {
    if (!this.clicked || Math.hypot(clientX - this.clicked.x, clientY - this.clicked.y) < A_MOVE_PX) return;
    [this.clicked, this.until] = [null, 0];
    this.app.removeAttribute("data-settling");
  }

  private deafen(time: number): void {
    this.until = Math.max(this.until, performance.now() + time);
    this.app.setAttribute("data-settling", "");
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.app.removeAttribute("data-settling"), this.until - performance.now());
  }
}
