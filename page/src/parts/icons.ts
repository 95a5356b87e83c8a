const PATHS = {
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20c.3-3.7 2.8-6 6.5-6s6.2 2.3 6.5 6M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5c2 .8 3.3 2.7 3.5 5.5",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13ZM15.5 15.5 20 20",
  tray: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 16v4h16v-4",
  clock: "M12 20.5a8.5 8.5 0 1 0 0-17 8.5 8.5 0 0 0 0 17ZM12 7.5V12l3 2",
  pair: "M4 4h11v11H4ZM9 15v5h11V9h-5",
  broom: "M20 4l-7.5 7.5M10 9.5l4.5 4.5c-.5 3-2 5-4 6.5L3.5 13.5c2.5-.5 4.5-2 6.5-4ZM7 17l2.5-2.5",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  back: "M14.5 5.5 8 12l6.5 6.5",
  lock: "M5.5 11h13v9h-13ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
  sun: "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4",
  table: "M4 5h16v14H4ZM4 10h16M10 5v14",
  check: "M5 12.5l4.5 4.5L19 7.5",
};
const SVG = "http://www.w3.org/2000/svg";

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const [picture, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.setAttribute("class", `icon icon-${name}`);
  path.setAttribute("d", PATHS[name]);
  picture.append(path);
  return picture;
}
