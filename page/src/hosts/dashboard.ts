/** Hermes's web dashboard. */

import { component, type React } from "./component";

declare const __HERMES_PLUGIN_SDK__: { React: React; fetchJSON(url: string, options: RequestInit): Promise<unknown> };
declare const __HERMES_PLUGINS__: { register(name: string, page: () => unknown): void };

// The dashboard keeps its profile switch in the URL, and does not pass it on to a plugin's routes.
const profile = () => new URLSearchParams(location.search).get("profile") ?? "";

function request(route: string, body: object): Promise<unknown> {
  const query = profile() ? `?${new URLSearchParams({ profile: profile() })}` : "";
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return __HERMES_PLUGIN_SDK__.fetchJSON(`/api/plugins/myfolks${route}${query}`, options);
}

const style = { height: "calc(100dvh - 7.5rem)", minHeight: "26rem", borderRadius: "12px", overflow: "hidden" };
__HERMES_PLUGINS__.register("myfolks", component(__HERMES_PLUGIN_SDK__.React, { request, profile }, style));
