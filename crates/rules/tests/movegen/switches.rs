//! What the games declare about themselves is true.

use std::collections::HashSet;

use chuhe_rules::{Formation, Position, RuleSet, Side, Variant};

/// Whether some position of a few random games has other moves under `other`.
fn moves_differ(usual: RuleSet, other: RuleSet) -> bool {
    let mut random = fastrand::Rng::with_seed(1);
    (0..40).any(|_| {
        let (mut position, mut twin) = (usual.start(), other.start());
        for _ in 0..150 {
            let moves = position.legal_moves();
            if HashSet::<_>::from_iter(&twin.legal_moves()[..]) != HashSet::from_iter(&moves[..]) {
                return true;
            }
            let Some(&mv) = random.choice(&moves[..]) else { break };
            position.make(mv);
            twin.make(mv);
        }
        false
    })
}

#[test]
fn every_choice_is_kept_and_changes_the_moves_as_its_switch_declares() {
    for usual in Variant::ALL.iter().map(|&variant| RuleSet::new(variant)) {
        assert_eq!(usual.changed_switches(), "");
        for switch in usual.switches() {
            for choice in &switch.choices[1..] {
                let setting = format!("{}={choice}", switch.name);
                let other = RuleSet::parse(usual.variant(), &setting).unwrap();
                assert_eq!(other.changed_switches(), setting);
                assert_eq!(moves_differ(usual, other), switch.changes_moves, "{other}");
            }
        }
    }
}

#[test]
fn the_games_with_passes_have_one_at_the_start() {
    for &variant in Variant::ALL {
        let moves = RuleSet::new(variant).start().legal_moves();
        assert_eq!(moves.iter().any(|mv| mv.is_pass()), variant.has_passes(), "{variant}");
    }
}

#[test]
fn arranging_one_side_after_the_other_gives_every_start() {
    let rules = RuleSet::new(Variant::Janggi);
    for han in Formation::ALL {
        let half = han.arrange(&rules.start(), Side::Black).unwrap();
        for cho in Formation::ALL {
            let setup = cho.arrange(&half, Side::Red).unwrap().setup();
            assert_eq!(setup, Formation::setup(cho, han));
            assert!(rules.is_start(&setup) && !RuleSet::default().is_start(&setup));
        }
    }
}
