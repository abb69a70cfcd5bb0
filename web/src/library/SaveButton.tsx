import { post, showError } from "../api";
import type { Saved } from "../api/generated/library";
import { Button, toast } from "../ui";
import { t } from "./phrases";

/** Saves the record that `pgn` gives in the library. */
export function SaveButton({ pgn }: { pgn: () => Promise<string> }) {
  const save = async () => {
    const { added } = await post<Saved>("library/games", new Blob([await pgn()]));
    toast(t(added ? "saved" : "merged"), "success");
  };
  return (
    <Button icon="library" onClick={() => save().catch(showError)}>
      {t("save")}
    </Button>
  );
}
