//! The fast generator against the slow one, along random games under every rule set.

use chuhe_rules::{
    AnyPosition, Move, MoveKind, MoveList, Point, Position, Role, RuleSet, Side, Variant,
};
use fastrand::Rng;

use crate::reference::Reference;

const PLIES: usize = 160;

/// Every combination of a game's switches.
fn rule_sets(variant: Variant) -> Vec<RuleSet> {
    let mut all = vec![RuleSet::new(variant)];
    for switch in RuleSet::new(variant).switches() {
        let set =
            |mut rules: RuleSet, choice| rules.set(switch.name, choice).map(|()| rules).unwrap();
        all = all
            .iter()
            .flat_map(|&rules| switch.choices.iter().map(move |choice| set(rules, choice)))
            .collect();
    }
    all
}

/// Favours checks and captures, which lead to the hard cases.
fn lively_move(position: &AnyPosition, rng: &mut Rng) -> Option<Move> {
    let all = position.legal_moves().to_vec();
    let is_lively =
        |&mv: &Move| position.gives_check(mv) || position.board().piece_at(mv.to()).is_some();
    let lively: Vec<_> = all.iter().copied().filter(is_lively).collect();
    rng.choice(lively).filter(|_| rng.u8(..4) == 0).or_else(|| rng.choice(all))
}

fn along_games(variant: Variant, games: u64, check: impl Fn(&AnyPosition, &mut Rng)) {
    let mut rng = Rng::with_seed(2019);
    for rules in rule_sets(variant).into_iter().cycle().take(games as usize) {
        let mut position = rules.start();
        for _ in 0..PLIES {
            let Some(mv) = lively_move(&position, &mut rng) else { break };
            position.make(mv);
            // The slow generator is too slow for every ply.
            if position.is_check() || position.winner().is_some() || rng.u8(..8) == 0 {
                check(&position, &mut rng);
            }
        }
    }
}

fn in_both_games(check: impl Fn(&AnyPosition, &mut Rng)) {
    along_games(Variant::Xiangqi, 40, &check);
    along_games(Variant::Asakura, rule_sets(Variant::Asakura).len() as u64, &check);
}

fn sorted(position: &AnyPosition, kinds: &[MoveKind]) -> Vec<Move> {
    let (mut moves, mut part) = (Vec::new(), MoveList::new());
    for &kind in kinds {
        position.generate(kind, &mut part);
        moves.extend_from_slice(&part);
    }
    moves.sort();
    moves
}

fn place(position: &AnyPosition) -> String {
    format!("{} under {}", position.fen(), position.rule_set())
}

#[test]
fn moves_checks_and_attackers_agree_with_the_reference() {
    in_both_games(|position, rng| {
        let (slow, at) = (Reference::new(position.rule_set(), position.setup()), place(position));
        let legal = slow.legal_moves();
        assert_eq!(sorted(position, &[MoveKind::All]), legal, "{at}");
        assert_eq!(position.is_check(), slow.is_in_check(position.turn()), "{at}");
        for side in Side::ALL {
            assert_eq!(Vec::from_iter(position.royals(side)), slow.royals(side), "{at}");
            let (target, _) = rng.choice(position.board().iter().collect::<Vec<_>>()).unwrap();
            let attackers = slow.attackers(target, side);
            assert_eq!(position.attackers(target, side), attackers.collect(), "{target} in {at}");
        }
        if let Some(mv) = rng.choice(legal) {
            let (mut next, expected) = (position.clone(), slow.after(mv).setup);
            next.make(mv);
            assert_eq!(
                (next.setup().board, next.setup().hands),
                (expected.board, expected.hands),
                "{mv} in {at}"
            );
        }
    });
}

#[test]
fn every_way_of_asking_for_moves_gives_the_same_answer() {
    in_both_games(|position, _| {
        let (legal, at) = (sorted(position, &[MoveKind::All]), place(position));
        assert_eq!(position.count_legal_moves(), legal.len(), "{at}");
        assert_eq!(
            sorted(position, &[MoveKind::Captures, MoveKind::Quiets, MoveKind::Drops]),
            legal,
            "{at}"
        );
        let origins = position.board().occupied();
        let mut accepted: Vec<_> = Point::all()
            .flat_map(|to| {
                let drops = Role::ALL.map(|role| Move::drop(role, to));
                origins.into_iter().map(move |from| Move::new(from, to)).chain(drops)
            })
            .filter(|&mv| position.is_legal(mv))
            .collect();
        accepted.sort();
        assert_eq!(accepted, legal, "{at}");
    });
}

#[test]
fn each_move_is_undone_exactly_and_its_check_foreseen() {
    in_both_games(|position, _| {
        let mut moved = position.clone();
        for mv in position.legal_moves() {
            let undo = moved.make(mv);
            assert_eq!(position.gives_check(mv), moved.is_check(), "{mv} in {}", place(position));
            assert_ne!(moved.hash(), position.hash());
            moved.unmake(mv, undo);
            assert_eq!(&moved, position, "{mv}");
        }
        let undo = moved.make_null();
        moved.unmake_null(undo);
        assert_eq!(&moved, position);
    });
}

#[test]
fn a_fen_reads_back_to_the_same_position_and_a_fresh_hash_to_the_kept_one() {
    in_both_games(|position, _| {
        let read = position.rule_set().parse_fen(&position.fen());
        assert_eq!(read.as_ref(), Ok(position), "{}", place(position));
        assert_eq!(read.unwrap().hash(), position.hash());
    });
}
