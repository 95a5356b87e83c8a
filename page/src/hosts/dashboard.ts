/** Hermes's web dashboard. */

import type { Host } from "../mount";
import { component, type React } from "./component";

declare const __HERMES_PLUGIN_SDK__: { React: React; fetchJSON(url: string, options: RequestInit): Promise<unknown> };
declare const __HERMES_PLUGINS__: { register(name: string, page: () => unknown): void };

/** The dashboard keeps its profile switch in the URL, and does not pass it on to a plugin's routes. */
function around(): Host {
  // Its link to this page drops the profile from the URL, while a real switch mounts the page anew.
  let chosen = "";
  const profile = () => (chosen = new URLSearchParams(location.search).get("profile") ?? chosen);
  return { profile, request: (route, body) => request(route, body, profile()) };
}

function request(route: string, body: object, profile: string): Promise<unknown> {
  const query = profile ? `?${new URLSearchParams({ profile })}` : "";
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return __HERMES_PLUGIN_SDK__.fetchJSON(`/api/plugins/myfolks${route}${query}`, options);
}

const style = { height: "calc(100dvh - 7.5rem)", minHeight: "26rem", borderRadius: "12px", overflow: "hidden" };
__HERMES_PLUGINS__.register("myfolks", component(__HERMES_PLUGIN_SDK__.React, around, style));
