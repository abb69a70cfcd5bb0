//! Published rulings, which are other people's collections and so are read in place.

use chuhe_rules::Side;
use chuhe_rules::referee::{Conduct, Offence};

use crate::support::{Case, cycle, published};

fn cases() -> Vec<(String, Case)> {
    published("xiangqi-repetitions.tsv")
}

#[test]
fn every_ruling_is_right_in_every_symmetry_and_none_comes_early() {
    let wrong: Vec<_> = cases()
        .into_iter()
        .filter(|(_, case)| case.play().outcome().map(|o| o.result()) != Some(case.result))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_moves_in_each_explanation_add_up_to_its_ruling() {
    for (id, case) in cases() {
        let game = case.play();
        let cycle = cycle(&game);
        assert_eq!(cycle.moves.len(), cycle.occurrences[2] - cycle.occurrences[0], "{id}");
        for side in [Side::Red, Side::Black] {
            let own: Vec<_> = cycle.moves.iter().filter(|mv| mv.side == side).collect();
            let chases = |conduct: &Conduct| match conduct {
                Conduct::Chase { chases, .. } => chases.clone(),
                _ => Vec::new(),
            };
            let chased_throughout = |pinned: bool| {
                chases(&own[0].conduct).iter().any(|first| {
                    own.iter().all(|mv| {
                        chases(&mv.conduct).iter().any(|chase| {
                            chase.victim_origin == first.victim_origin
                                && (chase.horse_pinned || !pinned)
                                && chase.perpetual
                        })
                    })
                })
            };
            let offence = if own.iter().all(|mv| matches!(mv.conduct, Conduct::Check { .. })) {
                Offence::Check
            } else if chased_throughout(true) {
                Offence::PinnedChariotChase
            } else if chased_throughout(false) {
                Offence::Chase
            } else {
                Offence::None
            };
            assert_eq!(cycle.charge(side).offence, offence, "{id}");
        }
        let loser = match cycle.red.offence.cmp(&cycle.black.offence) {
            std::cmp::Ordering::Greater => Some(Side::Red),
            std::cmp::Ordering::Less => Some(Side::Black),
            std::cmp::Ordering::Equal => None,
        };
        assert_eq!(game.outcome().unwrap().loser(), loser, "{id}");
    }
}

#[test]
fn the_loser_is_warned_of_its_last_move() {
    for (id, case) in cases() {
        let mut game = case.play();
        let outcome = game.outcome().unwrap();
        let last = game.undo().unwrap();
        if outcome.winner() == Some(game.turn()) {
            assert!(game.warnings().iter().all(|warning| warning.mv != last), "{id}");
            let mistake = game.undo().unwrap();
            assert!(game.reply_warnings().iter().any(|warning| warning.mv == mistake), "{id}");
        } else {
            let warning = game.warnings().into_iter().find(|warning| warning.mv == last);
            assert_eq!(warning.map(|warning| warning.outcome), Some(outcome), "{id}");
        }
    }
}
