//! The page of rules of a game from a file, worked out from the tables that it is played by.

mod sketch;

use chuhe_rules::Side;
use chuhe_rules::defined::{Definition, Kind};
use serde::Serialize;

use super::file::in_order;

pub(super) use sketch::Sketch;
#[cfg(all(test, feature = "typescript"))]
pub(super) use sketch::{SketchCaption, SketchTarget};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct FileGuide {
    facts: Vec<Fact>,
    pieces: Vec<PieceGuide>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PieceGuide {
    role: &'static str,
    facts: Vec<Fact>,
    sketches: Vec<Sketch>,
}

/// A sentence, with what fills its blanks.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Fact {
    text: FactText,
    number: u16,
    roles: Vec<&'static str>,
    /// The other side's, in a sentence about both.
    others: Vec<&'static str>,
}

/// The page has a phrase for each.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum FactText {
    Mate,
    MateLastRoyal,
    CaptureRoyals,
    StalemateLoses,
    StalemateDraws,
    StalemateWins,
    Drops,
    NoFacing,
    Bikjang,
    Passes,
    Castling,
    Repetition,
    PerpetualCheck,
    PerpetualChase,
    Limit,
    Points,
    Dead,
    Royal,
    Aloof,
    EnPassant,
    ResetsLimit,
    MayPromote,
    MustPromote,
    PromotesIfStuck,
    LeavesGame,
    CapturedAs,
    NotDoubled,
    NoDropCheck,
    NoDropMate,
}

/// A piece that came by promotion differs from its like only once it is captured.
fn role(kind: &'static Kind) -> &'static str {
    kind.letters().trim_end_matches('~')
}

impl FactText {
    fn plain(self) -> Fact {
        self.counting(0)
    }

    fn counting(self, number: u16) -> Fact {
        Fact { text: self, number, roles: Vec::new(), others: Vec::new() }
    }

    fn naming(self, kinds: &[&'static Kind]) -> Fact {
        Fact { roles: kinds.iter().copied().map(role).collect(), ..self.plain() }
    }

    fn when(self, holds: bool) -> Option<Fact> {
        holds.then(|| self.plain())
    }
}

impl FileGuide {
    pub(super) fn of(game: &'static Definition) -> Self {
        let kinds = in_order(game).into_iter().map(|index| (index, &game.kinds()[index]));
        let kinds = kinds.filter(|(_, kind)| role(kind) == kind.letters());
        let pieces = kinds.map(|(index, kind)| PieceGuide {
            role: kind.letters(),
            facts: piece_facts(game, index),
            sketches: sketch::all(game, index),
        });
        Self { facts: game_facts(game), pieces: pieces.collect() }
    }
}

fn game_facts(game: &'static Definition) -> Vec<Fact> {
    use FactText::*;
    let rules = game.outline();
    let aim = match (rules.has_check, game.has_spare_royals()) {
        (false, _) => CaptureRoyals,
        (true, true) => MateLastRoyal,
        (true, false) => Mate,
    };
    let stalemate = match rules.stalemate_wins {
        Some(true) => StalemateWins,
        Some(false) => StalemateLoses,
        None => StalemateDraws,
    };
    let facts = [
        Some(aim.plain()),
        Some(stalemate.plain()),
        Drops.when(game.has_drops()),
        NoFacing.when(rules.forbids_facing),
        Bikjang.when(rules.has_bikjang),
        Passes.when(rules.has_passes),
        rules.castlings.first().map(|way| Castling.naming(&[way.king.0, way.rook.0])),
        Some(Repetition.counting(rules.repetitions.into())),
        PerpetualCheck.when(rules.forbids_perpetual_check),
        PerpetualChase.when(rules.forbids_perpetual_chase),
        rules.limit.map(|moves| Limit.counting(moves)),
        Points.when(rules.counts_points),
    ];
    let mut facts: Vec<_> = facts.into_iter().flatten().collect();
    for [first, second] in &rules.dead {
        let fact = Fact { others: Dead.naming(second).roles, ..Dead.naming(first) };
        let is_told = |told: &Fact| {
            let armies = [&told.roles, &told.others];
            armies == [&fact.others, &fact.roles] || armies == [&fact.roles, &fact.others]
        };
        if !facts.iter().any(is_told) {
            facts.push(fact);
        }
    }
    facts
}

fn piece_facts(game: &'static Definition, index: usize) -> Vec<Fact> {
    use FactText::*;
    let (kind, piece) = (&game.kinds()[index], game.piece_outline(index, Side::Red));
    let (promotes, is_forced) = (!piece.promotes_to.is_empty(), piece.may_stay.is_empty());
    let can_be_stuck = !((piece.promotion_zone & piece.within) - piece.may_stay).is_empty();
    let (is_royal, is_dropped) = (piece.royal_zone == piece.within, piece.drop_zone.is_some());
    let demoted = piece.captured_as.filter(|held| held.letters() != kind.letters());
    let facts = [
        Royal.when(is_royal),
        Aloof.when(piece.is_aloof),
        EnPassant.when(piece.en_passant),
        ResetsLimit.when(piece.resets_limit && game.outline().limit.is_some()),
        promotes
            .then(|| if is_forced { MustPromote } else { MayPromote }.naming(&piece.promotes_to)),
        PromotesIfStuck.when(promotes && !is_forced && can_be_stuck),
        LeavesGame.when(game.has_drops() && !is_royal && piece.captured_as.is_none()),
        demoted.map(|held| CapturedAs.naming(&[held])),
        NotDoubled.when(is_dropped && piece.bans_doubled),
        NoDropCheck.when(is_dropped && piece.bans_check),
        NoDropMate.when(is_dropped && piece.bans_mate && !piece.bans_check),
    ];
    facts.into_iter().flatten().collect()
}
