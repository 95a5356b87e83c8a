/** Hermes Desktop. */

import { host, PALETTE_AREA, ROUTES_AREA, SIDEBAR_NAV_AREA } from "@hermes/plugin-sdk";
import { createElement, useEffect, useRef } from "react";
import { component } from "./component";

interface Context {
  rest(path: string, options: { method: string; body: object; timeoutMs: number }): Promise<unknown>;
  registerMany(entries: object[]): void;
}

const PATH = "/myfolks";
const LONGEST_IMPORT_MS = 600_000;

export default {
  id: "myfolks",
  name: "myfolks",
  register(context: Context): void {
    const request = (route: string, body: object) =>
      context.rest(route, { method: "POST", body, timeoutMs: LONGEST_IMPORT_MS });
    const page = component({ createElement, useEffect, useRef }, () => ({ request }), {
      height: "100%",
      minHeight: "26rem",
    });
    const open = {
      id: "myfolks.open",
      label: "Open myfolks",
      keywords: ["people", "contacts"],
      run: () => host.navigate(PATH),
    };
    context.registerMany([
      { id: "page", area: ROUTES_AREA, data: { path: PATH }, render: () => createElement(page) },
      { id: "sidebar", area: SIDEBAR_NAV_AREA, data: { path: PATH, label: "myfolks", codicon: "organization" } },
      { id: "palette", area: PALETTE_AREA, data: open },
    ]);
  },
};
