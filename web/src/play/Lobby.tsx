import { useRef, useState } from "preact/hooks";
import { host } from "#host";
import { call, errorText, showError, useFetched } from "../api";
import { Diagram, GuideButton, playSound } from "../board";
import { useOwnEngines } from "../engines";
import { gameOf, inkedSide, isDescribed, usualVariant } from "../games";
import { GameChoice } from "../games/GameChoice";
import { useGame } from "../games/loading";
import { gameName, sideName, translate } from "../i18n";
import { bound, settings } from "../settings";
import { NeedsProgram, navigate, type PageProps } from "../shell";
import { SIDES, type Variant } from "../types";
import { Button, type IconName, Notice, Segmented, SideDot, useLasting, Waiting, word } from "../ui";
import { ComputerFields } from "./ComputerFields";
import { choices, chosenVariant, drawSide, type Extras, nearSide, newGame, OPPONENTS, playsOneSide } from "./choices";
import { ExtraFields } from "./ExtraFields";
import { t } from "./lobby-phrases";
import { NameField } from "./NameField";
import { t as playing } from "./phrases";
import { RuleBookField, rememberedRules } from "./RuleBookField";
import { TimeFields } from "./TimeFields";
import { UnfinishedGames } from "./UnfinishedGames";
import { useFittingGames } from "./useFittingGames";

const ICONS: Record<(typeof OPPONENTS)[number], IconName> = {
  computer: "computer",
  screen: "people",
  friend: "phone",
  watch: "eye",
};

/** Takes the game, rules and position that a link from another page asks for. */
function followLink(query: URLSearchParams): Extras {
  const named = query.get("variant");
  const variant = named && isDescribed(named) ? named : undefined;
  if (variant || query.has("fen")) choices.variant.value = variant ?? usualVariant();
  return { rules: query.get("rules") ?? rememberedRules(chosenVariant()), fen: query.get("fen") ?? "" };
}

/** The game that was chosen last may be one from a file. If that cannot be had, the usual one stands in. */
export function Lobby(props: PageProps) {
  const [remembered] = useState(choices.variant.peek());
  const { isLoaded, error } = useGame(remembered);
  return isLoaded || error !== undefined ? <NewGame {...props} /> : <Waiting />;
}

function NewGame({ query }: PageProps) {
  const [extras, setExtras] = useState(() => followLink(query));
  const [starting, setStarting] = useState(false);
  const variant = chosenVariant();
  const { about } = gameOf(variant);
  const opponent = choices.opponent.value;
  const side = nearSide();
  /** Each game has switches of its own, which are kept while another is chosen. */
  const rulesOf = useRef<Partial<Record<Variant, string>>>({});
  const slow = useLasting(starting);
  const server = useFetched((signal) => call("GET /server", { signal }), []).value;
  const preview = useFetched(
    async (signal) => ({
      ...(await call("POST /games/preview", { body: newGame(extras, side), signal })),
      variant,
      rules: extras.rules,
    }),
    [variant, extras, side, choices.time.value],
  );
  const needsLan = opponent === "friend" && server?.lan === false;
  const hasEngines = useOwnEngines().length > 0;
  const most = server?.levels ?? 12;

  const chooseVariant = (chosen: Variant) => {
    rulesOf.current[variant] = extras.rules;
    choices.variant.value = chosen;
    // The built-in games share a board.
    const isPortable = !gameOf(variant).file && !gameOf(chosen).file;
    setExtras((extras) => ({
      ...(isPortable ? extras : { fen: "" }),
      rules: rulesOf.current[chosen] ?? rememberedRules(chosen),
    }));
  };
  const otherGames = useFittingGames(variant, extras, chooseVariant);
  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    try {
      const { id } = await call("POST /games", { body: newGame(extras, drawSide()) });
      playSound("start");
      navigate(`/game/${id}${opponent === "friend" ? "?invite" : ""}`);
    } catch (error) {
      showError(error, variant);
      setStarting(false);
    }
  };

  return (
    <div class="page">
      <div class="lobby" data-inked={inkedSide(variant)}>
        <div class="lobby-preview" data-stale={preview.error !== undefined}>
          {preview.value && <Diagram {...preview.value} orientation={side} />}
        </div>
        <form class="card stack lobby-form" onSubmit={start}>
          <div class="lobby-title">
            <h1>{playing("newGame")}</h1>
            <GuideButton variant={variant} rules={extras.rules} labelled />
          </div>
          <GameChoice
            label={t("game")}
            hint={about ? translate(about) : undefined}
            value={variant}
            onChange={chooseVariant}
          />
          <div class="lobby-opponents">
            <Segmented
              label={t("opponent")}
              options={OPPONENTS.map((value) => ({ value, label: t(value), icon: ICONS[value] }))}
              {...bound(choices.opponent)}
            />
          </div>
          {needsLan && !host.native && (
            <NeedsProgram what="friend">
              <Button size="small" icon={ICONS.screen} onClick={() => bound(choices.opponent).onChange("screen")}>
                {t("screen")}
              </Button>
            </NeedsProgram>
          )}
          {needsLan && host.native && (
            <Notice>
              {t("needsLan")} <code>chuhe serve --lan</code>
            </Notice>
          )}
          {opponent === "computer" && <ComputerFields computer={choices.computer} {...{ variant, most }} />}
          {opponent === "watch" && (
            <div class={hasEngines ? "stack" : "lobby-pair"}>
              <ComputerFields computer={choices.redComputer} side={sideName("red", variant)} {...{ variant, most }} />
              <ComputerFields computer={choices.computer} side={sideName("black", variant)} {...{ variant, most }} />
            </div>
          )}
          {opponent === "screen" && (
            <div class="lobby-pair">
              {SIDES.map((side) => (
                <NameField key={side} of={{ side, variant }} {...bound(choices.names[side])} />
              ))}
            </div>
          )}
          {opponent === "friend" && !needsLan && <NameField {...bound(settings.name)} />}
          {playsOneSide() && (
            <Segmented
              label={t("side")}
              options={[
                { value: "red", label: sideName("red", variant), picture: <SideDot side="red" /> },
                { value: "random", label: t("random") },
                { value: "black", label: sideName("black", variant), picture: <SideDot side="black" /> },
              ]}
              {...bound(choices.side)}
            />
          )}
          <TimeFields {...bound(choices.time)} />
          <RuleBookField variant={variant} value={extras.rules} onChange={(rules) => setExtras({ ...extras, rules })} />
          <ExtraFields variant={variant} value={extras} onChange={setExtras} />
          {preview.error !== undefined && <Notice tone="error">{errorText(preview.error, variant)}</Notice>}
          {otherGames.length > 0 && (
            <Notice>
              <div class="row">
                {t("otherGame")}
                {otherGames.map((game) => (
                  <Button key={game} size="small" onClick={() => chooseVariant(game)}>
                    {gameName(game)}
                  </Button>
                ))}
              </div>
            </Notice>
          )}
          <Button type="submit" kind="primary" size="large" disabled={starting || needsLan}>
            {slow ? word("waiting") : t("start")}
          </Button>
        </form>
      </div>
      <UnfinishedGames />
    </div>
  );
}
