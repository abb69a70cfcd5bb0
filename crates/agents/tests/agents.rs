//! The layouts that trained models depend on, and stepping a batch.

use chuhe_agents::{Actions, Batch, BatchError, plane_count, write_planes};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, RuleSet, Side, Variant};

const NUMBERED: [Variant; 3] = [Variant::Xiangqi, Variant::Asakura, Variant::Janggi];

fn game_at(variant: Variant, fen: &str) -> Game {
    Game::from_position(RuleSet::new(variant).parse_fen(fen).unwrap())
}

fn planes(game: &Game) -> Vec<Vec<u8>> {
    let mut bytes = vec![7; 90 * plane_count(game.rule_set().variant())];
    write_planes(game, &mut bytes);
    bytes.chunks(90).map(<[u8]>::to_vec).collect()
}

fn mask(game: &Game) -> Vec<u8> {
    let actions = Actions::of(game.rule_set().variant()).unwrap();
    let mut mask = vec![7; actions.moves().len()];
    actions.write_mask(game, &mut mask);
    mask
}

fn marked(bytes: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&index| bytes[index] != 0).collect()
}

#[test]
fn the_numbering_never_changes() {
    let found = NUMBERED.map(|variant| {
        let moves = Actions::of(variant).unwrap().moves();
        let text: String = moves.iter().map(Move::to_string).collect();
        (moves.len(), crc32fast::hash(text.as_bytes()))
    });
    assert_eq!(found, [(2062, 2253329150), (2866, 1752344250), (2459, 3658115066)]);
}

/// The usual rules, and each with one switch changed.
fn rule_sets(variant: Variant) -> Vec<RuleSet> {
    let mut sets = vec![RuleSet::new(variant)];
    for switch in sets[0].switches() {
        let changed = |value| RuleSet::parse(variant, &format!("{}={value}", switch.name)).unwrap();
        sets.extend(switch.choices[1..].iter().map(changed));
    }
    sets
}

#[test]
fn a_mask_is_the_legal_moves_and_both_sides_see_alike() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in NUMBERED.into_iter().flat_map(rule_sets) {
        let (actions, mut game) = (Actions::of(rules.variant()).unwrap(), Game::new(rules));
        for _ in 0..600 {
            let mut legal = game.legal_moves().to_vec();
            legal.sort();
            let moves = marked(&mask(&game)).into_iter();
            let mut moves: Vec<_> = moves.flat_map(|at| actions.move_of(at, game.turn())).collect();
            moves.sort();
            assert_eq!(moves, legal, "{rules}: {}", game.position().fen());

            let twin = rules.position(&game.position().setup().with_sides_swapped()).unwrap();
            let twin = Game::from_position(twin);
            assert_eq!(planes(&twin)[..14], planes(&game)[..14]);
            assert_eq!(planes(&twin)[18..], planes(&game)[18..]);

            game.play(rng.choice(legal).unwrap()).unwrap();
            if game.is_over() {
                game = Game::new(rules);
            }
        }
    }
}

#[test]
fn planes_show_pieces_history_and_hands_to_the_mover() {
    let mut game = game_at(Variant::Asakura, "4k4/9/9/9/9/9/9/9/9/R2K5[CPPa] w - - 10 1");
    for mv in ["a0a1", "e9f9", "a1a0", "f9e9", "a0a1"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let planes = planes(&game);
    let pieces: Vec<_> = (0..15).map(|at| (at, marked(&planes[at]))).collect();
    let pieces: Vec<_> = pieces.into_iter().filter(|(_, points)| !points.is_empty()).collect();
    assert_eq!(pieces, [(0, vec![4]), (7, vec![84]), (11, vec![72]), (14, vec![72, 81])]);
    let numbers = [1, 1, 15, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2];
    assert_eq!(planes[15..], numbers.map(|number| vec![number; 90]));
}

#[test]
fn a_batch_rewards_the_mover_restarts_and_moves_all_or_none() {
    let action = |mv: &str, side| {
        Actions::of(Variant::Xiangqi).unwrap().action_of(mv.parse().unwrap(), side).unwrap()
    };
    let mating = game_at(Variant::Xiangqi, "1r1k5/9/9/9/9/9/9/9/r8/4K4 b");
    let mut batch = Batch::new(vec![Game::new(RuleSet::default()), mating.clone()]).unwrap();
    let (opening, mate) = (action("h2e2", Side::Red), action("b9b0", Side::Black));

    let refusal = batch.step(&[opening, opening]).unwrap_err();
    assert_eq!(refusal.to_string(), "game 1: h7e7 is illegal: there is no piece on h7");
    assert_eq!(batch.step(&[opening, 2062]), Err(BatchError::NoSuchAction { game: 1, last: 2061 }));
    assert_eq!(batch.step(&[opening]), Err(BatchError::Length { games: 2, given: 1 }));
    assert!(batch.game(0).unwrap().moves().is_empty());

    let steps = batch.step(&[opening, mate]).unwrap();
    let steps: Vec<_> = steps.iter().map(|step| (step.reward, step.ended)).collect();
    assert_eq!(steps, [(0, false), (1, true)]);
    assert_eq!(batch.game(0).unwrap().moves().len(), 1);
    assert_eq!(batch.game(1).unwrap().positions(), mating.positions());
}

#[test]
fn a_batch_sees_and_rules_as_whole_games_do() {
    for variant in NUMBERED {
        let (start, actions) = (Game::new(RuleSet::new(variant)), Actions::of(variant).unwrap());
        let (mut batch, mut whole) = (Batch::new(vec![start.clone()]).unwrap(), start.clone());
        let (mut rng, mut endings) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..3000 {
            // Moves are often taken back, so that positions repeat.
            let earlier = whole
                .moves()
                .iter()
                .rev()
                .nth(1)
                .and_then(|mv| Some(Move::new(mv.to(), mv.from()?)));
            let back = earlier.filter(|&mv| rng.u8(..3) > 0 && whole.position().is_legal(mv));
            let mv = back.or_else(|| rng.choice(whole.legal_moves().to_vec())).unwrap();
            let step = batch.step(&[actions.action_of(mv, whole.turn()).unwrap()]).unwrap()[0];
            whole.play(mv).unwrap();
            assert_eq!(step.ended, whole.is_over());
            if step.ended {
                (whole, endings) = (start.clone(), endings + 1);
            }
            assert_eq!(planes(&batch.recent()[0]), planes(&whole));
            assert_eq!(batch.game(0).unwrap().moves(), whole.moves());
        }
        assert!(endings > 10, "{variant}");
    }
}

#[test]
fn every_move_of_a_game_from_a_file_has_one_action() {
    use chuhe_rules::defined::Definition;

    let mut rng = fastrand::Rng::with_seed(3);
    for name in Definition::shipped_names() {
        let rules = RuleSet::Defined(Definition::shipped(name).unwrap());
        let actions = Actions::under(rules).unwrap();
        let mut batch = Batch::new(vec![Game::new(rules)]).unwrap();
        let mut mask = vec![0; actions.moves().len()];
        let mut planes = vec![0; chuhe_agents::shape(rules).iter().product()];
        for _ in 0..400 {
            let game = &batch.recent()[0];
            write_planes(game, &mut planes);
            actions.write_mask(game, &mut mask);
            let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action] == 1).collect();
            assert_eq!(legal.len(), game.legal_moves().len(), "{name}");
            batch.step(&[rng.choice(legal).unwrap()]).unwrap();
        }
    }
}
