import type { Action, GameRequest } from "../api";

/** An action that the server has not answered yet. */
export interface Pending {
  id: number;
  action: Action;
  /** The position in which it was made. */
  fen: string;
  /** How often it has been sent. Until it has, it can be withdrawn. */
  sendings: number;
}

/** The player's actions from when they are made until they are answered, in order and across lost connections. */
export class Outbox {
  #pending: readonly Pending[] = [];
  #lastId = 0;

  constructor(
    /** False if the connection is down. */
    private readonly transmit: (request: GameRequest) => boolean,
    private readonly onChange: (pending: readonly Pending[]) => void,
  ) {}

  get awaitsAnswer(): boolean {
    return this.#pending.some(({ sendings }) => sendings > 0);
  }

  /** Ignores an action that is pending already, and a move while another is. */
  add(action: Action, fen: string) {
    const key = (action: Action) => (action.type === "move" ? "move" : JSON.stringify(action));
    if (this.#pending.some((other) => key(other.action) === key(action))) return;
    this.#set([...this.#pending, this.#send({ id: ++this.#lastId, action, fen, sendings: 0 })]);
  }

  sendAgain() {
    this.#set(this.#pending.map((entry) => this.#send(entry)));
  }

  /** Takes out the action that the server has answered. */
  settle(id: number | null): Pending | undefined {
    const answered = this.#pending.find((entry) => entry.id === id);
    this.#drop((entry) => entry === answered);
    return answered;
  }

  /** A move belongs to one position: once the game has left that, the move was played or never will be. */
  dropMovesOutside(fen: string) {
    this.#drop((entry) => entry.action.type === "move" && entry.fen !== fen);
  }

  withdrawUnsent() {
    this.#drop(({ sendings }) => sendings === 0);
  }

  #send(entry: Pending): Pending {
    return this.transmit({ ...entry.action, id: entry.id }) ? { ...entry, sendings: entry.sendings + 1 } : entry;
  }

  #drop(isDone: (entry: Pending) => boolean) {
    if (this.#pending.some(isDone)) this.#set(this.#pending.filter((entry) => !isDone(entry)));
  }

  #set(pending: readonly Pending[]) {
    this.#pending = pending;
    this.onChange(pending);
  }
}
