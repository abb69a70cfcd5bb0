import { term } from "../i18n";
import { bound, settings } from "../settings";
import { Segmented, Switch } from "../ui";
import { PieceIcon } from "./art";
import { t } from "./phrases";

/** Lets the user choose between characters and pictures, with a sample of each. */
export function PieceSetChoice() {
  const options = (["characters", "pictures"] as const).map((value) => ({
    value,
    label: t(value),
    picture: <PieceIcon piece={{ side: "red", role: "horse" }} look={{ pieces: value }} />,
  }));
  return <Segmented label={t("pieces")} options={options} {...bound(settings.pieces)} />;
}

/** Every choice about the pieces. */
export function LookChoices() {
  const inks = (["usual", "green", "blue"] as const).map((value) => ({
    value,
    label: t(value),
    picture: <PieceIcon piece={{ side: "black", role: "horse" }} look={{ ink: value }} />,
  }));
  return (
    <>
      <PieceSetChoice />
      <Segmented label={t("ink")} options={inks} {...bound(settings.ink)} />
      <Switch label={t("oneColour", { game: term("asakura") })} {...bound(settings.oneColour)} />
      <Switch label={t("cursive", { game: term("janggi") })} {...bound(settings.cursive)} />
    </>
  );
}
