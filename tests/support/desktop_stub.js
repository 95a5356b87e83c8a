// As much of Hermes Desktop as the page uses, written from the guide to its plugin SDK, which is not published.
// The bundler gives this file to the plugin as `@hermes/plugin-sdk`.
import { createElement, StrictMode } from "react";
import { createRoot } from "react-dom/client";

export const [ROUTES_AREA, SIDEBAR_NAV_AREA, PALETTE_AREA] = ["routes", "sidebar", "palette"];

const entries = [];
const root = createRoot(document.querySelector("main"));

export const host = {
  navigate(path) {
    const page = entries.find((entry) => entry.area === ROUTES_AREA && entry.data.path === path);
    root.render(createElement(StrictMode, null, page ? page.render() : "Another part of the app"));
  },
};

const context = {
  registerMany: (more) => entries.push(...more),
  // The app makes the request outside the window, as the test does.
  async rest(path, options) {
    const [status, text] = await window.passOn(path, options);
    if (status >= 300) throw new Error(`Error invoking remote method: Error: ${status}: ${text}`);
    return JSON.parse(text);
  },
};

window.desktop = { host, entries, context };
