//! Games of self-play for training.

use chuhe_engine::{Control, Engine, Evaluation, Limits, Network, Report, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, Side};
use chuhe_tables::Tables;

use crate::chunk::{ScoredGame, Start};
use crate::{GAMES_PER_CHUNK, Generation, starts};

/// Small enough to stay in the processor's cache, and plenty for short searches.
const HASH_MEGABYTES: usize = 1;
/// Searches this long have enough iterations to tell a hard move from an easy one.
const PACED_NODES: u64 = 500;
/// A start that has a greater lead is thrown away.
const MOST_OPENING_LEAD: i32 = 450;

const MOST_PLIES: usize = 360;
/// Games are called early, since their last stretch would teach little for its cost.
const WINNING_LEAD: i32 = 1_100;
const PLIES_TO_CALL_A_WIN: usize = 6;
const LEVEL_SCORE: i32 = 20;
const PLIES_TO_CALL_A_DRAW: usize = 24;
const LONGEST_LULL: u32 = 60;
/// One game in this many is played out to mate, so that the network learns to finish.
const PLAYED_OUT: u8 = 4;
const MATE_SCORE: i32 = 10_000;
/// For a win that only a table sees. A mate's score would keep the position out of the data, and
/// the network would then know only the draws of that ending.
pub const TABLE_WIN: i32 = 1_500;

/// Without a network, it plays by the hand-written evaluation.
pub fn new_engine(network: Option<&Network>) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(HASH_MEGABYTES);
    match network {
        Some(network) => engine.set_network(network.clone()),
        None => engine.set_evaluation(Evaluation::HandWritten),
    }
    engine
}

fn limits(nodes: u64) -> Limits {
    let most = Limits::default().nodes(nodes.saturating_mul(8));
    if nodes >= PACED_NODES { most.usual_nodes(nodes) } else { most.soft_nodes(nodes) }
}

/// The games depend only on the engine's evaluation, `generation` and `rng`.
pub fn play_chunk(
    engine: &mut Engine,
    generation: &Generation,
    tables: &Tables,
    rng: &mut fastrand::Rng,
) -> Vec<ScoredGame> {
    let (starts, limits) = (generation.rules.starts(), limits(generation.nodes));
    let mut last_whole_game = None;
    // Not for each game: wiping the histories takes as long as several of its moves.
    engine.clear();
    let play = |_| {
        let source = last_whole_game.as_ref().filter(|_| rng.u8(..100) < generation.thinned);
        let thinned =
            source.and_then(|game| starts::thinned(engine, game, &limits, MOST_OPENING_LEAD, rng));
        let (start, mut game) = match thinned {
            Some(game) => (Start::Fen(game.position().fen()), game),
            None => {
                let index = rng.usize(..starts.len());
                let (start, line) = (&starts[index], generation.book.choose(rng));
                let game = line
                    .and_then(|line| starts::from_book(engine, start, line, &limits, rng))
                    .unwrap_or_else(|| {
                        starts::opening(engine, start, &limits, MOST_OPENING_LEAD, rng)
                    });
                (Start::Usual(index as u8), game)
            }
        };
        let calls_wins = rng.u8(..PLAYED_OUT) != 0;
        let (scores, winner) = play_scored(engine, &mut game, &limits, tables, calls_wins);
        let plies = game.moves().iter().copied().zip(scores).collect();
        if let Start::Usual(_) = start {
            last_whole_game = Some(game);
        }
        ScoredGame { red_half_points: half_points(winner, Side::Red), start, plies }
    };
    (0..GAMES_PER_CHUNK).map(play).collect()
}

/// Plays a game out, and returns a score for each move that it made, and the winner. Small
/// endings get their true scores and results, which a network would never find by itself.
fn play_scored(
    engine: &mut Engine,
    game: &mut Game,
    limits: &Limits,
    tables: &Tables,
    calls_wins: bool,
) -> (Vec<Option<i16>>, Option<Side>) {
    let mut scores = vec![None; game.moves().len()];
    let (mut pieces, mut has_table) = (0, false);
    let winner = play_out(game, calls_wins, |game| {
        let count = game.position().board().occupied().count();
        if std::mem::replace(&mut pieces, count) != count {
            has_table = tables.make_if_small(game.position(), 1, || true).is_some();
        }
        engine.set_tables(has_table.then(|| tables.clone()));
        let report = engine.search(game, limits, &Control::new(), |_| {});
        engine.set_tables(None);
        let most = if has_table { TABLE_WIN } else { MATE_SCORE };
        scores.push(report.score().map(|score| centipawns(score).clamp(-most, most) as i16));
        report
    });
    (scores, winner)
}

/// Plays the moves that `search` finds until the game ends or can be called, and returns its winner.
pub fn play_out(
    game: &mut Game,
    calls_wins: bool,
    mut search: impl FnMut(&Game) -> Report,
) -> Option<Side> {
    let mut leads = Vec::new();
    loop {
        if let Some(winner) = verdict(game, &leads, calls_wins) {
            return winner;
        }
        let line = &search(game).lines[0];
        let score = centipawns(line.score);
        leads.push(if game.turn() == Side::Red { score } else { -score });
        game.play(line.moves[0]).expect("the engine's move is legal");
    }
}

pub fn half_points(winner: Option<Side>, side: Side) -> u8 {
    winner.map_or(1, |winner| 2 * u8::from(winner == side))
}

pub fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead.clamp(-MATE_SCORE, MATE_SCORE),
        Score::Mate(moves) => {
            if moves > 0 {
                MATE_SCORE
            } else {
                -MATE_SCORE
            }
        }
    }
}

/// The winner, or `Some(None)` for a draw, given Red's lead at each move so far.
fn verdict(game: &Game, leads: &[i32], calls_wins: bool) -> Option<Option<Side>> {
    let has_held = |plies: usize, test: fn(i32) -> bool| {
        leads.len() >= plies && leads.iter().rev().take(plies).copied().all(test)
    };
    let count = game.no_capture_count();
    let has_dragged = count.plies() >= LONGEST_LULL || game.moves().len() >= MOST_PLIES;
    if let Some(outcome) = game.outcome() {
        Some(outcome.winner())
    } else if calls_wins && has_held(PLIES_TO_CALL_A_WIN, |lead| lead >= WINNING_LEAD) {
        Some(Some(Side::Red))
    } else if calls_wins && has_held(PLIES_TO_CALL_A_WIN, |lead| lead <= -WINNING_LEAD) {
        Some(Some(Side::Black))
    } else if let Some(leader) = count.leader(game.position().board()) {
        has_dragged.then_some(Some(leader))
    } else {
        let is_level = leads.len() > 3 * PLIES_TO_CALL_A_DRAW
            && has_held(PLIES_TO_CALL_A_DRAW, |lead| lead.abs() <= LEVEL_SCORE);
        (is_level || has_dragged).then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{RuleSet, Variant};

    use super::*;

    /// Replays each, and returns it with its start.
    fn chunk(variant: Variant, thinned: u8) -> Vec<(ScoredGame, Game)> {
        let rules = RuleSet::new(variant);
        let generation = Generation { nodes: 1, thinned, ..Generation::new(rules, 1) };
        let games = play_chunk(
            &mut new_engine(None),
            &generation,
            &Tables::new(),
            &mut fastrand::Rng::with_seed(1),
        );
        let replay = |game: ScoredGame| {
            let mut replay = Game::from_position(match &game.start {
                Start::Usual(index) => rules.starts()[usize::from(*index)].clone(),
                Start::Fen(fen) => rules.parse_fen(fen).unwrap(),
            });
            assert!(game.plies.iter().all(|&(mv, _)| replay.play(mv).is_ok()));
            (game, replay)
        };
        games.into_iter().map(replay).collect()
    }

    #[test]
    fn janggi_games_use_many_set_ups_and_are_never_drawn() {
        let games = chunk(Variant::Janggi, 0);
        assert!(games.iter().all(|(game, _)| game.red_half_points != 1));
        let used: std::collections::HashSet<_> =
            games.iter().map(|(_, g)| g.start().fen()).collect();
        assert!((9..=16).contains(&used.len()));
    }

    #[test]
    fn a_forced_move_is_cut_short_from_500_nodes_and_not_below() {
        let spent = |nodes| {
            let forced = limits(nodes).only(["h2e2".parse().unwrap()]);
            let game = Game::new(RuleSet::default());
            new_engine(None).search(&game, &forced, &Control::new(), |_| {}).nodes
        };
        assert!(spent(499) >= 499);
        assert!(spent(500) < 250);
    }

    #[test]
    fn a_small_ending_is_scored_by_its_table() {
        let scores = |fen| {
            let mut game = Game::from_position(RuleSet::default().parse_fen(fen).unwrap());
            let limits = Limits::default().nodes(50);
            play_scored(&mut new_engine(None), &mut game, &limits, &Tables::new(), true)
        };
        let (scores_of_draw, winner) = scores("3ak4/4a4/9/9/9/4N4/9/9/9/4K4 w");
        assert!(winner.is_none() && scores_of_draw.iter().all(|&score| score == Some(0)));
        let (scores_of_win, winner) = scores("3ak4/9/9/9/9/4N4/9/9/9/3K5 w");
        assert_eq!((scores_of_win[0], winner), (Some(TABLE_WIN as i16), Some(Side::Red)));
    }

    #[test]
    fn about_the_share_asked_for_start_with_fewer_pieces_on_the_board() {
        for &variant in Variant::ALL {
            let is_thin = |game: &Game| game.start().board().occupied().count() < 32;
            let thinned = chunk(variant, 50).iter().filter(|(_, game)| is_thin(game)).count();
            assert!((30..70).contains(&thinned), "{variant}: {thinned}");
        }
    }
}
