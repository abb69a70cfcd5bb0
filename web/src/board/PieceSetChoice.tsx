import { settings } from "../settings";
import { Segmented } from "../ui";
import { PieceIcon } from "./art";
import { t } from "./phrases";

/** Lets the user choose between characters and pictures, with a sample of each. */
export function PieceSetChoice() {
  const options = (["characters", "pictures"] as const).map((value) => ({
    value,
    label: t(value),
    picture: <PieceIcon piece={{ side: "red", role: "horse" }} set={value} />,
  }));
  const choose = (value: typeof settings.pieces.value) => {
    settings.pieces.value = value;
  };
  return <Segmented label={t("pieces")} options={options} value={settings.pieces.value} onChange={choose} />;
}
