/** `myfolks web`. The link's token leaves the address bar at once, and lasts as long as the tab. */

import { mount } from "../mount";

const STORED = "myfolks-token";

function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  sessionStorage.setItem(STORED, token);
  history.replaceState(null, "", location.pathname);
  return true;
}

takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());

mount(document.querySelector("main")!, {
  isAlone: true,
  async request(route, body) {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${sessionStorage.getItem(STORED)}` };
    return (await fetch(`/api${route}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  },
});
