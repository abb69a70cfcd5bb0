//! What the page is told of an ending.

use chuhe_rules::{AnyPosition, Move, Position, Side};
use chuhe_tables::{Ending, Plan, Verdict, Wdl};
use serde::Serialize;

use crate::position::{MoveText, Step};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub(crate) enum TablesView {
    /// The best moves come first.
    Known {
        verdict: VerdictView,
        line: Vec<Step>,
        moves: Vec<MoveVerdict>,
    },
    /// Its tables can be made. `drawn` is true if a draw has been proved without them.
    Offered {
        seconds: u64,
        bytes: u64,
        drawn: bool,
    },
    TooLarge {
        drawn: bool,
    },
    /// With the share that is done, from 0 to 1.
    Making {
        share: f64,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct VerdictView {
    /// Absent in a draw.
    winner: Option<Side>,
    /// The winner's moves up to the mate.
    mate_in: usize,
    /// The loser could hold out by perpetual check or chase, if those were allowed.
    rests_on_ban: bool,
    limit_comes_first: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MoveVerdict {
    #[serde(rename = "move")]
    mv: Move,
    text: MoveText,
    verdict: VerdictView,
    best: bool,
}

impl VerdictView {
    fn of(verdict: &Verdict, turn: Side) -> Self {
        Self {
            winner: match verdict.result {
                Wdl::Win => Some(turn),
                Wdl::Draw => None,
                Wdl::Loss => Some(!turn),
            },
            mate_in: verdict.plies().map_or(0, |plies| plies.div_ceil(2) as usize),
            rests_on_ban: verdict.rests_on_ban,
            limit_comes_first: verdict.limit_comes_first,
        }
    }
}

impl TablesView {
    pub(super) fn of(position: &AnyPosition, ending: &Ending) -> Self {
        let row = |(rank, verdict): (usize, &Verdict)| MoveVerdict {
            mv: verdict.line[0],
            text: MoveText::of(position, verdict.line[0]),
            verdict: VerdictView::of(verdict, position.turn()),
            best: rank < ending.best,
        };
        Self::Known {
            verdict: VerdictView::of(&ending.verdict, position.turn()),
            line: Step::line(position, ending.verdict.line.iter().copied()),
            moves: ending.moves.iter().enumerate().map(row).collect(),
        }
    }

    pub(super) fn lacking(plan: Option<&Plan>, threads: usize, drawn: bool) -> Self {
        plan.map_or(Self::TooLarge { drawn }, |plan| Self::Offered {
            seconds: plan.time(threads).as_secs().max(1),
            bytes: plan.file_bytes(),
            drawn,
        })
    }
}
