//! Janggi.

mod endings;
mod kakao;
mod moves;

use chuhe_rules::Variant;
use chuhe_rules::referee::Game;

fn janggi(switches: &str, fen: &str, moves: &str) -> Game {
    crate::support::game(Variant::Janggi, switches, fen, moves)
}
