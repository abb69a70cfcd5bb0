// Which engines the user has registered, and which of them is chosen for what.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { ApiFailure, call, type EngineList, showError } from "../api";
import { stored } from "../settings";
import type { Variant } from "../types";

export const registered = signal<EngineList | undefined>(undefined);
export const listError = signal<unknown>(undefined);

async function refresh() {
  try {
    const list = await call("GET /engines");
    if (JSON.stringify(list) !== JSON.stringify(registered.value)) registered.value = list;
    listError.value = undefined;
  } catch (error) {
    if (error instanceof ApiFailure && error.code === "offline") return;
    if (!listError.value) showError(error);
    listError.value = error;
    registered.value = { names: [], folder: "" };
  }
}

/** The names of the user's engines. They are registered outside the page, so it asks again on coming back. */
export function useOwnEngines(): readonly string[] {
  useEffect(() => {
    if (!host.native) return;
    void refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  return registered.value?.names ?? [];
}

/** The name that stands for the built-in engine. */
export const BUILT_IN = "";

export interface EngineChoice {
  /** Undefined until there is a choice, and once its engine has gone. */
  of: (variant: Variant) => string | undefined;
  set: (variant: Variant, name: string | undefined) => void;
}

/** A choice that is remembered for each game, since few engines play them all. */
export function engineChoice(key: string): EngineChoice {
  const saved = stored<Partial<Record<Variant, string>>>(key, {}, (value) => typeof value === "object");
  return {
    of(variant) {
      const name = saved.value[variant];
      if (!host.native || typeof name !== "string") return undefined;
      const names = registered.value?.names;
      return !names || names.includes(name) || (name === BUILT_IN && names.length > 0) ? name : undefined;
    },
    set(variant, name) {
      saved.value = { ...saved.value, [variant]: name };
    },
  };
}
