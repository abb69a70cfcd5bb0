//! Opening books. The program that serves the protocol knows their format.

use std::fmt::Debug;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position};

use super::excerpt;

/// An opening book, from which the engine plays without a search.
pub trait Book: Debug {
    /// One of its moves for `position` that is among `allowed`, or why it cannot be read. The same
    /// `seed` gives the same move.
    fn choose(
        &self,
        position: &AnyPosition,
        allowed: &[Move],
        seed: u64,
    ) -> Result<Option<Move>, String>;
}

/// Opens the book at a path, or says why it cannot.
pub type OpenBook = fn(&str) -> Result<Box<dyn Book>, String>;

/// The books that the options name.
#[derive(Debug)]
pub struct Books {
    pub are_used: bool,
    pub open: OpenBook,
    opened: Vec<Box<dyn Book>>,
}

impl Default for Books {
    fn default() -> Self {
        Self { are_used: true, open: no_books, opened: Vec::new() }
    }
}

pub fn no_books(_: &str) -> Result<Box<dyn Book>, String> {
    Err("this program reads no books".to_owned())
}

impl Books {
    /// `paths` are separated by `;`, as in UCCI.
    pub fn set_files(&mut self, paths: &str) -> Result<(), String> {
        let paths = paths.split(';').map(|path| path.trim().trim_matches('"'));
        let open = |path: &str| {
            let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
            (self.open)(path).map_err(|why| format!("{}: {why}", excerpt(name)))
        };
        self.opened = paths.filter(|path| !path.is_empty()).map(open).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// A move that passes `is_wanted`, from the first book that has one.
    pub fn choose(
        &self,
        game: &Game,
        is_wanted: impl Fn(Move) -> bool,
        seed: u64,
    ) -> Result<Option<Move>, String> {
        if !self.are_used || self.opened.is_empty() {
            return Ok(None);
        }
        // A book knows no history, and could go round in a circle that loses.
        let repeats = |mv| {
            let mut next = game.position().clone();
            next.make(mv);
            game.positions().iter().any(|earlier| earlier.hash() == next.hash())
        };
        let mut allowed = game.legal_moves();
        allowed.retain(|mv| is_wanted(mv) && !repeats(mv));
        let mut choices =
            self.opened.iter().map(|book| book.choose(game.position(), &allowed, seed));
        choices.find_map(Result::transpose).transpose()
    }
}
