//! A finished game of a match.

use chuhe_engine::Score;
use chuhe_records::Record;
use chuhe_rules::Side;
use chuhe_rules::referee::{Game, GameResult, Reason};
use chuhe_uci::Reply;

/// How an engine lost a game without being outplayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forfeit {
    /// It exited, or could not be started again.
    Crash,
    /// It stopped answering.
    Hang,
    /// It gave an illegal move, or none.
    IllegalMove,
    /// It overran its clock.
    Time,
}

/// Why a game of a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The referee ended it.
    Rules(Reason),
    /// The engines' scores agreed on the result.
    Adjudicated,
    /// It reached the match's limit on length.
    TooLong,
    /// The loser failed, as the text tells.
    Forfeit(Forfeit, String),
}

impl Ending {
    /// A kebab-case name, as [`Reason::name`] gives for the referee's endings.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rules(reason) => reason.name(),
            Self::Adjudicated => "adjudication",
            Self::TooLong => "too-long",
            Self::Forfeit(Forfeit::Crash, _) => "crash",
            Self::Forfeit(Forfeit::Hang, _) => "hang",
            Self::Forfeit(Forfeit::IllegalMove, _) => "illegal-move",
            Self::Forfeit(Forfeit::Time, _) => "time-forfeit",
        }
    }
}

/// A game of a match, with its result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedGame {
    /// Counts from 1. Games 1 and 2 are a pair, and so on.
    pub number: u64,
    /// The side that the first player had.
    pub first_player: Side,
    /// Red's name and Black's.
    pub names: [String; 2],
    /// The moves, from the start of the opening.
    pub game: Game,
    /// The result.
    pub result: GameResult,
    /// Why it ended.
    pub ending: Ending,
    pub(super) opening_plies: usize,
    /// One for each move after the opening.
    pub(super) replies: Vec<Reply>,
}

impl PlayedGame {
    /// The game with its tags. Each engine move has the comment `score/depth time`.
    pub fn to_record(&self) -> Record {
        let mut record = Record::from(&self.game);
        let tags = record.tags_mut();
        tags.set("Event", "Engine match");
        tags.set("Round", self.number.to_string());
        tags.set("Red", &self.names[Side::Red.index()]);
        tags.set("Black", &self.names[Side::Black.index()]);
        tags.set("Termination", self.ending.name());
        if let Ending::Forfeit(_, details) = &self.ending {
            tags.set("TerminationDetails", details);
        }
        record.set_result(Some(self.result));
        let nodes: Vec<_> = record.main_line().skip(self.opening_plies).collect();
        for (node, reply) in nodes.into_iter().zip(&self.replies) {
            record.notes_mut(node).add_comment(&comment(reply));
        }
        record
    }
}

fn comment(reply: &Reply) -> String {
    let depth = reply.depth.unwrap_or(0);
    let score = reply.score.map(|score| match score {
        Score::Centipawns(value) => format!("{:+.2}/{depth} ", f64::from(value) / 100.0),
        Score::Mate(moves) => {
            format!("{}M{}/{depth} ", if moves > 0 { '+' } else { '-' }, moves.unsigned_abs())
        }
    });
    format!("{}{:.3}s", score.unwrap_or_default(), reply.elapsed.as_secs_f64())
}
