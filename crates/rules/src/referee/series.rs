//! Series of moves that lose before any position has occurred often enough to be judged.

use super::{Judge, Outcome, Reason, cxa};
use crate::position::Sealed;
use crate::state::State;
use crate::{Bitboard, Janggi, Move, Position, Role, Xiangqi};

/// Nine moves by each side.
pub(super) const NINE_MOVES: usize = 18;

/// The loss, if any, that the last of `moves` brings under one of two rules:
///
/// - `repetition=kakao`: it is a piece's fifth move running between the same two points.
/// - `repetition=cxa`: it repeats a position, and one side has attacked on each of the last nine
///   moves, among three or more points, and more gravely than the other.
///
/// The `moves` are legal and lead to `position`; only the last 18 are read. This ruling comes
/// before that of [`rule_repetition`](super::rule_repetition).
///
/// ```
/// use chuhe_rules::referee::{Game, rule_series};
/// use chuhe_rules::{RuleSet, Side, Variant};
///
/// let mut game = Game::new(RuleSet::parse(Variant::Janggi, "repetition=kakao")?);
/// for mv in "a0a1 e8e9 a1a0 e9e8 a0a1 e8e9 a1a0 e9e8 a0a1".split(' ') {
///     game.play(mv.parse()?)?;
/// }
/// assert_eq!(rule_series(game.position(), game.moves()).unwrap().loser(), Some(Side::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn rule_series<P: Position>(position: &P, moves: &[Move]) -> Option<Outcome> {
    let quiet = &moves[moves.len().saturating_sub(position.quiet_plies().into())..];
    match Judge::of(position) {
        Judge::Kakao => to_and_fro(position.state(), quiet),
        Judge::Cxa => nine_attacks(position.state(), quiet.last_chunk()?),
        Judge::Wxf | Judge::ChecksOnly | Judge::Lenient => None,
    }
}

#[inline(never)]
fn to_and_fro(state: &State, quiet: &[Move]) -> Option<Outcome> {
    let own = |back: usize| Some(quiet[quiet.len().checked_sub(2 * back + 1)?]);
    let last = own(0).filter(|mv| !mv.is_pass())?;
    // A pass just before the fifth move does not break the series.
    let skipped = usize::from(own(1)?.is_pass());
    let back = Move::new(last.to(), last.from()?);
    let is_series = (1..4).all(|n| own(n + skipped) == Some(if n % 2 == 1 { back } else { last }))
        // The first move may have come from anywhere.
        && own(4 + skipped)?.to() == last.to();
    if !is_series
        || matches!(state.board.piece_at(last.to())?.role(), Role::General | Role::Advisor)
    {
        return None;
    }
    let mut position = Janggi::from_state(state);
    for &mv in quiet.iter().rev().take(9 + 2 * skipped) {
        take_back(position.state_mut(), mv);
        if position.turn() != state.turn && position.is_check() {
            return None;
        }
    }
    Some(Outcome::win(state.turn, Reason::ToAndFro))
}

#[inline(never)]
fn nine_attacks(state: &State, window: &[Move; NINE_MOVES]) -> Option<Outcome> {
    let mut position = Xiangqi::from_state(state);
    let (mut recurs, mut points) = (false, [Bitboard::EMPTY; 2]);
    for &mv in window.iter().rev() {
        take_back(position.state_mut(), mv);
        recurs |= position.hash() == state.hash && position.board() == &state.board;
        points[position.turn().index()] |= mv.to().into();
    }
    let outcome = recurs.then(|| cxa::weigh(&position, window))??;
    (points[outcome.loser()?.index()].count() >= 3).then_some(outcome)
}

/// Takes back a move that captured nothing. The counts of moves are left wrong.
#[inline(never)]
fn take_back(state: &mut State, mv: Move) {
    match mv.from().filter(|_| !mv.is_pass()) {
        Some(from) => state.make(mv.to(), from),
        None => state.advance(),
    };
}
