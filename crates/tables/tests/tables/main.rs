//! Tables against published answers, the move generator and the referee.

mod bans;
mod draws;
mod files;
mod published;
mod verdicts;

use std::sync::LazyLock;

use chuhe_rules::referee::Game;
use chuhe_rules::{RuleSet, Variant};
use chuhe_tables::{Ending, Probe, Tables};

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);

fn game_under(switches: &str, fen: &str) -> Game {
    Game::from_position(RuleSet::parse(Variant::Xiangqi, switches).unwrap().parse_fen(fen).unwrap())
}

fn game(fen: &str) -> Game {
    game_under("", fen)
}

fn probe(game: &Game) -> Probe {
    TABLES.make(game.position(), 2, |_| true).unwrap()
}

fn ending(game: &Game) -> Ending {
    probe(game).ending(game).unwrap()
}
