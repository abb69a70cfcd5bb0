//! Prints generated xiangqi repetitions with the referee's rulings, one JSON object a line.
//!
//! Usage: `repetitions COUNT SEED`. `scripts/compare_repetitions.py` reads the output.
//!
//! Nearly all loops in a random position are idle, so the loops are sorted into kinds and no kind
//! may take more than its share. Near misses, in which a side attacks on every move and is still
//! acquitted, are kinds too: otherwise only the chases that this referee sees would be compared.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::mem::{Discriminant, discriminant};

use chuhe_rules::referee::{
    Acquittal, Conduct, Cycle, Details, Excuse, Exposure, Game, RepetitionRule, rule_repetition,
};
use chuhe_rules::{
    AnyPosition, Move, MoveKind, MoveList, Piece, Point, Position, Role, RuleSet, Setup, Side,
    Variant,
};
use fastrand::Rng;

/// No kind of repetition makes up more than one part in this many.
const SHARES: usize = 15;

/// Keeps a position with many loops from taking long.
const LOOPS_PER_POSITION: usize = 60;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    LongLoop { decisive: bool },
    TwoLoops { decisive: bool },
    Ruling(Discriminant<RepetitionRule>),
    Chase(Discriminant<Exposure>),
    Excused(Discriminant<Excuse>),
    Mixed(Option<Discriminant<Acquittal>>),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [count, seed] = &arguments[..] else { return Err("usage: repetitions COUNT SEED".into()) };
    let mut missing: usize = count.parse()?;
    let share = missing.div_ceil(SHARES);
    let mut random = Rng::with_seed(seed.parse()?);
    let mut printed: HashMap<Kind, usize> = HashMap::new();
    let mut out = std::io::stdout().lock();

    while missing > 0 {
        let Some(start) = random_position(&mut random) else { continue };
        let mut kinds_here = HashSet::new();
        for moves in windows(&start, &mut random) {
            let Some((game, cycle)) = play(&start, &moves) else { continue };
            let kind = kind(&cycle);
            let so_far = printed.entry(kind.clone()).or_default();
            if missing > 0 && *so_far < share && kinds_here.insert(kind) {
                *so_far += 1;
                missing -= 1;
                let line = serde_json::json!({"outcome": game.outcome(), "cycle": cycle});
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

/// Scatters pieces over a few neighbouring files, where they get in each other's way.
fn random_position(random: &mut Rng) -> Option<AnyPosition> {
    use Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
    let rules = RuleSet::new(Variant::Xiangqi);
    let mut setup: Setup = "9/9/9/9/9/9/9/9/9/9 w".parse().ok()?;
    let files = random.u8(0..=2)..=random.u8(5..=8);
    let density = random.u8(3..=8);
    for side in [Side::Red, Side::Black] {
        let others = [Advisor, Elephant, Horse, Chariot, Cannon, Soldier].repeat(2);
        let others: Vec<Role> = others.into_iter().filter(|_| random.u8(..10) < density).collect();
        for role in [General].into_iter().chain(others) {
            let (file, rank) = match role {
                General => (random.u8(3..=5), random.u8(0..=2)),
                Advisor => random.choice([(3, 0), (5, 0), (4, 1), (3, 2), (5, 2)])?,
                Elephant => {
                    random.choice([(2, 0), (6, 0), (0, 2), (4, 2), (8, 2), (2, 4), (6, 4)])?
                }
                Soldier if random.u8(..4) == 0 => (2 * random.u8(0..=4), random.u8(3..=4)),
                Soldier => (random.u8(files.clone()), random.u8(5..=9)),
                _ => (random.u8(files.clone()), random.u8(0..=9)),
            };
            let rank = if side == Side::Red { rank } else { 9 - rank };
            let point = Point::at(file.into(), rank.into())?;
            if setup.board.piece_at(point).is_none() {
                setup.board.put(point, Piece::new(side, role));
            }
        }
    }
    setup.turn = random.choice([Side::Red, Side::Black])?;
    rules.position(&setup).ok()
}

/// Ways to bring `start` back twice, in random order: a to-and-fro loop played twice, two such
/// loops in turn, and a loop over three points played twice.
fn windows(start: &AnyPosition, random: &mut Rng) -> Vec<Vec<Move>> {
    let back = |mv: Move| Move::new(mv.to(), mv.from().expect("xiangqi has no drops"));
    let mut loops = Vec::new();
    for (a, next) in quiet_moves(start) {
        let to_and_fro = quiet_moves(&next).into_iter().map(|(b, _)| [a, b, back(a), back(b)]);
        loops.extend(to_and_fro.filter(|moves| is_lively(start, moves)));
    }
    random.shuffle(&mut loops);
    loops.truncate(LOOPS_PER_POSITION);

    let mut windows: Vec<_> = loops.iter().map(|moves| moves.repeat(2)).collect();
    for (index, &[a, b, ..]) in loops.iter().enumerate() {
        let same_pieces = |[c, d, ..]: &&[Move; 4]| c.from() == a.from() && d.from() == b.from();
        for other @ &[c, d, ..] in loops[..index].iter().filter(same_pieces).take(2) {
            windows.push([loops[index], *other].concat());
            let across = |first: Move, second: Move| Move::new(first.to(), second.to());
            let triangle = [a, b, across(a, c), across(b, d), back(c), back(d)];
            if is_lively(start, &triangle) {
                windows.push(triangle.repeat(2));
            }
        }
    }
    random.shuffle(&mut windows);
    windows
}

/// Each move that captures nothing, with the position that it leads to.
fn quiet_moves(position: &AnyPosition) -> Vec<(Move, AnyPosition)> {
    let mut moves = MoveList::new();
    position.generate(MoveKind::Quiets, &mut moves);
    moves.into_iter().filter_map(|mv| Some((mv, after(position, mv)?))).collect()
}

fn after(position: &AnyPosition, mv: Move) -> Option<AnyPosition> {
    let mut next = position.clone();
    next.play(mv).ok().map(|_| next)
}

/// Whether `moves` are a legal loop in which a side loses, or attacks something new on every move.
fn is_lively(start: &AnyPosition, moves: &[Move]) -> bool {
    let mut attacks_throughout = [true; 2];
    let mut position = start.clone();
    for (ply, &mv) in moves.iter().enumerate() {
        let Some(next) = after(&position, mv) else { return false };
        let mover = position.turn();
        let is_new = |victim| {
            !(next.attackers(victim, mover) & !position.attackers(victim, mover)).is_empty()
        };
        attacks_throughout[ply % 2] =
            attacks_throughout[ply % 2] && next.board().by_side(!mover).into_iter().any(is_new);
        position = next;
    }
    position.hash() == start.hash()
        && (attacks_throughout.contains(&true) || rule_repetition(start, moves).winner().is_some())
}

fn play(start: &AnyPosition, moves: &[Move]) -> Option<(Game, Cycle)> {
    let mut game = Game::from_position(start.clone());
    moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
    match game.explanation()?.details {
        Details::Repetition(cycle) => Some((game, cycle)),
        _ => None,
    }
}

fn kind(cycle: &Cycle) -> Kind {
    let decisive = cycle.red.offence != cycle.black.offence;
    if cycle.moves.len() > 8 {
        return Kind::LongLoop { decisive };
    }
    if (0..2).any(|ply| cycle.moves[ply].mv != cycle.moves[ply + 4].mv) {
        return Kind::TwoLoops { decisive };
    }
    let mut conduct = cycle.moves.iter().map(|mv| &mv.conduct);
    let special = match cycle.rule {
        RepetitionRule::PerpetualChase => conduct.find_map(|conduct| match conduct {
            Conduct::Chase { chases, .. } if chases[0].perpetual => {
                Some(Kind::Chase(discriminant(&chases[0].exposure)))
            }
            _ => None,
        }),
        RepetitionRule::NoOffence => {
            let mixed = [cycle.red.acquittal, cycle.black.acquittal]
                .into_iter()
                .flatten()
                .find(|a| matches!(a, Acquittal::CheckAndChase | Acquittal::DifferentVictims));
            mixed.map(|mixed| Kind::Mixed(Some(discriminant(&mixed)))).or_else(|| {
                conduct.find_map(|conduct| match conduct {
                    Conduct::Idle { attacks, .. } => {
                        Some(Kind::Excused(discriminant(&attacks.first()?.excuse)))
                    }
                    _ => None,
                })
            })
        }
        _ => None,
    };
    special.unwrap_or(Kind::Ruling(discriminant(&cycle.rule)))
}
