import { failureIn, unanswered } from "../api/failure";
import type { Channel, ChannelEvents, Question, Reply } from "../api/host";
import { piecesOf } from "../api/reply";
import type { ChannelNews, ReplyPart, ToApp, ToTab } from "./messages";
import { isEngineMissing } from "./state";

interface Call {
  question: Question;
  /** How often it has been sent. */
  sendings: number;
  /** Whether the app that is attached has it. */
  isSent: boolean;
  body?: ReadableStreamDefaultController<Uint8Array>;
  resolve: (reply: Reply) => void;
  fail: (reason: unknown) => void;
  done: () => void;
}

interface Socket extends ChannelEvents {
  url: string;
  isOpen: boolean;
}

/** A tab's calls and channels. They wait while no app is attached, and outlive any one app. */
export class Client {
  #post: ((message: ToApp) => void) | undefined;
  #lastId = 0;
  readonly #calls = new Map<number, Call>();
  readonly #sockets = new Map<number, Socket>();

  attach(post: (message: ToApp) => void) {
    this.#post = post;
    for (const [id, call] of this.#calls) this.#send(id, call);
    for (const [id, { url }] of this.#sockets) post({ type: "connect", id, url });
  }

  /** The app is gone. A call that it had may have taken effect, so only one that changes nothing is made again. */
  detach() {
    if (!this.#post) return;
    this.#post = undefined;
    isEngineMissing.value = false;
    for (const call of [...this.#calls.values()]) {
      if (call.question.method === "GET" && !call.body && call.sendings === 1) call.isSent = false;
      else call.fail(unanswered("the app stopped before it had answered"));
    }
    for (const id of [...this.#sockets.keys()]) this.#tell(id, { type: "closed" });
  }

  ask(question: Question, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const abort = () => call.fail(signal?.reason);
      const call: Call = {
        question,
        sendings: 0,
        isSent: false,
        resolve,
        done: () => {
          signal?.removeEventListener("abort", abort);
          this.#calls.delete(id);
        },
        fail: (reason) => {
          call.done();
          if (call.isSent) this.#post?.({ type: "cancel", id });
          if (call.body) call.body.error(reason);
          else reject(reason);
        },
      };
      signal?.addEventListener("abort", abort);
      this.#calls.set(id, call);
      this.#send(id, call);
    });
  }

  open(url: string, events: ChannelEvents): Channel {
    const id = ++this.#lastId;
    this.#sockets.set(id, { ...events, url, isOpen: false });
    this.#post?.({ type: "connect", id, url });
    return {
      send: (text) => {
        const isOpen = this.#sockets.get(id)?.isOpen ?? false;
        if (isOpen) this.#post?.({ type: "send", id, text });
        return isOpen;
      },
      close: () => {
        if (this.#sockets.delete(id)) this.#post?.({ type: "disconnect", id });
      },
    };
  }

  receive(message: ToTab) {
    switch (message.type) {
      case "engine":
        isEngineMissing.value = message.isMissing;
        return;
      case "opened":
      case "message":
      case "closed":
        return this.#tell(message.id, message);
      default:
        return this.#answer(message.id, message);
    }
  }

  #send(id: number, call: Call) {
    if (!this.#post) return;
    call.isSent = true;
    call.sendings += 1;
    this.#post({ type: "call", id, question: call.question });
  }

  #answer(id: number, part: ReplyPart) {
    const call = this.#calls.get(id);
    if (!call) return;
    switch (part.type) {
      case "head": {
        const stream = new ReadableStream({
          start(controller) {
            call.body = controller;
          },
          cancel: call.fail,
        });
        const { status, mediaType, disposition } = part;
        return call.resolve({ status, mediaType, disposition, body: piecesOf(stream) });
      }
      case "piece":
        return call.body?.enqueue(part.bytes);
      case "end":
        call.done();
        return call.body?.close();
      case "broken":
        return call.fail(failureIn(part.why));
    }
  }

  #tell(id: number, news: ChannelNews) {
    const socket = this.#sockets.get(id);
    if (!socket) return;
    if (news.type === "message") return socket.onMessage(news.text);
    socket.isOpen = news.type === "opened";
    if (socket.isOpen) return socket.onOpen();
    this.#sockets.delete(id);
    socket.onClose();
  }
}

export const client = new Client();
