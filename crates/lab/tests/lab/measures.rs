//! Each measure, on small games whose answer is known.

use chuhe_engine::{Evaluation, Score};
use chuhe_lab::report::{Report, Sample, csv, html};
use chuhe_lab::selfplay::{GameId, LabGame, Series, Settings};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Side, Variant};

/// Red has 29 moves, and mates with a chariot on the last rank.
const TWO_CHARIOTS: &str = "4k4/R8/9/9/9/9/9/9/9/1R1K5 w";
const SLOW_MATE: &str = "b0b1 e9f9 b1b2 f9e9 b2b3 e9f9 b3b4 f9e9 b4b9";

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(RuleSet::new(variant).parse_fen(fen).unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn two_chariots(moves: &str) -> Game {
    game(Variant::Xiangqi, TWO_CHARIOTS, moves)
}

fn resigned(mut game: Game, loser: Side) -> Game {
    game.resign(loser).unwrap();
    game
}

/// Each game comes with Red's advantage at each ply.
fn measure_scored(series: Series, games: Vec<(Game, &[i32])>) -> Report {
    let mut sample =
        Sample::new(Settings::new(games[0].0.start().clone(), 1, 1).manifest()).unwrap();
    for (number, (game, leads)) in (1..).zip(games) {
        let for_mover = |(lead, sign): (&i32, i32)| Some(Score::Centipawns(lead * sign));
        let scores = leads.iter().zip([1, -1].into_iter().cycle()).map(for_mover).collect();
        sample.add(&LabGame::new(GameId { series, number }, game, scores));
    }
    sample.report()
}

fn measure(games: impl IntoIterator<Item = Game>) -> Report {
    measure_scored(Series::Even, games.into_iter().map(|game| (game, &[][..])).collect())
}

#[track_caller]
fn assert_values(report: &Report, expected: &[(&str, f64)]) {
    for &(name, value) in expected {
        let estimate = report.measure(name).unwrap_or_else(|| panic!("no {name}"));
        assert!(
            (estimate.value - value).abs() < 1e-9 && estimate.covers(estimate.value),
            "{name}: {estimate}"
        );
    }
}

fn five_results() -> Report {
    measure([
        two_chariots("b0b9"),
        two_chariots(SLOW_MATE),
        two_chariots(&"b0b1 e9f9 b1b0 f9e9 ".repeat(2)),
        resigned(two_chariots("a8e8 e9e8"), Side::Red),
        two_chariots("b0c0"),
    ])
}

#[test]
fn unfinished_games_are_neither_draws_nor_in_the_score() {
    let report = five_results();
    assert_eq!(
        [report.games, report.red_wins, report.black_wins, report.draws, report.unfinished],
        [5, 2, 1, 1, 1]
    );
    let shares = [
        ("red_score", 0.625),
        ("red_wins", 0.4),
        ("black_wins", 0.2),
        ("draws", 0.2),
        ("unfinished", 0.2),
    ];
    assert_values(&report, &shares);
    assert_eq!(report.settling.last().map(|point| point.value), Some(0.625));
    assert!(report.warnings()[0].contains("unfinished"));
}

#[test]
fn length_endings_and_first_moves() {
    let report = five_results();
    assert_values(&report, &[("length", 21.0 / 5.0), ("captures", 0.2), ("checks", 0.6)]);
    assert_eq!(report.lengths.counts, [5]);
    let endings: Vec<_> = report.endings.iter().map(|ending| (ending.name, ending.games)).collect();
    assert_eq!(
        endings,
        [("checkmate", 2), ("repetition", 1), ("resignation", 1), ("unfinished", 1)]
    );
    let commonest = &report.first_moves[0];
    assert_eq!((commonest.mv.to_string().as_str(), commonest.red_score.value), ("b0b1", 0.75));
    let typical: Vec<_> =
        report.typical_games.iter().map(|game| (game.kind, game.number)).collect();
    assert_eq!(typical, [("red_win", 2), ("black_win", 4), ("draw", 3)]);
}

#[test]
fn branching_and_repeated_games() {
    let report = measure([two_chariots("b0b1 e9f9"), two_chariots("b0b1 e9f9")]);
    assert_values(&report, &[("branching", (29.0 + 1.0) / 2.0)]);
    assert_eq!(report.identical, 1);
}

#[test]
fn mirrored_first_moves_count_as_one() {
    let start = RuleSet::default().start().fen();
    let report = measure(
        ["h2e2", "b2e2"].map(|mv| resigned(game(Variant::Xiangqi, &start, mv), Side::Black)),
    );
    let moves: Vec<_> =
        report.first_moves.iter().map(|row| (row.mv.to_string(), row.red_score.samples)).collect();
    assert_eq!(moves, [("h2e2".to_owned(), 2)]);
}

#[test]
fn a_networks_lead_is_measured_in_the_chances_that_it_brings() {
    // With half the material gone, a network's 100 centipawns mostly win.
    let fen = "r1bakabn1/9/7c1/p3p4/9/9/P3P4/7C1/9/R1BAKABN1 w";
    let start = RuleSet::default().parse_fen(fen).unwrap();
    let first_leader_score = |evaluation| {
        let mut settings = Settings::new(start.clone(), 1, 1);
        settings.evaluation = evaluation;
        let played = resigned(game(Variant::Xiangqi, fen, "a3a4 a6a5"), Side::Black);
        let scores = [100, -100].map(|lead| Some(Score::Centipawns(lead))).into();
        let mut sample = Sample::new(settings.manifest()).unwrap();
        sample.add(&LabGame::new(GameId { series: Series::Even, number: 1 }, played, scores));
        sample.report().measure("first_leader_score").map(|score| score.value)
    };
    assert_eq!(first_leader_score(Evaluation::HandWritten), None);
    assert_eq!(first_leader_score(Evaluation::Network), Some(1.0));
}

#[test]
fn a_lead_needs_both_players_to_see_it() {
    let swinging = [0, 200, 200, -500, -500, 0, 200, 900, 900];
    let one_false_alarm = [0, -900, 0, 0, 0, 0, 0, 900, 900];
    let behind_to_the_end = [0, 0, 0, 0, 0, 0, 0, -200, -200];
    let games = [&swinging, &one_false_alarm, &behind_to_the_end]
        .map(|leads| (two_chariots(SLOW_MATE), &leads[..]));
    let expected = [
        ("lead_changes", (2.0 + 0.0 + 1.0) / 3.0),
        ("clear_lead_changes", 1.0 / 3.0),
        ("two_lead_changes", 1.0 / 3.0),
        ("first_leader_score", 2.0 / 3.0),
        ("clear_leader_score", 0.5),
        ("comebacks", 2.0 / 3.0),
        ("clear_comebacks", 1.0 / 3.0),
        ("decided_ply", (6.0 + 7.0 + 9.0) / 3.0),
        ("decided_share", 22.0 / 27.0),
    ];
    assert_values(&measure_scored(Series::Even, games.into()), &expected);
}

#[test]
fn doubling_is_the_favoured_side_s_score() {
    // Red is favoured in odd games: it wins three of four, and the last game has no partner.
    let losers = [Side::Black, Side::Red, Side::Black, Side::Black, Side::Red];
    let report = measure_scored(
        Series::Doubling,
        losers.map(|side| (resigned(two_chariots(""), side), &[][..])).into(),
    );
    assert_eq!((report.games, report.doubling_games), (0, 5));
    assert_values(&report, &[("doubling_elo", 400.0 * 3f64.log10())]);
}

#[test]
fn royals_forks_and_drops() {
    // Black drops a prince, Red forks it with the general, takes that, and makes a prince of its own.
    let moves = "N@h0 B@d3 R@d5 P@i8 d5d9 d3e3 c4c5";
    let hunt =
        resigned(game(Variant::Asakura, "3k5/9/9/9/9/2B6/9/9/9/K8[RNbp] w", moves), Side::Black);
    let push_back = game(Variant::Asakura, "k6r1/9/9/8r/4B4/9/9/9/9/9[] b", "h9h5");
    let mut report = measure([hunt.clone()]);
    assert!(html(std::slice::from_ref(&report)).contains("Drops of the prince"));
    assert_eq!(report.drops["prince"].iter().position(|&count| count == 1), Some(9 * 6 + 5), "f6");
    assert_eq!(report.prince_drop_plies.counts, [1]);

    report = measure([hunt, push_back]);
    let expected = [
        ("drops", 2.0),
        ("royals_captured", 0.5),
        ("general_falls", 0.5),
        ("plies_after_general", 2.0),
        ("score_without_general", 0.0),
        ("royal_forks", 0.5),
        ("push_back_mates", 0.5),
        ("prince_crossings", 0.5),
        ("prince_drops", 0.5),
        ("first_prince_drop", 2.0),
    ];
    assert_values(&report, &expected);
    assert_eq!(five_results().measure("royal_forks"), None);
}

#[test]
fn piece_values_recover_the_odds_that_made_the_results() {
    let mut random = fastrand::Rng::with_seed(1);
    let games = (0..3000).map(|_| {
        let [chariot, horse, soldier] = [(); 3].map(|()| random.usize(..3));
        let [rank_6, rank_3, hand] =
            [["r8", "9", "R8"][chariot], ["8n", "9", "8N"][horse], ["p", "", "P"][soldier]];
        let fen = format!("3k5/9/9/{rank_6}/9/9/{rank_3}/9/9/5K3[{hand}] w - - 9 9");
        let log_odds = 1.8 * chariot as f64 + 0.8 * horse as f64 + 0.4 * soldier as f64 - 3.0;
        let red_wins = random.f64() < 1.0 / (1.0 + (-log_odds).exp());
        resigned(
            game(Variant::Asakura, &fen, "f0f1"),
            if red_wins { Side::Black } else { Side::Red },
        )
    });
    let values = measure(games).piece_values;
    assert_eq!(
        values.iter().map(|value| value.title()).collect::<Vec<_>>(),
        ["horse", "chariot", "soldier in hand"]
    );
    for (value, points) in values.iter().zip([4.0, 9.0, 2.0]) {
        let fitted = value.points.unwrap();
        assert!(fitted.covers(points) && fitted.high - fitted.low < 2.0, "{value:?}");
    }
}

#[test]
fn text_from_a_manifest_stays_text() {
    let mut report = five_results();
    report.settings.evaluation = "=1+<script>alert(1)</script>".to_owned();
    let reports = [report];
    assert!(!html(&reports).contains("<script>alert"));
    assert!(csv(&reports).contains(",'=1+<script>alert(1)</script>,1,measure,red_score,0.625,"));
}
