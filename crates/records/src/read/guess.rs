//! Which game a record or a FEN is of, when it does not say.

use std::sync::LazyLock;

use chuhe_rules::{AnyPosition, Board, Position, RuleSet, Setup, Variant};

use super::draft::{Draft, Start};
use super::{gib, start};
use crate::notation::Pattern;

/// What stands in for the rules and the start of a game that states none.
#[derive(Clone, Debug)]
pub(super) struct Assumed {
    pub start: AnyPosition,
    /// Whether no other game is to be tried.
    pub is_sure: bool,
    /// Whether games from files are read.
    #[cfg_attr(not(feature = "definitions"), expect(dead_code, reason = "there are none"))]
    pub takes_defined: bool,
}

static OPENING_BOARDS: LazyLock<Vec<(Variant, Board)>> = LazyLock::new(|| {
    let starts = Variant::ALL.iter().flat_map(|&variant| RuleSet::new(variant).starts());
    starts.map(|start| (start.rule_set().variant(), start.setup().board)).collect()
});

/// The position of a FEN in each game that it can be of, the likeliest first.
///
/// A game's starting array is of that game alone, and a game with hands is tried only if the FEN
/// has them or that game is `likeliest`. The switches of `likeliest` apply to its game.
///
/// ```
/// use chuhe_records::positions_of_fen;
/// use chuhe_rules::{Position, RuleSet, Variant};
///
/// let games = |fen: &str| -> Vec<_> {
///     let positions = positions_of_fen(fen, RuleSet::default());
///     positions.iter().map(|position| position.rule_set().variant()).collect()
/// };
/// let janggi = RuleSet::new(Variant::Janggi).start().fen();
/// assert_eq!(games(&janggi), [Variant::Janggi]);
/// assert_eq!(games("3k5/9/9/9/9/9/9/9/R8/4K4 w"), [Variant::Xiangqi, Variant::Janggi]);
/// ```
pub fn positions_of_fen(fen: &str, likeliest: RuleSet) -> Vec<AnyPosition> {
    let Ok(setup) = fen.parse() else { return Vec::new() };
    let games = games_of(&setup, fen, likeliest);
    games.into_iter().filter_map(|rules| rules.position(&setup).ok()).collect()
}

fn games_of(setup: &Setup, fen: &str, likeliest: RuleSet) -> Vec<RuleSet> {
    let shows_hands = fen.contains('[');
    let openers = OPENING_BOARDS.iter().filter(|(_, board)| *board == setup.board);
    let openers: Vec<Variant> = openers.map(|&(variant, _)| variant).collect();
    let may_be = |variant: &Variant| {
        let is_likeliest = *variant == likeliest.variant();
        // Some xiangqi programs write empty hands.
        let suits_hands = if shows_hands { variant.has_river() } else { !variant.has_hands() };
        (openers.is_empty() || openers.contains(variant)) && (suits_hands || is_likeliest)
    };
    ranked(Variant::ALL.iter().copied().filter(may_be), shows_hands, likeliest)
}

/// Most of xiangqi is legal with hands too, so such a game needs more than that to speak for it.
fn ranked(
    variants: impl Iterator<Item = Variant>,
    shows_hands: bool,
    likeliest: RuleSet,
) -> Vec<RuleSet> {
    let rules =
        |variant| if variant == likeliest.variant() { likeliest } else { RuleSet::new(variant) };
    let mut games: Vec<RuleSet> = variants.map(rules).collect();
    games.sort_by_cached_key(|game| {
        2 * usize::from(game.variant().has_hands() && !shows_hands)
            + usize::from(*game != likeliest)
    });
    games
}

/// The games that a draft may be of, going by all but the legality of its moves, each with its
/// set-up. There are none if the game is known.
pub(super) fn candidates(draft: &Draft, assumed: &Assumed) -> Vec<(RuleSet, Setup)> {
    if assumed.is_sure || !matches!(draft.start, Start::Tagged) || start::states_rules(&draft.tags)
    {
        return Vec::new();
    }
    let likeliest = assumed.start.rule_set();
    let mut games: Vec<(RuleSet, Setup)> = match start::stated_fen(&draft.tags) {
        Some(fen) => {
            let Ok((setup, _)) = start::read_fen(&fen) else { return Vec::new() };
            let games = games_of(&setup, &fen, likeliest);
            games.into_iter().map(|rules| (rules, setup.clone())).collect()
        }
        None if likeliest.variant() == Variant::default() => return Vec::new(),
        None => {
            let games =
                ranked([likeliest.variant(), Variant::default()].into_iter(), false, likeliest);
            games.into_iter().map(|rules| (rules, rules.start().setup())).collect()
        }
    };
    let first_move = draft.tree.values().next().map(|step| step.pattern);
    let is_chinese = matches!(first_move, Some(Pattern::Relative(_)))
        || draft.tags.get("Game").is_some_and(|game| game.eq_ignore_ascii_case("Chinese Chess"));
    games.retain(|(rules, _)| !is_chinese || rules.variant().has_river());
    games
}

/// Whether a draft is, going by what has been read of it, of a game that has passes.
pub(super) fn has_passes(draft: &Draft, assumed: &Assumed) -> bool {
    let janggi = Variant::Janggi;
    if let Some(name) = draft.tags.get("Variant") {
        return name.to_ascii_lowercase().contains(janggi.name());
    }
    let mut games = candidates(draft, assumed).into_iter();
    let likeliest = games.find(|(rules, setup)| rules.position(setup).is_ok());
    gib::is_korean(draft)
        || likeliest.map_or(assumed.start.rule_set(), |game| game.0).variant() == janggi
}
