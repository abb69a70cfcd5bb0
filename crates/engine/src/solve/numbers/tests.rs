//! Plays proofs out against the referee.

use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{Position, RuleSet, Variant};
use fastrand::Rng;

use super::graph::ByKey;
use super::{NumberSearch, Proof, Scope, Status};
use crate::Control;
use crate::searchable::{Searchable, with_game};
use crate::solve::Allowance;

/// Black's chariot can put the mate off only by checks.
const PERPETUAL: &str = "4k4/R8/R8/9/9/9/9/8r/9/3K5 w";

fn prove(game: &Game, work: u64) -> Option<Proof> {
    let allowance = Allowance { control: &Control::new(), deadline: None, work };
    with_game!(game.position(), position => {
        let moves = position.legal_moves();
        let mut search = NumberSearch::new((game, position), game.turn(), &moves, allowance);
        (search.advance(Scope::Threats, work) == Status::Proved).then(|| search.proof())?
    })
}

/// Plays the line, and then the proof against defences that are random but like to check. Returns
/// how many games a perpetual check lost.
fn play_out(start: &Game, proof: &Proof, games: usize, random: &mut Rng) -> usize {
    let (attacker, fen) = (Some(start.turn()), start.position().fen());
    let mut shown = start.clone();
    proof.lines[0].iter().for_each(|&mv| shown.play(mv).expect(&fen));
    assert_eq!(shown.outcome().and_then(|outcome| outcome.winner()), attacker, "{fen}");

    let steps: ByKey<_> = proof.steps().collect();
    let step = |game: &Game| steps[&with_game!(game.position(), position => position.key())];
    let is_perpetual = |_: &usize| {
        let mut game = start.clone();
        while !game.is_over() {
            game.play(step(&game).attack).expect(&fen);
            let mut defences = game.position().legal_moves();
            let checks = |mv| game.position().gives_check(mv);
            if random.u8(..8) > 0 && defences.iter().copied().any(checks) {
                defences.retain(checks);
            }
            if let Some(defence) = random.choice(defences.to_vec()).filter(|_| !game.is_over()) {
                game.play(defence).expect(&fen);
            }
        }
        let (outcome, moves) = (game.outcome().unwrap(), &game.moves()[start.moves().len()..]);
        assert_eq!(outcome.winner(), attacker, "{fen}: {moves:?}");
        assert!(step(start).has_loop || moves.len() <= proof.lines[0].len(), "{fen}: {moves:?}");
        outcome.reason() == Reason::PerpetualCheck
    };
    (0..games).filter(is_perpetual).count()
}

#[test]
fn proofs_in_random_games_win_by_the_referee() {
    let mut random = Rng::with_seed(1);
    let capture = RuleSet::parse(Variant::Asakura, "ending=capture").unwrap();
    for rules in Variant::ALL.iter().copied().map(RuleSet::new).chain([capture]) {
        let (mut game, mut proofs) = (Game::new(rules), 0);
        while proofs < 60 {
            if game.is_over() || game.moves().len() > 150 {
                game = Game::new(rules);
            } else if let Some(proof) = prove(&game, 1_000) {
                play_out(&game, &proof, 10, &mut random);
                proofs += 1;
            }
            game.play(random.choice(game.position().legal_moves().to_vec()).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_defence_by_perpetual_check_loses_unless_the_rules_need_more_than_that() {
    let game = |rules: RuleSet| Game::from_position(rules.parse_fen(PERPETUAL).unwrap());
    let (usual, chinese) = (RuleSet::default(), RuleSet::parse(Variant::Xiangqi, "repetition=cxa"));
    let proof = prove(&game(usual), 300_000).unwrap();
    assert!(play_out(&game(usual), &proof, 300, &mut Rng::with_seed(1)) > 0);
    assert!(
        prove(&game(chinese.unwrap()), 300_000)
            .is_none_or(|proof| proof.steps().all(|(_, step)| !step.has_loop))
    );
}

#[test]
fn proofs_of_the_classics_win_by_the_referee() {
    let shared = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    if !shared.exists() {
        return eprintln!("skipped the classics: no shared folder");
    }
    let table = std::fs::read_to_string(shared.join("cases/xiangqi-classics.tsv")).unwrap();
    let (mut random, mut proofs) = (Rng::with_seed(1), 0);
    for fen in table.lines().skip(1).filter_map(|row| row.split('\t').next()) {
        let game = Game::from_position(RuleSet::default().parse_fen(fen).unwrap());
        if let Some(proof) = prove(&game, 300_000) {
            play_out(&game, &proof, 50, &mut random);
            proofs += 1;
        }
    }
    assert!(proofs >= 80, "{proofs}");
}
