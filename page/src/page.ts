import type { Acting } from "./acting";
import type { Api } from "./api";
import type { Drafts } from "./drafts";
import type { Place } from "./navigation";
import type { Dialogs } from "./parts/dialogs";
import type { Toast } from "./parts/toast";
import type { Command, Overview, Reply } from "./types";

/** What a view may use of the page around it. */
export interface Page {
  readonly api: Api;
  readonly acting: Acting;
  readonly dialogs: Dialogs;
  readonly drafts: Drafts;
  readonly toast: Toast;
  readonly overview: Overview;
  go(place: Place, replaces?: boolean): Promise<void>;
  /** Reads everything that is shown again. */
  refresh(): Promise<void>;
  /** Carries a command out, asking whatever that takes. Resolves to the last reply, or null if nothing was done. */
  act(command: Command): Promise<Reply | null>;
  /** Puts words in the box, for the owner to go on from. */
  type(words: string): void;
}
