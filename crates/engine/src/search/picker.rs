//! Hands out a position's moves, likeliest first, generating no more than is asked for.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, MoveKind, MoveList, Piece, Position, Role, Xiangqi};

use super::exchange::gains_at_least;
use super::history::{Context, History};
use super::outlook::Outlook;
use crate::network::policy::{Policy, RATING_ONE, Ratings};
use crate::searchable::{MOST_GAIN, Searchable};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TableMove,
    ListCaptures,
    GoodCaptures,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// A score takes 16 bits, and is even.
const MOST_SCORE: i32 = 2 * i16::MAX as i32;

/// A policy, and how its ratings become points of history.
#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    pub policy: &'a Policy,
    /// For each [`RATING_ONE`].
    pub weight: i32,
    /// For a rating of 0.
    pub most: i32,
}

/// The most that a good capture may lose.
#[derive(Clone, Copy)]
pub(super) struct Slack {
    pub base: i32,
    /// More for each 720 points of its history: a capture that has worked may cost more.
    pub learnt: i32,
}

pub(super) struct Picker<'a> {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    slack: Slack,
    guide: Option<Guide<'a>>,
    last_score: i32,
    skips_quiets: bool,
    /// Each with its score in the high half, so that the greatest number is the best move.
    moves: ArrayVec<i32, { MoveList::CAPACITY }>,
    /// In the order in which they were put off.
    bad_captures: ArrayVec<Move, 64>,
    next_bad_capture: usize,
}

impl<'a> Picker<'a> {
    /// `table_move` must be legal.
    #[inline(always)]
    pub fn new(
        table_move: Option<Move>,
        killer: Option<Move>,
        context: Context,
        slack: Slack,
        guide: Option<Guide<'a>>,
    ) -> Self {
        Picker {
            stage: Stage::TableMove,
            table_move,
            killer,
            context,
            slack,
            guide,
            last_score: 0,
            skips_quiets: false,
            moves: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
            next_bad_capture: 0,
        }
    }

    /// From now on, hands out captures only.
    #[inline(always)]
    pub fn skip_quiets(&mut self) {
        self.skips_quiets = true;
    }

    /// Whether the last move was a capture that loses material.
    #[inline(always)]
    pub fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    /// The last move's history with what the policy added, if it was rated.
    #[inline(always)]
    pub fn guided_score(&self) -> Option<i32> {
        (self.guide.is_some() && self.stage == Stage::Quiets).then_some(self.last_score)
    }

    #[inline]
    pub fn next<P: Searchable>(&mut self, position: &P, history: &History) -> Option<Move> {
        if self.stage == Stage::TableMove {
            self.stage = Stage::ListCaptures;
            if self.table_move.is_some() {
                return self.table_move;
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(mv) = self.take_best() {
                let learnt = history.capture(mover(position, mv), mv.to(), victim(position, mv));
                let slack = P::margin(self.slack.base) + learnt * self.slack.learnt / 720;
                if gains_at_least(position, mv, -slack) || self.bad_captures.try_push(mv).is_err() {
                    return Some(mv);
                }
            }
            self.stage = Stage::ListQuiets;
            // The killer often saves listing the quiet moves at all.
            let is_wanted = |&mv: &Move| {
                !self.skips_quiets
                    && Some(mv) != self.table_move
                    && position.captured_by(mv).is_none()
            };
            self.killer = self.killer.filter(is_wanted).filter(|&mv| position.is_legal(mv));
            if self.killer.is_some() {
                return self.killer;
            }
        }
        if self.stage == Stage::ListQuiets && !self.skips_quiets {
            self.stage = Stage::Quiets;
            match position.as_xiangqi().zip(self.guide) {
                Some((position, guide)) => self.list_rated_quiets(position, history, guide),
                None => self.list_quiets(position, history),
            }
        }
        if self.stage == Stage::Quiets
            && !self.skips_quiets
            && let Some(mv) = self.take_best()
        {
            return Some(mv);
        }
        self.stage = Stage::BadCaptures;
        self.next_bad_capture += 1;
        self.bad_captures.get(self.next_bad_capture - 1).copied()
    }

    #[inline(always)]
    fn add(&mut self, mv: Move, score: i32) {
        if Some(mv) != self.table_move {
            self.moves.push((score / 2) << 16 | i32::from(mv.to_bits()));
        }
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        let best = self.moves.iter().copied().fold(last, i32::max);
        // Passing over all of them is quicker than a search whose end cannot be predicted.
        self.moves
            .iter_mut()
            .for_each(|scored| *scored = if *scored == best { last } else { *scored });
        self.last_score = 2 * (best >> 16);
        Move::from_bits_with_choice(best as u16)
    }

    fn list_captures<P: Searchable>(&mut self, position: &P, history: &History) {
        let mut captures = MoveList::new();
        position.generate(MoveKind::Captures, &mut captures);
        for &mv in &captures {
            let victim = victim(position, mv);
            let piece = mover(position, mv);
            let won = position.gain_on(mv.to(), victim) + position.promotion_gain(mv);
            let risked = position.gain_on(mv.from().unwrap_or(mv.to()), piece.role());
            let gain = 24 * won.min(MOST_GAIN) - risked;
            self.add(mv, gain + history.capture(piece, mv.to(), victim) / 2);
        }
    }

    fn list_quiets<P: Searchable>(&mut self, position: &P, history: &History) {
        let mut moves = MoveList::new();
        let mut outlook = None;
        let kinds = [MoveKind::Quiets, MoveKind::Drops];
        for &kind in &kinds[..1 + usize::from(position.has_drops())] {
            position.generate(kind, &mut moves);
            for &mv in &moves {
                history.prefetch_quiet(self.context, mover(position, mv), mv);
            }
            let outlook = outlook.get_or_insert_with(|| Outlook::new(position));
            let killer = self.killer;
            for &mv in moves.iter().filter(|&&mv| Some(mv) != killer) {
                let piece = mover(position, mv);
                let learnt = history.quiet(self.context, piece, mv);
                self.add(mv, learnt + outlook.promise(position, mv, piece.role()));
            }
        }
    }

    /// The policy knows all that an [`Outlook`] does.
    #[inline(never)]
    fn list_rated_quiets(&mut self, position: &Xiangqi, history: &History, guide: Guide) {
        let (mut moves, mut ratings) = (MoveList::new(), Ratings::new());
        position.generate(MoveKind::Quiets, &mut moves);
        for &mv in &moves {
            history.prefetch_quiet(self.context, mover(position, mv), mv);
        }
        guide.policy.rate(position, &moves, &mut ratings);
        for (&mv, &rating) in moves.iter().zip(&ratings) {
            if Some(mv) != self.killer {
                let learnt = history.quiet(self.context, mover(position, mv), mv);
                let promise = guide.most + rating.saturating_mul(guide.weight) / RATING_ONE;
                self.add(mv, (learnt + promise).clamp(-MOST_SCORE, MOST_SCORE));
            }
        }
    }
}

#[inline(always)]
fn victim(position: &impl Position, capture: Move) -> Role {
    position.board().piece_at(capture.to()).map_or(Role::Soldier, Piece::role)
}

/// The piece that a legal move moves or drops.
#[inline(always)]
pub(super) fn mover(position: &impl Position, mv: Move) -> Piece {
    let moved = mv.from().and_then(|from| position.board().piece_at(from));
    moved.unwrap_or_else(|| Piece::new(position.turn(), mv.dropped().unwrap_or(Role::Soldier)))
}
