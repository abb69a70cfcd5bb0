export const setAddress = (id: number) => `/learn/sets/${id}`;

export const sheetsAddress = (id: number) => `${setAddress(id)}/print`;

/** With `repeating`, it leads on to what is due in any set, and not to its own set's next problem. */
export const problemAddress = (id: number, repeating = false) => `/learn/problems/${id}${repeating ? "?repeat" : ""}`;

/** Links in other people's hands have this path. */
export const SHARED_PATH = "/learn/sets/shared";
