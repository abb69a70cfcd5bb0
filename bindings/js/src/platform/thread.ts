/** A Worker, of whichever kind the platform has. */
export interface Thread {
  post(message: unknown): void;
  /** Whether it should keep a Node process from ending. */
  hold(isBusy: boolean): void;
  end(): void;
}

export interface Listener<T> {
  onMessage(message: T): void;
  onError(error: unknown): void;
}
