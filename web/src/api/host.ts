import type { EngineTrouble } from "./generated/core";

/** What the app says in answer to a call, whether it did as asked or not. */
export interface Reply {
  status: number;
  mediaType: string;
  disposition?: string;
  body: AsyncIterable<Uint8Array<ArrayBuffer>>;
}

export interface Question {
  method: string;
  /** Such as `/games/x?y=z`, without `/api`. */
  url: string;
  /** A string is JSON. */
  body?: Blob | string;
}

export interface ChannelEvents {
  onOpen: () => void;
  onMessage: (text: string) => void;
  /** Not called for a channel that the page closes itself. */
  onClose: () => void;
}

export interface Channel {
  /** False if it is not open. */
  send: (text: string) => boolean;
  close: () => void;
}

/** Where the app runs: in the native program, or in this browser. The build chooses one as `#host`. */
export interface Host {
  native: boolean;
  /** Rejects with an `ApiFailure` if there is no reply, or with the signal's reason. */
  ask: (question: Question, signal?: AbortSignal) => Promise<Reply>;
  open: (url: string, events: ChannelEvents) => Channel;
  /** The host's own words for an error, where the usual ones would not be true of it. */
  wordsFor?: (code: string) => string | undefined;
  /** Only a host that runs the user's own engines has words for their faults. */
  troubleText?: (trouble: EngineTrouble) => string;
  /** An address from which the browser can download the answer to a GET by itself, if there is one. */
  fileAddress?: (url: string) => string;
  /** What a link to a path of the app, such as `/analysis?ply=2`, holds in its `href`. */
  hrefOf: (path: string) => string;
  /** The path of the app that an address leads to, unless it leads out of the app. */
  pathAt: (address: URL) => string | undefined;
}
