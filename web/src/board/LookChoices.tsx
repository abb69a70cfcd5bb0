import { allGames, inAnyGame } from "../games";
import { gameName, labelIn, listed, sideName } from "../i18n";
import { bound, settings } from "../settings";
import { Segmented, Select, Switch } from "../ui";
import { chosenLook, PieceIcon, useStyle } from "./art";
import { LOOKS, NOTATIONS, t } from "./choice-phrases";
import { rolesOf } from "./position";

/** Lets the user choose what the pieces show, with a sample of each. */
export function PieceSetChoice() {
  const { variant, file } = useStyle();
  const role = file ? (rolesOf(variant)[0] ?? "") : "horse";
  const options = inAnyGame(({ looks }) => looks.faces).map((value) => ({
    value,
    label: labelIn(LOOKS, value),
    picture: <PieceIcon piece={{ side: "red", role }} look={{ pieces: value }} />,
  }));
  const { pieces } = chosenLook(variant);
  return <Segmented label={t("pieces")} options={options} {...bound(settings.pieces)} value={pieces} />;
}

function InkChoice() {
  const { variant, inked } = useStyle();
  const options = inAnyGame(({ looks }) => looks.inks).map((value) => ({
    value,
    label: labelIn(LOOKS, value),
    picture: <PieceIcon piece={{ side: inked ?? "black", role: "horse" }} look={{ ink: value }} />,
  }));
  const sides = inAnyGame((game) => [sideName(game.looks.usual.inked, game.variant)]);
  const label = t("ink", { sides: listed(sides, "disjunction") });
  return <Segmented {...{ label, options }} {...bound(settings.ink)} value={chosenLook(variant).ink} />;
}

function NotationChoice() {
  const choices = ["auto", ...inAnyGame(({ notations }) => notations.map(({ choice }) => choice))];
  const value = choices.find((choice) => choice === settings.notation.value) ?? "auto";
  const suited = allGames().filter(({ notations }) => value === "auto" || notations.some((it) => it.choice === value));
  return (
    <Select
      label={t("notation")}
      hint={t("suits", { games: listed(suited.map(({ variant }) => gameName(variant))) })}
      options={choices.map((value) => ({ value, label: labelIn(NOTATIONS, value) }))}
      {...bound(settings.notation)}
      value={value}
    />
  );
}

/** Every choice about how the pieces look and the moves read. */
export function LookChoices() {
  const withWedges = inAnyGame(({ variant, looks }) => (looks.usual.wedges ? [gameName(variant)] : []));
  const withCursive = inAnyGame(({ variant, looks }) => (looks.usual.cursive ? [gameName(variant)] : []));
  const writers = inAnyGame(({ variant, looks }) =>
    looks.usual.cursive ? [sideName(looks.usual.cursive, variant)] : [],
  );
  return (
    <>
      <PieceSetChoice />
      <InkChoice />
      <Switch label={t("oneColour", { game: listed(withWedges) })} {...bound(settings.oneColour)} />
      <Switch label={t("cursive", { game: listed(withCursive), side: listed(writers) })} {...bound(settings.cursive)} />
      <NotationChoice />
    </>
  );
}
