import { mount, type Host } from "../mount";

export type React = Pick<typeof import("react"), "createElement" | "useEffect" | "useRef">;

/** Both of Hermes's apps want a React component. This one only holds the element that the page is mounted in. */
export function component(react: React, around: () => Host, style: object): () => unknown {
  return function Myfolks() {
    const ref = react.useRef<HTMLElement>(null);
    react.useEffect(() => {
      let unmount: (() => void) | null = null;
      // The app's own effects run after this one, and one of them puts the chosen profile back in the URL.
      const timer = setTimeout(() => (unmount = ref.current && mount(ref.current, around())));
      return () => (clearTimeout(timer), unmount?.());
    }, []);
    return react.createElement("div", { ref, style });
  };
}
