//! Reading a folder's games, for uses other than fitting a network.

use std::path::Path;
use std::vec;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet};

use crate::TrainingError;
use crate::chunk::ScoredGame;
use crate::folder::Folder;

/// A game of self-play. Its moves are legal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrainingGame {
    /// Where it began.
    pub start: AnyPosition,
    /// Each move with the mover's score in centipawns, unless it belongs to the random opening.
    /// A forced win counts 10,000.
    pub plies: Vec<(Move, Option<i16>)>,
    /// How it ended or was called.
    pub result: GameResult,
}

/// The games that [`generate`](crate::generate) has put in a folder, read a file at a time. A
/// damaged file gives one error in place of its games.
pub struct Games {
    folder: Folder,
    chunks: vec::IntoIter<u64>,
    ready: vec::IntoIter<TrainingGame>,
}

impl Games {
    /// Lists the folder's files.
    ///
    /// # Errors
    /// If it cannot be read, or is no folder of training games.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, TrainingError> {
        let folder = Folder::open(path.as_ref())?;
        Ok(Self { chunks: folder.chunks()?.into_iter(), folder, ready: vec::IntoIter::default() })
    }

    /// The rules that they were played under.
    pub fn rules(&self) -> RuleSet {
        self.folder.rules
    }

    fn read(&self, chunk: u64) -> Result<Vec<TrainingGame>, TrainingError> {
        let check = |(index, game): (usize, ScoredGame)| {
            let start = self.folder.start_of(&game, chunk, index)?;
            let mut position = start.clone();
            let replayed = game.plies.iter().try_for_each(|&(mv, _)| position.play(mv).map(drop));
            replayed.map_err(|why| self.folder.blame(chunk, index, why))?;
            let results = [GameResult::BlackWins, GameResult::Draw, GameResult::RedWins];
            let result = results[usize::from(game.red_half_points)];
            Ok(TrainingGame { start, plies: game.plies, result })
        };
        self.folder.read_chunk(chunk)?.into_iter().enumerate().map(check).collect()
    }
}

impl Iterator for Games {
    type Item = Result<TrainingGame, TrainingError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.len() == 0 {
            let chunk = self.chunks.next()?;
            match self.read(chunk) {
                Ok(games) => self.ready = games.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.next().map(Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_games_that_a_release_wrote() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/released/af38e00/training");
        let games: Vec<_> = Games::open(path).unwrap().map(Result::unwrap).collect();
        assert_eq!(games.len(), 100);
        for game in games {
            let last_mover_is_red = game.plies.len() % 2 == 1;
            if game.plies.last().unwrap().1 == Some(10_000) {
                assert_eq!(game.result == GameResult::RedWins, last_mover_is_red);
            }
        }
    }
}
