//! A file of scored games. Its folder gives the rules and the format's version.
//!
//! All numbers are little-endian. Each game is a byte for its result (0, 1 or 2 half points for
//! Red) and one for its start. From version 2, a start of 255 is followed by a FEN and a line feed.
//! Then come its number of plies, and for each ply the move and the mover's score, all of 16 bits.
//! A CRC-32 of the games ends the file.

use chuhe_rules::{AnyPosition, IllegalMove, Move, Position};

/// Stands in for the score of a move that was not searched in earnest.
const UNSCORED: i16 = i16::MIN;
const OWN_START: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// An index into [`RuleSet::starts`](chuhe_rules::RuleSet::starts).
    Usual(u8),
    Fen(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub red_half_points: u8,
    pub start: Start,
    /// Each with the mover's score in centipawns.
    pub plies: Vec<(Move, Option<i16>)>,
}

/// A move of a game, with the position before it.
pub struct Ply<'a> {
    /// Counted from 0.
    pub number: usize,
    pub position: &'a AnyPosition,
    pub mv: Move,
    pub score: Option<i16>,
}

impl ScoredGame {
    pub fn replay(
        &self,
        mut position: AnyPosition,
        mut visit: impl FnMut(Ply),
    ) -> Result<(), IllegalMove> {
        for (number, &(mv, score)) in self.plies.iter().enumerate() {
            visit(Ply { number, position: &position, mv, score });
            position.play(mv)?;
        }
        Ok(())
    }
}

pub fn encode(games: &[ScoredGame]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for game in games {
        bytes.push(game.red_half_points);
        match &game.start {
            Start::Usual(index) => bytes.push(*index),
            Start::Fen(fen) => bytes.extend([&[OWN_START], fen.as_bytes(), b"\n"].concat()),
        }
        let plies = game
            .plies
            .iter()
            .flat_map(|(mv, score)| [mv.to_bits(), score.unwrap_or(UNSCORED) as u16]);
        bytes.extend([game.plies.len() as u16].into_iter().chain(plies).flat_map(u16::to_le_bytes));
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// `None` if the file is damaged.
pub fn decode(bytes: &[u8]) -> Option<Vec<ScoredGame>> {
    let (mut rest, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(rest) != u32::from_le_bytes(checksum) {
        return None;
    }
    let mut games = Vec::new();
    while let Some(&red_half_points) = rest.split_off_first() {
        let start = match *rest.split_off_first()? {
            OWN_START => {
                let line = rest.split_off(..=rest.iter().position(|&byte| byte == b'\n')?)?;
                Start::Fen(str::from_utf8(line).ok()?.trim_end().to_owned())
            }
            index => Start::Usual(index),
        };
        let mut number = || Some(u16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?));
        let length = number()?;
        let ply = |_| {
            let (mv, score) = (Move::from_bits_with_choice(number()?)?, number()? as i16);
            Some((mv, (score != UNSCORED).then_some(score)))
        };
        let plies = (0..length).map(ply).collect::<Option<_>>()?;
        games.push((red_half_points <= 2).then_some(ScoredGame {
            red_half_points,
            start,
            plies,
        })?);
    }
    Some(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_with_a_sound_checksum_are_read_whole_or_refused() {
        let plies = vec![("h2e2".parse().unwrap(), Some(-7)), ("h9g7".parse().unwrap(), None)];
        let games = [Start::Fen("3k5/9/9/9/9/9/9/9/9/4K4 w".into()), Start::Usual(3)]
            .map(|start| ScoredGame { red_half_points: 2, start, plies: plies.clone() });
        let bytes = encode(&games);
        assert_eq!(decode(&bytes).unwrap(), games);
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let mut body = bytes[..rng.usize(1..=bytes.len() - 4)].to_vec();
            let at = rng.usize(..body.len());
            body[at] = rng.u8(..);
            body.extend(crc32fast::hash(&body).to_le_bytes());
            if let Some(games) = decode(&body) {
                assert_eq!(decode(&encode(&games)), Some(games));
            }
        }
    }
}
