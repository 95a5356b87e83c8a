import type { Api } from "./api";
import type { Place } from "./navigation";
import type { Dialogs } from "./parts/dialogs";
import type { Overview, Reply } from "./types";

/** What a view may use of the page around it. */
export interface Page {
  readonly api: Api;
  readonly dialogs: Dialogs;
  readonly overview: Overview;
  go(place: Place, replaces?: boolean): Promise<void>;
  /** Reads everything that is shown again. */
  refresh(): Promise<void>;
  /** Carries words out, asking whatever that takes. Resolves to the last reply, or null if nothing was done. */
  act(words: string): Promise<Reply | null>;
  /** Shows what a reply did, with its undo, or asks what it asks. */
  follow(reply: Reply, words?: string): Promise<Reply | null>;
  /** Puts words in the box, for the owner to go on from. */
  type(words: string): void;
}
