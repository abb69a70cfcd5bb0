use std::collections::HashSet;

use super::{Gui, MATE_IN_ONE, STALEMATE, best_moves, script, starting_with, word_after};

#[test]
fn takes_back_the_default_of_every_option_it_lists() {
    let hello = script("uci");
    assert!(hello[0].starts_with("id name Chuhe") && hello.last().unwrap() == "uciok");
    let mut names = Vec::new();
    for line in starting_with(&hello, "option name ") {
        let (name, details) = line["option name ".len()..].split_once(" type ").unwrap();
        let value = if details == "button" { "" } else { word_after(details, "default") };
        assert_eq!(script(&format!("setoption name {name} value {value}")), [""; 0]);
        names.push(name);
    }
    for name in ["Threads", "Hash", "MultiPV", "UCI_Variant", "Rules", "EvalFile"] {
        assert!(names.contains(&name), "{name}");
    }
}

#[test]
fn every_limit_ends_the_search() {
    let limits = [
        "depth 3",
        "depth 0",
        "nodes 500",
        "nodes 0",
        "movetime 5",
        "movetime 0",
        "mate 1",
        "wtime 200 btime 200 winc 5 binc 5",
        "wtime 20 btime 20 movestogo 1",
        "wtime -50 btime 9",
        "wtime 0 btime 0 byoyomi 30",
        "wtime 99999999999999999999999 depth 2",
    ];
    let mut gui = Gui::start();
    for limit in limits {
        let lines = gui.ask(&format!("{MATE_IN_ONE};go {limit}"), "bestmove");
        assert!(best_moves(&lines)[0].parse::<chuhe_rules::Move>().is_ok(), "{limit}: {lines:?}");
    }
}

#[test]
fn gives_up_on_a_mate_that_is_not_there() {
    assert_eq!(best_moves(&Gui::start().ask("go mate 1", "bestmove")).len(), 1);
}

#[test]
fn info_lines_have_their_fields_in_order() {
    let lines =
        script("setoption name UCI_ShowWDL value true;setoption name multipv value 3;go depth 4");
    let last = starting_with(&lines, "info depth 4");
    let keywords: Vec<_> =
        last[0].split(' ').filter(|word| word.chars().all(char::is_alphabetic)).collect();
    assert_eq!(
        keywords.join(" "),
        "info depth seldepth multipv score cp wdl nodes nps hashfull time pv"
    );
    let chances = last[0].split(' ').skip_while(|&word| word != "wdl").skip(1).take(3);
    assert_eq!(chances.map(|word| word.parse::<u32>().unwrap()).sum::<u32>(), 1000);
    assert_eq!(
        last.iter().map(|line| word_after(line, "multipv")).collect::<Vec<_>>(),
        ["1", "2", "3"]
    );
    assert_eq!(last.iter().map(|line| word_after(line, "pv")).collect::<HashSet<_>>().len(), 3);
    assert_eq!(best_moves(&lines), [word_after(last[0], "pv")]);
}

#[test]
fn a_lost_position_has_no_move() {
    assert_eq!(
        script(&format!("{STALEMATE};go depth 5")),
        ["info depth 0 score mate 0", "bestmove (none)"]
    );
}

#[test]
fn a_janggi_game_that_a_pass_has_ended_is_scored_by_its_result() {
    let score = |rules: &str, board: &str| {
        let game =
            format!("setoption name UCI_Variant value janggi;setoption name Rules value {rules}");
        let lines = script(&format!("{game};position fen {board} w moves e1e1 d8d8;go depth 2"));
        assert_eq!(lines[1..], ["bestmove (none)"]);
        lines[0].strip_prefix("info depth 0 score ").unwrap().to_owned()
    };
    let [cho_leads, han_leads] = ["9/3k5/9/9/9/9/9/9/4K4/R8", "r8/3k5/9/9/9/9/9/9/4K4/9"];
    assert_eq!([score("", cho_leads), score("", han_leads)], ["mate 1", "mate 0"]);
    assert_eq!(score("scoring=traditional", cho_leads), "cp 0");
}

#[test]
fn analysis_knows_the_history() {
    let moves = "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8";
    let lines =
        script(&format!("position fen 3k5/R8/9/9/9/9/9/9/9/5K3 w moves {moves};go depth 4"));
    assert_eq!(best_moves(&lines), ["d8d9"]);
    assert!(lines[lines.len() - 2].contains("score mate 1"), "{lines:?}");
}

#[test]
fn plays_on_where_the_gui_lets_a_repetition_pass() {
    let lines =
        script(&format!("position startpos moves {};go depth 2", "b0c2 b9c7 c2b0 c7b9 ".repeat(5)));
    assert_eq!(best_moves(&lines)[0].len(), 4, "{lines:?}");
}

#[test]
fn understands_the_cyclone_dialect() {
    let lines = script("uci;fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 r moves b0b1 e9f9;go depth 2");
    assert_eq!(best_moves(&lines), ["b1b9"]);
}

#[test]
fn searchmoves_restricts_the_choice() {
    let lines = script("go depth 3 searchmoves a3a4;go searchmoves i3i4 a0a9 depth 3");
    assert_eq!(best_moves(&lines), ["a3a4", "i3i4"]);
    assert!(starting_with(&lines, "info string")[0].contains("a0a9 is illegal"));
}

#[test]
fn ranks_can_count_from_one() {
    let commands = "position startpos moves h3e3 h10g8;d;go depth 2 searchmoves h1g3";
    let lines = script(&format!(
        "setoption name Ranks value 1-10;{commands};{MATE_IN_ONE};go depth 2 searchmoves b1b10"
    ));
    assert!(
        starting_with(&lines, "Fen: rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9").len() == 1
    );
    assert_eq!(best_moves(&lines), ["h1g3", "b1b10"]);
}

#[test]
fn variant_and_rules_may_come_in_either_order() {
    let [variant, rules] = [
        "setoption name UCI_Variant value asakura",
        "setoption name Rules value cannon=janggi, princes=off",
    ];
    for commands in [format!("{variant};{rules};d"), format!("{rules};{variant};d")] {
        assert_eq!(
            starting_with(&script(&commands), "Rules"),
            ["Rules: asakura (princes=off,cannon=janggi)"]
        );
    }
    let lines = script(&format!(
        "{variant};position fen 3kr4/9/9/9/9/9/9/9/9/4K4[P] w;go depth 2 searchmoves P@e1"
    ));
    assert_eq!(best_moves(&lines), ["P@e1"]);
}

#[test]
fn a_level_with_a_seed_repeats_itself() {
    let play = |seed| {
        let lines = script(&format!(
            "setoption name Level value 1;setoption name Seed value {seed};go nodes 9999"
        ));
        best_moves(&lines)[0].to_owned()
    };
    assert_eq!(play(5), play(5));
    assert!((1..8).map(play).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn perft_is_finished_before_quit() {
    let lines = script("go perft 3;quit");
    assert_eq!((lines.len(), lines.last().unwrap().as_str()), (46, "Nodes searched: 79666"));
}

#[test]
fn answers_during_endless_work() {
    let mut gui = Gui::start();
    for (go, answer) in
        [("go infinite", "bestmove"), ("go depth 200", "bestmove"), ("go perft 15", "info string")]
    {
        assert_eq!(best_moves(&gui.ask(&format!("{go};isready"), "readyok")), [""; 0]);
        assert_eq!(starting_with(&gui.ask("stop;isready", "readyok"), answer).len(), 1);
    }
}

#[test]
fn holds_its_move_until_it_is_wanted() {
    let mut gui = Gui::start();
    for (go, release) in [
        ("infinite", "stop"),
        ("ponder wtime 99 btime 99", "ponderhit"),
        ("ponder depth 1", "stop"),
    ] {
        gui.ask(&format!("{STALEMATE};go {go}"), "info depth 0");
        assert_eq!(gui.ask("isready", "readyok"), ["readyok"]);
        assert_eq!(gui.ask(release, "bestmove"), ["bestmove (none)"]);
    }
    gui.ask("position startpos;go ponder wtime 50 btime 50", "info depth 6");
    assert_eq!(best_moves(&gui.ask("ponderhit", "bestmove")).len(), 1);
}

#[test]
fn every_go_gets_one_answer() {
    for ending in ["stop", "quit", ""] {
        let lines = script(&format!("go infinite;go ponder;go;go depth 1;go infinite;{ending}"));
        assert_eq!(best_moves(&lines).len(), 5, "{ending}");
    }
}

#[test]
fn fairy_stockfishs_names_for_janggi_set_its_switches() {
    let variant = |name| format!("setoption name UCI_Variant value {name}");
    let rules = |commands: String| starting_with(&script(&(commands + ";d")), "Rules").concat();
    let modern = variant("janggimodern");
    assert_eq!(rules(modern.clone()), "Rules: janggi (bikjang=off,repetition=kakao,limit=100)");
    assert_eq!(rules(variant("janggicasual")), "Rules: janggi (scoring=traditional,bikjang=off)");
    assert_eq!(rules(format!("{modern};{}", variant("janggi"))), "Rules: janggi");
    let limit = "setoption name Rules value limit=50";
    for commands in [format!("{modern};{limit}"), format!("{limit};{modern}")] {
        assert_eq!(rules(commands), "Rules: janggi (bikjang=off,repetition=kakao)");
    }
}

#[test]
fn endgame_tables_are_used_unless_switched_off_and_can_be_kept() {
    let ask = "position fen 3ak4/9/9/9/9/4N4/9/9/9/3K5 w; go depth 2";
    let says_mate = |lines: Vec<String>| lines.iter().any(|line| line.contains("score mate 15 "));
    assert!(says_mate(script(ask)));
    assert!(!says_mate(script(&format!("setoption name EndgameTables value false; {ask}"))));

    let folder = tempfile::tempdir().unwrap();
    let set_path = format!("setoption name EndgamePath value {}", folder.path().display());
    assert!(says_mate(script(&format!("{set_path}; {ask}"))));
    assert!(folder.path().join("KNvKA.wxf.table").is_file());
    assert!(script(&format!("{set_path}/missing"))[0].ends_with("missing is not a folder"));
}
