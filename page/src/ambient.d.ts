/** The style sheet, which the build puts in. */
declare const STYLES: string;

declare module "react" {
  export function createElement(type: unknown, props?: object): unknown;
  export function useEffect(effect: () => void | (() => void), dependencies: unknown[]): void;
  export function useRef<T>(initial: T | null): { current: T | null };
}

declare module "@hermes/plugin-sdk" {
  export const ROUTES_AREA: string;
  export const SIDEBAR_NAV_AREA: string;
  export const PALETTE_AREA: string;
  export const host: { navigate(path: string): void };
}
