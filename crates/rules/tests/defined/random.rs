//! Random games of random definitions, and of Asakura shōgi, against the slow generator.

use chuhe_rules::defined::Definition;
use chuhe_rules::{AnyPosition, Move, MoveKind, MoveList, Point, Position, Role, RuleSet};
use fastrand::Rng;

use crate::naive::{Board, Gait, Game, Motion, Ranks, Rules, Square};
use crate::{file, shipped};

/// What some terms mean: one step of each that is symmetrical left to right, or all four turns.
fn motion(term: &str) -> Motion {
    let (mirrored, turned) = (false, true);
    let (steps, all_round, range, gait): (&[Square], _, _, _) =
        match term.trim_start_matches(['m', 'c']) {
            "W" => (&[(0, 1)], turned, 1, Gait::Ride),
            "F" => (&[(1, 1)], turned, 1, Gait::Ride),
            "K" => (&[(0, 1), (1, 1)], turned, 1, Gait::Ride),
            "N" => (&[(1, 2)], turned, 1, Gait::Ride),
            "D" => (&[(0, 2)], turned, 1, Gait::Ride),
            "R" => (&[(0, 1)], turned, 9, Gait::Ride),
            "B" => (&[(1, 1)], turned, 9, Gait::Ride),
            "R2" => (&[(0, 1)], turned, 2, Gait::Ride),
            "B3" => (&[(1, 1)], turned, 3, Gait::Ride),
            "NN" => (&[(1, 2)], turned, 9, Gait::Ride),
            "D0" => (&[(0, 2)], turned, 9, Gait::Ride),
            "nN" => (&[(1, 2)], turned, 1, Gait::Lame),
            "nA" => (&[(2, 2)], turned, 1, Gait::Lame),
            "nD" => (&[(0, 2)], turned, 1, Gait::Lame),
            "nZ" => (&[(2, 3)], turned, 1, Gait::Lame),
            "nH" => (&[(0, 3)], turned, 1, Gait::Lame),
            "nG" => (&[(3, 3)], turned, 1, Gait::Lame),
            "pR" => (&[(0, 1)], turned, 9, Gait::Hop),
            "pR3" => (&[(0, 1)], turned, 3, Gait::Hop),
            "pB" => (&[(1, 1)], turned, 9, Gait::Hop),
            "gQ" => (&[(0, 1), (1, 1)], turned, 9, Gait::Grasshop),
            "fW" => (&[(0, 1)], mirrored, 1, Gait::Ride),
            "fW2" => (&[(0, 1)], mirrored, 2, Gait::Ride),
            "fsW" => (&[(0, 1), (1, 0)], mirrored, 1, Gait::Ride),
            "fF" => (&[(1, 1)], mirrored, 1, Gait::Ride),
            "fR" => (&[(0, 1)], mirrored, 9, Gait::Ride),
            "bB" => (&[(1, -1)], mirrored, 9, Gait::Ride),
            "fN" => (&[(1, 2)], mirrored, 1, Gait::Ride),
            "fsN" => (&[(2, 1)], mirrored, 1, Gait::Ride),
            "bhN" => (&[(2, -1), (1, -2)], mirrored, 1, Gait::Ride),
            other => panic!("{other}"),
        };
    let mut steps: Vec<_> = steps.iter().flat_map(|&(x, y)| [(x, y), (-x, y)]).collect();
    if all_round {
        steps = steps.iter().flat_map(|&(x, y)| [(x, y), (y, -x), (-x, -y), (-y, x)]).collect();
    }
    steps.sort_unstable();
    steps.dedup();
    Motion { steps, range, gait, moves: !term.starts_with('c'), captures: !term.starts_with('m') }
}

fn motions(terms: &str) -> Vec<Motion> {
    terms.split(' ').map(motion).collect()
}

fn random_terms(rng: &mut Rng) -> String {
    let terms = "W F K N D R B R2 B3 NN D0 nN nA nD nZ nH nG pR pR pR3 pB gQ fW fW2 fsW fF fR bB fN fsN bhN";
    let terms: Vec<_> = terms.split(' ').collect();
    let count = rng.usize(1..=2);
    let term =
        |_| ["", "", "", "m", "c"][rng.usize(..5)].to_owned() + terms[rng.usize(..terms.len())];
    (0..count).map(term).collect::<Vec<_>>().join(" ")
}

/// A game, and the text that should define it.
struct Maker {
    rng: Rng,
    game: Game,
    text: String,
}

impl Maker {
    fn one_in(&mut self, n: u8) -> bool {
        self.rng.u8(..n) == 0
    }

    fn say(&mut self, key: &str, value: impl std::fmt::Debug) {
        self.text += &format!("{key} = {value:?}\n");
    }

    /// Names a new zone of these ranks.
    fn zone(&mut self, ranks: &Ranks) -> String {
        let name = format!("z{}", self.text.len());
        self.say(&format!("zones.{name}"), format!("*{}-*{}", ranks.start + 1, ranks.end));
        name
    }

    fn maybe_zone(&mut self, one_in: u8, key: &str, ranks: Ranks) -> Option<Ranks> {
        self.one_in(one_in).then(|| {
            let name = self.zone(&ranks);
            self.say(key, name);
            ranks
        })
    }

    fn piece(&mut self, letters: &str) -> Rules {
        let key = |key: &str| format!("pieces.{letters:?}.{key}");
        let (all, half) = (0..self.game.ranks, self.game.ranks / 2);
        let terms = match letters {
            "K" if !self.one_in(3) => "K".to_owned(),
            "P" if self.one_in(2) => "mfW2 cfF".to_owned(),
            _ => random_terms(&mut self.rng),
        };
        self.say(&key("name"), letters);
        self.say(&key("moves"), &terms);
        let mut rules = Rules {
            letters: letters.to_owned(),
            motions: motions(&terms),
            drop_zone: all.clone(),
            ..Rules::default()
        };
        rules.within = self.maybe_zone(8, &key("within"), 0..half + 2).unwrap_or(all.clone());
        if self.one_in(5) {
            let (zone, terms) = (self.zone(&(half..all.end)), random_terms(&mut self.rng));
            self.say(&key(&format!("moves-in.{zone}")), &terms);
            rules.zoned = Some((half..all.end, motions(&terms)));
        }
        if letters == "K" || letters.starts_with('+') && self.one_in(4) {
            self.say(&key("royal"), true);
            rules.royal = all;
        } else if let Some(zone) = self.maybe_zone(7, &key("royal"), half..all.end) {
            rules.royal = zone;
        } else if terms.contains("fW2") {
            self.say(&key("en-passant"), true);
            rules.en_passant = true;
        } else if self.one_in(if terms.contains(['p', 'g']) { 2 } else { 6 }) {
            self.say(&key("aloof"), true);
            rules.aloof = true;
        }
        rules
    }

    fn add_unpromoted(&mut self, letter: &str) {
        let key = |key: &str| format!("pieces.{letter}.{key}");
        let mut rules = self.piece(letter);
        if self.game.has_drops && letter != "K" {
            let is_reused = !self.one_in(5);
            self.say(&key("reuse"), is_reused);
            if is_reused {
                rules.reused_as = Some(letter.to_owned());
                rules.drop_zone =
                    self.maybe_zone(4, &key("drop-zone"), 0..3).unwrap_or(rules.drop_zone);
                rules.bans = ["doubled", "stuck", "check", "mate"]
                    .into_iter()
                    .filter(|_| self.one_in(4))
                    .collect();
                self.say(&key("drop-bans"), &rules.bans);
            }
        }
        if letter == "P" {
            self.say(&key("promotes-to"), ["A", "B"]);
            for chosen in 1..=2 {
                let mut promoted = self.game.pieces[chosen].clone();
                promoted.letters += if self.game.has_drops { "~" } else { "" };
                rules.promotes_to.push(promoted.letters.clone());
                self.game.pieces.push(Rules { reused_as: rules.reused_as.clone(), ..promoted });
            }
        } else if matches!(letter, "C" | "D") && self.one_in(2) {
            let promoted = self.piece(&format!("+{letter}"));
            rules.promotes_to.push(promoted.letters.clone());
            self.game.pieces.push(Rules { reused_as: rules.reused_as.clone(), ..promoted });
        }
        if !rules.promotes_to.is_empty() && self.one_in(3) {
            self.say(&key("promotion"), "forced");
            rules.forced = true;
        }
        self.game.pieces.push(rules);
    }

    /// The text, the game, and the rows of its start.
    fn make(seed: u64) -> (String, Game, String) {
        let mut rng = Rng::with_seed(seed);
        let (files, ranks) = (rng.i32(4..=9), rng.i32(6..=10));
        let facing = ["allowed", "allowed", "forbidden", "bikjang"][rng.usize(..4)];
        let (has_drops, has_check, passing) =
            (rng.bool(), rng.u8(..6) > 0, facing == "bikjang" || rng.u8(..8) == 0);
        let game = Game {
            files,
            ranks,
            pieces: Vec::new(),
            promotion_zone: ranks - 2..ranks,
            has_drops,
            has_check,
            facing,
            passing,
        };
        let mut maker = Maker { rng, game, text: String::new() };
        maker.text = format!("board = {{ files = {files}, ranks = {ranks} }}\n");
        maker.say("rules.drops", has_drops);
        maker.say("rules.ending", if has_check { "mate" } else { "capture" });
        maker.say("rules.facing", facing);
        maker.say("rules.passing", passing);
        maker.maybe_zone(1, "rules.promotion-zone", ranks - 2..ranks);
        ["K", "A", "B", "C", "D", "P"].into_iter().for_each(|letter| maker.add_unpromoted(letter));

        let mut row = |from: &str| {
            (0..files)
                .map(|_| from.as_bytes()[maker.rng.usize(..from.len())] as char)
                .collect::<String>()
        };
        let (mut back, front) = (row("ABCD1"), row("PPPC1"));
        back.replace_range(1..2, "K");
        let turned = |row: &str| row.chars().rev().collect::<String>().to_lowercase() + "/";
        let middle = format!("{files}/").repeat(ranks as usize - 4);
        let rows = format!("{}{}{middle}{front}/{back}", turned(&back), turned(&front));
        maker.say("start", &rows);
        (file(&maker.text), maker.game, rows)
    }
}

/// Whatever must agree within one position, with `legal` as its moves.
fn check_consistency(position: &mut AnyPosition, legal: &MoveList, rng: &mut Rng) {
    let mut in_stages = Vec::new();
    for kind in [MoveKind::Captures, MoveKind::Quiets, MoveKind::Drops] {
        let mut moves = MoveList::new();
        position.generate(kind, &mut moves);
        assert!(
            moves
                .iter()
                .all(|&mv| position.captured_by(mv).is_some() == (kind == MoveKind::Captures))
        );
        in_stages.extend(moves);
    }
    assert!(in_stages.len() == legal.len() && in_stages.iter().all(|mv| legal.contains(mv)));
    assert_eq!(position.count_legal_moves(), legal.len());

    let before = position.clone();
    for &mv in legal {
        assert_eq!(position.read_move(&position.write_move(mv)), Ok(mv));
        assert_eq!(Move::from_bits_with_choice(mv.to_bits()), Some(mv));
        let (checks, captured) = (position.gives_check(mv), position.captured_by(mv));
        let undo = position.play(mv).unwrap();
        assert_eq!((checks, captured), (position.is_check(), undo.captured()), "{before:?} {mv}");
        position.unmake(mv, undo);
        assert_eq!(*position, before);
    }
    let ours: Vec<_> = position.board().by_side(position.turn()).into_iter().collect();
    let from = rng.choice(ours).unwrap_or(Point::at(0, 0).unwrap());
    let role = Role::ALL[rng.usize(..7)];
    for to in Point::all() {
        for plain in [Move::new(from, to), Move::drop(role, to)] {
            let bits = plain.to_bits() ^ [0, 0, 0x80, 0x8000, 0x8080][rng.usize(..5)];
            let mv = Move::from_bits_with_choice(bits).unwrap_or(plain);
            assert_eq!(position.is_legal(mv), legal.contains(&mv), "{position:?} {mv}");
        }
    }
    if !legal.is_empty() {
        let fresh = position.rule_set().parse_fen(&position.fen()).unwrap();
        assert_eq!((fresh.fen(), fresh.hash()), (position.fen(), position.hash()));
    }
}

/// A random move, and often a capture or a check, which lead to the rarer rules.
pub fn lively_move(position: &AnyPosition, legal: &MoveList, rng: &mut Rng) -> Option<Move> {
    let is_lively = |&mv: &Move| position.captured_by(mv).is_some() || position.gives_check(mv);
    let lively: Vec<_> = legal.iter().copied().filter(is_lively).collect();
    if rng.u8(..3) == 0 && !lively.is_empty() {
        rng.choice(lively)
    } else {
        rng.choice(legal.iter().copied())
    }
}

/// Returns the number of positions compared.
fn compare(rules: RuleSet, game: &Game, rows: &str, seed: u64, plies: usize) -> usize {
    let (mut position, mut board, mut rng) =
        (rules.start(), Board::new(game, rows), Rng::with_seed(seed));
    for ply in 1..plies {
        let (legal, expected) = (position.legal_moves(), board.moves());
        let mut texts: Vec<_> = legal.iter().map(|&mv| position.write_move(mv)).collect();
        texts.sort();
        let expected_texts: Vec<_> = expected.iter().map(|(text, _)| text.clone()).collect();
        assert_eq!(
            (texts, position.is_check()),
            (expected_texts, board.is_check()),
            "seed {seed}, {position:?}"
        );
        check_consistency(&mut position, &legal, &mut rng);
        let Some(mv) = lively_move(&position, &legal, &mut rng) else { return ply };
        board = expected.into_iter().find(|(text, _)| *text == position.write_move(mv)).unwrap().1;
        position.make(mv);
    }
    plies
}

fn compare_definitions(seeds: std::ops::Range<u64>) {
    let mut compared = 0;
    for seed in seeds.clone() {
        let (text, game, rows) = Maker::make(seed);
        match Definition::parse(&text) {
            Ok(definition) => {
                compared += compare(RuleSet::Defined(definition), &game, &rows, seed, 120)
            }
            Err(error) => assert!(
                error.key == "start" || error.to_string().contains("gives no moves"),
                "{error}\n{text}"
            ),
        }
    }
    assert!(compared > 30 * seeds.count(), "{compared}");
}

#[test]
fn random_definitions_agree_with_the_slow_generator() {
    compare_definitions(0..50);
}

#[test]
#[ignore = "takes a minute"]
fn many_more_random_definitions_agree() {
    compare_definitions(50..1000);
}

fn asakura_shogi(reuses_elephants: bool) -> Game {
    let mut pieces = Vec::new();
    let gold = "W fF";
    for (letter, moves, promoted) in [
        ("K", "K", ""),
        ("G", gold, ""),
        ("R", "R", "R F"),
        ("B", "B", "B W"),
        ("S", "F fW", gold),
        ("N", "fN", gold),
        ("L", "fR", gold),
        ("P", "fW", gold),
        ("E", "F fsW", "K"),
    ] {
        let is_reused = letter != "K" && (letter != "E" || reuses_elephants);
        let piece = |letters: String, moves| Rules {
            royal: if letters == "K" || letters == "+E" { 0..9 } else { 0..0 },
            letters,
            motions: motions(moves),
            within: 0..9,
            drop_zone: 0..9,
            reused_as: is_reused.then(|| letter.to_owned()),
            bans: if letter == "P" { vec!["stuck", "doubled", "mate"] } else { vec!["stuck"] },
            ..Rules::default()
        };
        let promoted = (!promoted.is_empty()).then(|| piece(format!("+{letter}"), promoted));
        let promotes_to = promoted.iter().map(|promoted| promoted.letters.clone()).collect();
        pieces.push(Rules { promotes_to, ..piece(letter.to_owned(), moves) });
        pieces.extend(promoted);
    }
    Game {
        files: 9,
        ranks: 9,
        pieces,
        promotion_zone: 6..9,
        has_drops: true,
        has_check: true,
        facing: "allowed",
        passing: false,
    }
}

#[test]
fn asakura_shogi_agrees_with_the_slow_generator() {
    let rows = "lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL";
    for (switches, reuses_elephants) in [("", false), ("elephant-drops=on", true)] {
        let (rules, game) = (
            shipped("asakura-shogi").with_switches(switches).unwrap(),
            asakura_shogi(reuses_elephants),
        );
        assert!((0..3).map(|seed| compare(rules, &game, rows, seed, 300)).sum::<usize>() > 300);
    }
}

#[test]
fn shipped_games_stay_consistent() {
    for name in Definition::shipped_names() {
        for seed in 0..4 {
            let (mut position, mut rng) = (shipped(name).start(), Rng::with_seed(seed));
            for _ in 0..150 {
                let legal = position.legal_moves();
                check_consistency(&mut position, &legal, &mut rng);
                let Some(mv) = lively_move(&position, &legal, &mut rng) else { break };
                position.make(mv);
            }
        }
    }
}
