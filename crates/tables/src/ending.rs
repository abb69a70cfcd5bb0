//! The verdict on a game's position and on each of its moves.

use std::cmp::Reverse;

use chuhe_rules::referee::{Game, MoveOffence, Offence, Reason};
use chuhe_rules::{AnyPosition, Bitboard, Move, Position, Xiangqi};

use crate::value::Value;
use crate::{Probe, Wdl};

/// A line in which a perpetual attack is never given up ends here, if the referee has not ended it.
const LONGEST_LINE: usize = 1000;

/// How best play ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// For the side to move.
    pub result: Wdl,
    /// The way to the win or the loss. In a draw, only the first move.
    pub line: Vec<Move>,
    /// Whether the loser could hold out, were perpetual check and chase allowed. In the line it
    /// gives them up as soon as it can.
    pub rests_on_ban: bool,
    /// Whether the no-capture limit would draw the game before the line ends.
    pub limit_comes_first: bool,
}

impl Verdict {
    /// The distance to mate, unless it is a draw.
    pub fn plies(&self) -> Option<u32> {
        (self.result != Wdl::Draw).then_some(self.line.len() as u32)
    }
}

/// What the tables say of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// That of the best move; a loss with no line if there is no legal move.
    pub verdict: Verdict,
    /// One for each legal move, with which its line begins. The best come first.
    pub moves: Vec<Verdict>,
    /// How many of them are the best.
    pub best: usize,
}

/// Greater is better. Ties in value are broken where the loser is kept to an offence.
type Merit = (i32, bool, Reverse<Offence>);

impl Probe {
    /// The verdict on a game as it stands, if there is a table for it. A move after which the
    /// referee would rule on a repetition, at once or after one reply, counts as that ruling does.
    pub fn ending(&self, game: &Game) -> Option<Ending> {
        let AnyPosition::Xiangqi(position) = game.position() else { return None };
        self.value(position)?;
        let (mut game, mut ranked) = (game.clone(), Vec::new());
        for mv in position.legal_moves() {
            let value = self.value_of_move(position, mv)?;
            let ruled = ruled_value(&mut game, mv, value);
            let line = if ruled == value { self.line(position, mv)? } else { vec![mv] };
            let result = Wdl::of(ruled);
            let limit_comes_first = result != Wdl::Draw && meets_limit(&game, &line);
            let verdict =
                Verdict { result, line, rests_on_ban: ruled.rests_on_ban(), limit_comes_first };
            ranked.push((self.merit(position, mv, ruled), verdict));
        }
        ranked.sort_by_key(|(merit, _)| Reverse(*merit));
        let best = ranked.iter().take_while(|(merit, _)| *merit == ranked[0].0).count();
        let moves: Vec<_> = ranked.into_iter().map(|(_, verdict)| verdict).collect();
        let mated = Verdict {
            result: Wdl::Loss,
            line: Vec::new(),
            rests_on_ban: false,
            limit_comes_first: false,
        };
        Some(Ending { verdict: moves.first().cloned().unwrap_or(mated), moves, best })
    }

    /// A winner whose opponent attacks for ever must not do the same, nor offer it a second victim.
    fn merit(&self, position: &Xiangqi, mv: Move, value: Value) -> Merit {
        if !value.is_win() || !value.rests_on_ban() {
            return (value.merit(), false, Reverse(Offence::None));
        }
        let mut after = position.clone();
        after.make(mv);
        let (board, us) = (position.board(), position.turn());
        let is_attacked = |&point: &_| !position.attackers(point, !us).is_empty();
        let follow = |point| if mv.from() == Some(point) { mv.to() } else { point };
        let attacked: Bitboard =
            board.by_side(us).into_iter().filter(is_attacked).map(follow).collect();
        let holds_out =
            |&reply: &Move| self.value_of_move(&after, reply).is_some_and(|then| then.0 > value.0);
        let keeps_its_victim = after.legal_moves().into_iter().filter(holds_out).all(|reply| {
            let chased = MoveOffence::of(&after, reply).chased;
            chased.is_empty() || chased.intersects(attacked)
        });
        (value.merit(), keeps_its_victim, Reverse(MoveOffence::of(position, mv).offence))
    }

    fn line(&self, start: &Xiangqi, first: Move) -> Option<Vec<Move>> {
        let (mut position, mut line, mut seen) = (start.clone(), vec![first], vec![start.hash()]);
        loop {
            position.make(line[line.len() - 1]);
            let now = self.value(&position)?;
            let occurrences = seen.iter().filter(|&&hash| hash == position.hash()).count();
            if now == Value::DRAW || occurrences == 2 || line.len() == LONGEST_LINE {
                return Some(line);
            }
            seen.push(position.hash());
            let moves = position.legal_moves().into_iter();
            let valued = moves.map(|mv| Some((mv, self.value_of_move(&position, mv)?)));
            let mut valued = valued.collect::<Option<Vec<_>>>()?;
            // A move that only an offence makes worth more than its position is left for last.
            let gives_way = |value: Value| !now.is_loss() || value.0 <= now.0;
            let Some(top) =
                valued.iter().map(|&(_, value)| (gives_way(value), value.merit())).max()
            else {
                return Some(line);
            };
            valued.retain(|&(_, value)| (gives_way(value), value.merit()) == top);
            line.push(
                valued.iter().max_by_key(|&&(mv, value)| self.merit(&position, mv, value))?.0,
            );
        }
    }
}

/// The `value` of a move, unless the game's history makes it something else.
fn ruled_value(game: &mut Game, mv: Move, value: Value) -> Value {
    if game.play_on(mv).is_err() {
        return value;
    }
    let ruled = repetition_value(game).unwrap_or_else(|| {
        let replies = game.position().legal_moves().into_iter().filter_map(|reply| {
            game.play_on(reply).ok()?;
            let ruled = repetition_value(game);
            game.undo();
            ruled.map(|for_them| for_them.before(false))
        });
        replies.chain([value]).min_by_key(|value| value.merit()).unwrap_or(value)
    });
    game.undo();
    ruled
}

/// What the last move is worth to the mover, if it has ended the game by a repetition.
fn repetition_value(game: &Game) -> Option<Value> {
    use Reason::{PerpetualAttack, PerpetualChase, PerpetualCheck, Repetition};
    let outcome = game.outcome()?;
    let is_repetition =
        matches!(outcome.reason(), Repetition | PerpetualCheck | PerpetualChase | PerpetualAttack);
    is_repetition.then(|| match outcome.winner() {
        None => Value::DRAW,
        Some(winner) if winner == game.turn() => Value::MATED,
        Some(_) => Value::MATED.before(false),
    })
}

/// A mate on the limit's last ply stands.
fn meets_limit(game: &Game, line: &[Move]) -> bool {
    let (mut position, mut count) = (game.position().clone(), game.no_capture_count());
    line[..line.len() - 1].iter().any(|&mv| {
        let (mover, captures) = (position.turn(), position.captured_by(mv).is_some());
        position.make(mv);
        count = count.after(mover, captures, position.is_check());
        count.is_reached()
    })
}
