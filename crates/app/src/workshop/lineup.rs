//! The start, read without regard to whether it is possible.

use std::collections::BTreeMap;

use chuhe_rules::{Point, Side};

use super::draft::{self, Draft, Plain};
use super::grid::Grid;

const START: &[&str] = &["start"];
pub(super) const ALL_RIGHTS: &str = "KQkq";

/// Pieces are as FEN writes them.
#[derive(PartialEq)]
pub(super) struct Lineup {
    pub pieces: BTreeMap<Point, String>,
    pub hands: Vec<String>,
    /// The turn, the rights to castle and so on.
    fields: Vec<String>,
}

pub(super) fn written(letters: &str, side: Side) -> String {
    if side == Side::Red { letters.to_owned() } else { letters.to_ascii_lowercase() }
}

/// The letters of a piece's table, and its owner.
pub(super) fn kind_of(piece: &str) -> (String, Side) {
    let is_first = piece.contains(|letter: char| letter.is_ascii_uppercase());
    let letters = piece.trim_end_matches('~').to_ascii_uppercase();
    (letters, if is_first { Side::Red } else { Side::Black })
}

/// An empty text for each empty point.
fn read_row(row: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for letter in row.chars() {
        match (letter.to_digit(10), cells.last_mut()) {
            (Some(run), _) => cells.extend((0..run).map(|_| String::new())),
            (None, Some(last)) if letter == '~' || last == "+" => last.push(letter),
            _ => cells.push(letter.into()),
        }
    }
    cells
}

impl Lineup {
    pub fn of(draft: &Draft) -> Self {
        Self::read(draft.string(START).unwrap_or_default(), Grid::of(draft)).0
    }

    /// Also says whether it has the board's size.
    fn read(fen: &str, grid: Grid) -> (Self, bool) {
        let fen = fen.trim();
        let (board, rest) = fen.split_at(fen.find([' ', '[']).unwrap_or(fen.len()));
        let (hands, fields) = rest.split_once(']').unwrap_or(("", rest));
        let rows: Vec<_> = board.trim_end_matches('/').split('/').map(read_row).collect();
        let fits = rows.len() == grid.ranks && rows.iter().all(|row| row.len() == grid.files);
        let mut hands = read_row(&hands.replace(['[', '-', ' '], ""));
        let mut pieces = BTreeMap::new();
        let mut rows = rows.into_iter();
        for (rank, row) in (0..grid.ranks).rev().zip(&mut rows) {
            let cells = row.into_iter().enumerate().filter(|(_, piece)| !piece.is_empty());
            pieces.extend(cells.filter_map(|(file, piece)| Some((grid.at(file, rank)?, piece))));
        }
        // Some sites write the hands as one more row.
        hands.extend(
            rows.next()
                .filter(|row| rows.len() == 0 && !row.contains(&String::new()))
                .unwrap_or_default(),
        );
        let fields = fields.split_whitespace().map(str::to_owned).collect();
        (Self { pieces, hands, fields }, fits)
    }

    pub fn store(&self, draft: &mut Draft) {
        let grid = Grid::of(draft);
        draft.set_meaning(START, Plain::Text(self.write(grid)), |node| {
            let (other, fits) = Self::read(draft::text(node).unwrap_or_default(), grid);
            fits && other == *self
        });
    }

    fn write(&self, grid: Grid) -> String {
        let row = |rank| {
            let cells: Vec<_> =
                grid.rank(rank).into_iter().map(|at| self.pieces.get(&at)).collect();
            let runs = cells.chunk_by(|one, next| one.is_none() && next.is_none());
            runs.map(|run| run[0].cloned().unwrap_or(run.len().to_string())).collect::<String>()
        };
        let mut fen = (0..grid.ranks).rev().map(row).collect::<Vec<_>>().join("/");
        if !self.hands.is_empty() {
            fen += &format!("[{}]", self.hands.concat());
        }
        self.fields.iter().fold(fen, |fen, field| format!("{fen} {field}"))
    }

    pub fn rights(&self) -> &str {
        self.fields.get(1).map_or("", |rights| rights.trim_matches('-'))
    }

    pub fn set_rights(&mut self, rights: &str) {
        let turn = self.fields.first().map_or("w", String::as_str).to_owned();
        let is_needed = !rights.is_empty() || self.fields.len() > 2;
        let rights = is_needed.then(|| if rights.is_empty() { "-" } else { rights }.to_owned());
        self.fields.splice(..self.fields.len().min(2), [turn].into_iter().chain(rights));
    }

    /// Where the other side's like piece stands: across the board as in chess, or turned round as
    /// in shōgi, whichever this start is nearer to.
    pub fn counterpart(&self, grid: Grid, point: Point) -> Point {
        let likeness = |image: fn(Grid, Point) -> Point| {
            let is_matched = |&(&at, piece): &(&Point, &String)| {
                self.pieces.get(&image(grid, at)).is_some_and(|it| it.eq_ignore_ascii_case(piece))
            };
            self.pieces.iter().filter(is_matched).count()
        };
        match likeness(Grid::opposite) > likeness(Grid::flipped) {
            true => grid.opposite(point),
            false => grid.flipped(point),
        }
    }
}
