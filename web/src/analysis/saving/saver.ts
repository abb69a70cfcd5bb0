import { signal } from "@preact/signals";
import { ApiFailure, call, showError } from "../../api";
import { toast } from "../../ui";
import { textOf, writeRecord } from "../records/exporting";
import type { Study } from "../study";
import { t } from "./phrases";

/** Why a stored game was not replaced. */
export type Obstacle = "changed" | "deleted";

const OBSTACLES: Partial<Record<ApiFailure["code"], Obstacle>> = { stale: "changed", "not-found": "deleted" };

/** Saves a study in the library: over the game that it came from, if there is one. */
export class Saver {
  readonly obstacle = signal<Obstacle | undefined>(undefined);

  constructor(private readonly study: Study) {}

  save = () => {
    const home = this.study.home.value;
    if (!home) this.saveCopy();
    else if (home.revision === undefined) this.obstacle.value = "changed";
    else void this.send(home.id, home.revision);
  };

  saveCopy = () => void this.send();

  overwrite = () => void this.send(this.study.home.value?.id);

  /** Replaces the game `id` if it is still at `revision`, or adds a game. */
  private async send(id?: number, revision?: string) {
    const { study } = this;
    this.obstacle.value = undefined;
    if (study.saving.value) return toast(t("saving"));
    study.saving.value = true;
    const [content, home] = [study.content.value, study.home.value];
    try {
      // The one format that holds everything.
      const body = new Blob([textOf(await writeRecord(study, { format: "json" }))]);
      const saved = await (id === undefined
        ? call("POST /library/games", { query: { copy: true }, body })
        : call("PUT /library/games/{id}", { params: { id }, query: { revision }, body }));
      const played = id === undefined ? undefined : home?.played;
      study.markSaved(content, { id: saved.id, revision: saved.revision, played });
      toast(t(home && id === undefined ? "copySaved" : "saved"), "success");
    } catch (error) {
      this.obstacle.value = error instanceof ApiFailure ? OBSTACLES[error.code] : undefined;
      // The user may have left the page, and with it the dialog.
      if (this.obstacle.value) toast(t("notSaved"), "warning");
      else showError(error, study.origin.variant);
    } finally {
      study.saving.value = false;
    }
  }
}
