use super::{Gui, best_moves, replies_to, script, starting_with};

#[test]
fn each_mistake_draws_one_line_that_names_it() {
    let cases = [
        ("position fen 9/9/9/9/9/9/9/9/R8/3K5 w", "general"),
        ("position fen", "refused"),
        ("position", "startpos"),
        ("position startpos moves h2e2 b9d8", "move 2, b9d8, is illegal: the horse's leg"),
        ("position startpos moves h3h10", "Ranks"),
        ("banmoves 炮二平五", "炮二平五"),
        ("setoption name Hash value -1", "from 1 to"),
        ("setoption name Threads value 99999", "from 1 to"),
        ("setoption name Sixty Move Rule value true", "Sixty Move Rule"),
        ("setoption name UCI_Variant value banqi", "xiangqi, asakura"),
        ("setoption name Rules value limit=never", "limit"),
        ("setoption name EvalFile value no such.nnue", "no such.nnue"),
        ("setoption name Ponder value perhaps", "neither"),
        ("setoption", "no option"),
        ("xboard", "xboard"),
        (&"x ".repeat(200_000), "a line may have"),
    ];
    for (command, named) in cases {
        let lines = script(&format!("{command};isready"));
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(named),
            "{lines:?}"
        );
        assert_eq!(lines[1..], ["readyok"]);
    }
}

#[test]
fn after_a_refused_position_nothing_answers_for_the_board_before() {
    let too_long = format!("position startpos moves {}", "b0c2 b9c7 c2b0 c7b9 ".repeat(20_000));
    for refused in ["position startpos moves b2e2 a0a0", "fen 9/9 w", "position", &too_long] {
        let asks = "go depth 1;go perft 1;go infinite;stop;d;eval;flip";
        let lines = script(&format!("position startpos;{refused};{asks}"));
        assert_eq!(best_moves(&lines), ["(none)"; 3]);
        assert_eq!(lines.len(), 3 + starting_with(&lines, "info string error").len(), "{lines:?}");

        let lines = script(&format!("ucci;{refused};go depth 1;position startpos;go depth 1"));
        assert_eq!((starting_with(&lines, "nobestmove").len(), best_moves(&lines).len()), (1, 1));
    }
}

#[test]
fn unknown_words_are_skipped() {
    assert_eq!(script("joho isready;joho joho debug on"), ["readyok"]);
    let commands = "setoption joho name MultiPV value 2;joho position joho startpos moves h2e2";
    let lines = script(&format!("{commands};joho go depth 1;d"));
    assert_eq!(starting_with(&lines, "info depth 1").len(), 2, "{lines:?}");
    assert!(starting_with(&lines, "Fen")[0].contains(" b "));
}

#[test]
fn searchmoves_with_no_legal_move_gives_none() {
    for moves in ["a0a9", "e0e5 h2h2 depth 1", "horse"] {
        let lines = script(&format!("go depth 1 searchmoves {moves}"));
        assert_eq!(lines[1..], ["bestmove (none)"], "{moves}");
    }
}

#[test]
fn a_wrong_go_is_still_answered() {
    let mut gui = Gui::start();
    for go in ["go depth", "go depth deep", "go movetime NaN", "go perft 99", "go btime 1000"] {
        assert_eq!(best_moves(&gui.ask(go, "bestmove")).len(), 1, "{go}");
    }
}

#[test]
fn reads_commands_however_they_were_saved() {
    let text = "\u{feff}  position\tstartpos  moves h2e2 \r\n\r\ngo perft 1\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf16] {
        assert_eq!(replies_to(bytes).last().unwrap(), "Nodes searched: 45");
    }
}

#[test]
fn survives_random_commands() {
    let starts: Vec<_> = "go|go|position|position fen|position startpos moves|setoption name|setoption|banmoves|probe|stop|ponderhit|ucinewgame|uci|ucci|flip|eval|d".split('|').collect();
    let words: Vec<_> = "depth nodes mate movetime wtime btime time increment movestogo ponder infinite draw searchmoves moves value MultiPV Level Ranks Rules UCI_Variant asakura 1-10 0 1 3 -7 4294967296 1e99 h2e2 h9g7 P@e5 a10a0 w b 3k5/9/9/9/9/9/9/9/R8/4K4 將 \u{0}".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut gui = Gui::start();
    for _ in 0..1500 {
        let mut line = (*random.choice(&starts).unwrap()).to_owned();
        for _ in 0..random.usize(..5) {
            line = format!("{line} {}", random.choice(&words).unwrap());
        }
        gui.ask(&format!("{line};stop;isready"), "readyok");
    }
    let noise = std::iter::repeat_with(|| random.u8(..)).take(20_000).chain(*b"\nisready");
    assert_eq!(replies_to(noise.collect()).last().unwrap(), "readyok");
}
