//! Where training games begin.

use chuhe_engine::{Control, Engine, Level, Limits};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, Role, Side};

use crate::play::centipawns;

/// A game opens with up to this many random plies, which show the network what a lead is.
const MOST_RANDOM_PLIES: usize = 9;
/// A fallible player goes on to here, so that games with few random plies differ too.
const OPENING_PLIES: usize = 12;
/// It also plays this many after a book's line, which many games share.
const PLIES_AFTER_BOOK: usize = 2;
const OPENING_LEVEL: u8 = 7;
/// Under some rules no start is level, so after this many any lead will do.
const TRIES: usize = 50;
/// Each piece of a thinned position is taken away with one chance in this range, in percent.
const THINNING: std::ops::Range<u8> = 15..70;

/// A varied opening in which neither side leads by more than `most_lead`.
pub fn opening(
    engine: &mut Engine,
    start: &AnyPosition,
    limits: &Limits,
    most_lead: i32,
    rng: &mut fastrand::Rng,
) -> Game {
    let mut attempt = |most_lead: i32| {
        let mut game = Game::from_position(start.clone());
        for _ in 0..rng.usize(..=MOST_RANDOM_PLIES) {
            game.play(rng.choice(game.legal_moves().to_vec())?).ok()?;
        }
        play_fallibly(engine, game, OPENING_PLIES, limits, most_lead, rng)
    };
    let mut leads = [most_lead, i32::MAX].into_iter().flat_map(|lead| [lead; TRIES]);
    leads.find_map(&mut attempt).unwrap_or_else(|| Game::from_position(start.clone()))
}

/// A book's `line` and a little more, unless it is illegal from `start`.
pub fn from_book(
    engine: &mut Engine,
    start: &AnyPosition,
    line: &[Move],
    limits: &Limits,
    rng: &mut fastrand::Rng,
) -> Option<Game> {
    let mut game = Game::from_position(start.clone());
    line.iter().try_for_each(|&mv| game.play(mv).ok().map(drop))?;
    play_fallibly(engine, game, line.len() + PLIES_AFTER_BOOK, limits, i32::MAX, rng)
}

/// Goes on until the game has `plies`, unless a side comes to lead by more than `most_lead`.
fn play_fallibly(
    engine: &mut Engine,
    mut game: Game,
    plies: usize,
    limits: &Limits,
    most_lead: i32,
    rng: &mut fastrand::Rng,
) -> Option<Game> {
    let (level, seed) = (Level::new(OPENING_LEVEL)?, rng.u64(..));
    while game.moves().len() < plies && !game.is_over() {
        let report = engine.play(&game, level, limits, &Control::new(), seed);
        if centipawns(report.score()?).abs() > most_lead {
            return None;
        }
        game.play(report.best_move()?).ok()?;
    }
    Some(game)
}

/// A position of `source` with random pieces taken away, or put in either hand where there are
/// hands. Short searches seldom reach endings or odd balances of material by themselves.
pub fn thinned(
    engine: &mut Engine,
    source: &Game,
    limits: &Limits,
    most_lead: i32,
    rng: &mut fastrand::Rng,
) -> Option<Game> {
    let attempt = |_| {
        let position = rng.choice(source.positions().get(OPENING_PLIES..)?)?;
        let game = Game::from_position(thin(position, rng)?);
        let score = engine.search(&game, limits, &Control::new(), |_| {}).score()?;
        (!game.is_over() && centipawns(score).abs() <= most_lead).then_some(game)
    };
    (0..TRIES).find_map(attempt)
}

fn thin(position: &AnyPosition, rng: &mut fastrand::Rng) -> Option<AnyPosition> {
    let (rules, chance) = (position.rule_set(), rng.u8(THINNING));
    if let AnyPosition::Defined(position) = position {
        let royals = position.royals(Side::Red) | position.royals(Side::Black);
        let fate = |point| (rng.u8(..100) < chance).then(|| (point, Side::ALL[rng.usize(..2)]));
        let others = position.board().occupied() - royals;
        let taken: Vec<_> = others.into_iter().filter_map(fate).collect();
        return position.without(&taken).ok().map(Into::into);
    }
    let mut setup = position.setup();
    setup.quiet_plies = 0;
    for (point, piece) in position.board().iter() {
        if piece.role() != Role::General && rng.u8(..100) < chance {
            setup.board.remove(point);
            if rules.variant().has_hands() {
                let hand = &mut setup.hands[rng.usize(..Side::ALL.len())];
                hand.set(piece.role(), hand.count(piece.role()) + 1);
            }
        }
    }
    rules.position(&setup).ok()
}
