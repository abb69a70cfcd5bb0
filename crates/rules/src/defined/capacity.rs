//! A bound on the moves in any position that can follow from some material, so that no file and no
//! FEN can overfill a list of moves.

use super::Definition;
use super::kind::Code;
use super::situation::Arrangement;
use crate::Side;

/// A pass, and castling either way.
const SPECIAL_MOVES: usize = 3;

pub(super) fn most_moves(game: &Definition, arrangement: &Arrangement, side: Side) -> usize {
    // What each piece could be in this side's hand, and the most moves that it could have for it.
    let mut pieces: Vec<(Option<Code>, usize)> = Vec::new();
    let mut known = vec![None; game.traits.len()];
    for code in arrangement.pieces().map(|(_, code)| code).chain(arrangement.held()) {
        pieces.push(*known[code.index()].get_or_insert_with(|| {
            let forms = forms(game, code).into_iter().filter(|form| form.side() == side);
            let held = forms.clone().find(|form| game.droppable[side.index()].contains(form));
            (held, forms.map(|form| game.traits(form).most_moves).max().unwrap_or(0))
        }));
    }
    // With `held` kinds in hand each empty point takes that many drops. So a piece on the board adds
    // only its moves beyond those, and one piece of each of these kinds adds none.
    let with_kinds_held = |held: usize| {
        let gain = |&(_, moves): &(Option<Code>, usize)| moves.saturating_sub(held);
        let least =
            |&code: &Code| pieces.iter().filter(|piece| piece.0 == Some(code)).map(gain).min();
        let mut forgone: Vec<_> = game.droppable[side.index()].iter().filter_map(least).collect();
        forgone.sort_unstable();
        let forgone: usize = forgone.get(..held)?.iter().sum();
        Some(held * game.area.count() as usize + pieces.iter().map(gain).sum::<usize>() - forgone)
    };
    (0..).map_while(with_kinds_held).max().unwrap_or(0) + SPECIAL_MOVES
}

/// All that a piece can become, for either side, by promotion and capture.
fn forms(game: &Definition, code: Code) -> Vec<Code> {
    let (mut forms, mut seen) = (vec![code], 0);
    while let Some(&form) = forms.get(seen) {
        let traits = game.traits(form);
        for next in traits.arrivals.iter().map(|arrival| arrival.code).chain(traits.captured_as) {
            if !forms.contains(&next) {
                forms.push(next);
            }
        }
        seen += 1;
    }
    forms
}
