import { useState } from "preact/hooks";
import { call, errorText, useFetched } from "../../api";
import { chosenLook } from "../../board";
import { gameOf } from "../../games";
import { notationFor } from "../../i18n";
import { settings } from "../../settings";
import { Notice, Segmented, Spinner } from "../../ui";
import { onlyDrawing } from "../drawing/strokes";
import type { Study } from "../study";
import { continuation, movesOf, nodeAt, ROOT } from "../tree";
import { Download, useObjectUrl } from "./Download";
import { fileName } from "./exporting";
import { t } from "./phrases";

export function PicturePane({ study }: { study: Study }) {
  const { variant } = study.origin;
  const { pictures } = gameOf(variant);
  const [format, setFormat] = useState(pictures[0] ?? "png");
  const { value, error } = useFetched(
    async (signal) => {
      const ahead = format === "gif" ? continuation(study.tree.value, study.cursor.value) : [];
      const line = [...study.path.value, ...ahead];
      const wish = {
        ...study.origin,
        format,
        moves: movesOf(line),
        comments: [nodeAt(study.tree.value, ROOT), ...line].map(({ notes }) => onlyDrawing(notes.comment)),
        orientation: study.orientation.value,
        ...chosenLook(variant),
        coordinates: settings.coordinates.value ? notationFor(variant).name : "none",
      };
      return { format, blob: await call("POST /picture", { body: wish, signal }) };
    },
    [format],
  );
  const url = useObjectUrl(value?.format === format ? value.blob : undefined);
  return (
    <>
      <Segmented
        label={t("format")}
        hideLabel
        hint={t(format === "gif" ? "wholeLine" : "thisPosition")}
        options={pictures.map((value) => ({ value, label: value.toUpperCase() }))}
        value={format}
        onChange={setFormat}
      />
      <div class="analysis-picture">
        {url && <img src={url} alt={t("picture")} />}
        {!url && (error ? <Notice tone="error">{errorText(error)}</Notice> : <Spinner />)}
      </div>
      <Download url={url} name={fileName(study, format)} />
    </>
  );
}
