import type { Routes } from "./types";

/** What a host gives: it posts JSON to one of the router's routes, and resolves to the parsed answer. */
export type Request = (route: string, body: object) => Promise<unknown>;

type Answer = { ok: true; notebook: string; data: unknown } | { ok: false; error: string; is_stale?: boolean };

const UNREACHABLE = "myfolks is not answering. Check that it is still running, then try again.";

export class Api {
  private notebook: string | undefined;

  constructor(
    private readonly request: Request,
    private readonly onOtherNotebook: () => void,
  ) {}

  /** Rejects with an error whose message is for the owner. */
  async call<Name extends keyof Routes>(route: Name, body: Routes[Name][0]): Promise<Routes[Name][1]> {
    const answer = (await this.request(`/${route}`, { ...body, notebook: this.notebook }).catch(
      () => null,
    )) as Answer | null;
    if (!answer?.ok) {
      if (answer?.is_stale) this.onOtherNotebook();
      throw new Error(answer?.error ?? UNREACHABLE);
    }
    this.notebook = answer.notebook;
    return answer.data as Routes[Name][1];
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : UNREACHABLE;
}
