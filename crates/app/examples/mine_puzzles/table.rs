//! The file of puzzles.

use std::error::Error;
use std::path::Path;

use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};

use crate::tagging::{after, is_mate, themes};

const HEADING: &str = "variant\tfen\tlast_move\tsolution\trating\tthemes\n";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// In this many moves; five stands for more too.
    Mate(usize),
    Material,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Mate(1), Self::Mate(2), Self::Mate(3), Self::Mate(4), Self::Mate(5), Self::Material];

    pub fn mate(moves: usize) -> Self {
        Self::Mate(moves.min(5))
    }
}

pub struct Puzzle {
    pub position: AnyPosition,
    pub last_move: Move,
    pub solution: Vec<Move>,
    pub kind: Kind,
    pub rating: Option<u32>,
}

impl Puzzle {
    pub fn new(position: AnyPosition, last_move: Move, solution: Vec<Move>) -> Self {
        let end = solution.iter().fold(position.clone(), |position, &mv| after(&position, mv));
        let kind =
            if is_mate(&end) { Kind::mate(solution.len().div_ceil(2)) } else { Kind::Material };
        Self { position, last_move, solution, kind, rating: None }
    }

    pub fn variant(&self) -> Variant {
        self.position.rule_set().variant()
    }
}

/// A row without a rating is graded afresh (and checked, if it wins material), and every row is tagged afresh.
pub fn read(path: &Path) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let puzzle = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let [variant, fen, last_move, solution, ref rating @ ..] = cells[..] else {
            return Err(format!("too few columns in {row:?}").into());
        };
        let position = RuleSet::new(variant.parse()?).parse_fen(fen)?;
        let solution = solution.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let rating = rating.first().map(|rating| rating.parse()).transpose()?;
        Ok(Puzzle { rating, ..Puzzle::new(position, last_move.parse()?, solution) })
    };
    std::fs::read_to_string(path)?.lines().skip(1).map(puzzle).collect()
}

pub fn write(path: &Path, puzzles: &mut [Puzzle]) -> std::io::Result<()> {
    let place = |variant| Variant::ALL.iter().position(|&other| other == variant);
    puzzles.sort_by_key(|puzzle| (place(puzzle.variant()), puzzle.kind, puzzle.solution.len()));
    let row = |puzzle: &Puzzle| {
        let (variant, fen, last_move) = (puzzle.variant(), puzzle.position.fen(), puzzle.last_move);
        let solution: Vec<_> = puzzle.solution.iter().map(Move::to_string).collect();
        let rating = puzzle.rating.expect("puzzles are graded before they are saved");
        let themes = themes(&puzzle.position, &puzzle.solution).join(" ");
        format!("{variant}\t{fen}\t{last_move}\t{}\t{rating}\t{themes}\n", solution.join(" "))
    };
    let draft = path.with_extension("draft");
    std::fs::write(&draft, HEADING.to_owned() + &puzzles.iter().map(row).collect::<String>())?;
    std::fs::rename(draft, path)
}
