use std::collections::{BTreeMap, BTreeSet};

use chuhe_diagram::{Coordinates, Look};
use chuhe_records::{Encoding, Format, Language, Notation};
use chuhe_rules::{RuleSet, Side};
use serde_json::Value;

use super::*;

/// The game under every combination of its switches' usual values.
fn every_rule_set(game: GameId) -> Vec<RuleSet> {
    let usual = game.rule_set();
    usual.switches().iter().fold(vec![usual], |sets, switch| {
        let with = |mut rules: RuleSet, choice| rules.set(switch.name, choice).map(|()| rules);
        let each = |rules| switch.choices.iter().map(move |choice| with(rules, choice).unwrap());
        sets.into_iter().flat_map(each).collect()
    })
}

fn settings(rules: RuleSet) -> Vec<String> {
    rules.switches().iter().map(Switch::to_string).collect()
}

/// An embedded board has no host to ask.
#[cfg(feature = "typescript")]
#[test]
fn the_typescript_copy_for_embedded_boards_is_up_to_date() {
    let games: Vec<_> = variants().iter().map(|it| serde_json::to_string(it).unwrap()).collect();
    let text = format!("export const GAMES: VariantInfo[] = [\n{},\n];\n", games.join(",\n"));
    let import = "import type { VariantInfo } from \"./descriptor\";\n";
    crate::typescript::module::save("games", &format!("{import}\n{text}"));
}

#[test]
fn the_changes_of_single_settings_add_up_to_the_look_of_any_rules() {
    for VariantInfo { variant, looks, .. } in variants() {
        for rules in every_rule_set(variant) {
            let mut sum = look::fields(looks.usual);
            let changes = settings(rules).into_iter().filter_map(|it| looks.changes.get(&it));
            sum.extend(changes.flat_map(|change| change.clone()));
            assert_eq!(sum, look::fields(Look::of(rules)), "{rules}");
        }
    }
}

#[test]
fn a_guide_tells_of_each_piece_once_under_any_rules() {
    for VariantInfo { variant, guide, .. } in variants() {
        for rules in every_rule_set(variant) {
            let holds = |when: &str| settings(rules).iter().any(|setting| setting == when);
            let shown = guide.entries.iter().filter(|it| it.when.is_none_or(holds) && !it.prince);
            assert_eq!(Vec::from_iter(shown.map(|entry| entry.role)), Role::ALL, "{rules}");
        }
        let conditions = guide.entries.iter().map(|it| it.when);
        for setting in conditions.chain(guide.ideas.iter().map(|it| it.when)).flatten() {
            variant.with_switches(setting).unwrap();
        }
    }
}

#[test]
fn every_exercise_is_a_step_of_one_lesson_of_its_game() {
    let exercises: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../learn/lessons.json")).unwrap();
    let (mut steps, mut ids) = (Vec::new(), BTreeSet::new());
    for game in variants() {
        for lesson in game.lessons {
            assert!(ids.insert(lesson.id.clone()), "two lessons are called {}", lesson.id);
            for step in lesson.steps {
                assert_eq!(exercises[&step.id]["variant"], game.variant.to_string(), "{}", step.id);
                steps.push(step.id);
            }
        }
    }
    steps.sort();
    assert!(steps.iter().eq(exercises.keys()));
}

#[test]
fn requests_can_name_all_that_a_game_offers() {
    for game in variants() {
        let rules = game.variant.rule_set();
        rules.parse_fen(&game.bare_fen).unwrap();
        for notation in &game.notations {
            let name = notation.name.0;
            assert_eq!(NotationName::from(name.parse::<Notation>().unwrap()), notation.name);
            assert_eq!(name.parse::<Coordinates>().unwrap().edges(), notation.coordinates);
            Notation::read(&rules.start(), &notation.example).unwrap();
        }
        let languages = game.notations.iter().map(|notation| notation.usual_in.len());
        assert_eq!(languages.sum::<usize>(), Language::ALL.len());
        for format in &game.formats {
            format.value.parse::<Format>().unwrap();
            assert!(format.encodings.iter().all(|it| it.value.parse::<Encoding>().is_ok()));
        }
    }
}

#[test]
fn every_row_of_words_has_six_languages_and_a_games_own_row_comes_first() {
    for row in words::TABLE.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        assert!(cells.len() == 8 && !cells.contains(&""), "{row}");
        assert!(["any", "file"].contains(&cells[0]) || GameId::known(cells[0]).is_some(), "{row}");
    }
    let chinese = |variant: Variant, role, side| {
        serde_json::to_value(Words(variant.into()).piece(role, side)).unwrap()[1].take()
    };
    assert_eq!(chinese(Variant::Xiangqi, Role::General, Some(Side::Red)), "帅");
    assert_eq!(chinese(Variant::Xiangqi, Role::General, None), "将帅");
    assert_eq!(chinese(Variant::Janggi, Role::General, None), "将");
    assert_eq!(chinese(Variant::Janggi, Role::Soldier, Some(Side::Red)), "卒");
    assert_eq!(chinese(Variant::Janggi, Role::Soldier, Some(Side::Black)), "兵");
}

#[test]
fn each_rule_book_is_written_as_its_rule_set_would_write_it() {
    for &variant in Variant::ALL {
        for book in books::of(variant) {
            assert_eq!(RuleSet::parse(variant, book.rules).unwrap().changed_switches(), book.rules);
        }
    }
}
