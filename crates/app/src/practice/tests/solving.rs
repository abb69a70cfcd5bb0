use super::*;

/// The judgement and the reply.
fn gist(turn: &Value) -> (&str, &str) {
    (text(&turn["judgement"]), text(&turn["reply"]["move"]))
}

#[test]
fn the_record_defends_along_its_line_and_gives_no_move_away() {
    let app = App::new();
    let ladder = app.problem(LADDER);
    assert_eq!([&ladder["title"], &ladder["goal"], &ladder["solver"]], ["Ladder", "win", "red"]);
    assert!(!ladder.to_string().contains("e9f9"));
    assert_eq!(gist(&app.play(&ladder, "a1a8")), ("right", "e9f9"));
    assert_eq!(gist(&app.play(&ladder, "a1a8 e9f9 b0b9")), ("solved", ""));
    assert_eq!(app.solution(&ladder, "a1a8 e9f9"), ["b0b9"]);
    assert_eq!(app.play(&ladder, "a1b2")["code"], "illegal-move");
    assert_eq!(app.play(&ladder, "a1a8 e9f9")["code"], "not-your-turn");
}

#[test]
fn another_win_is_accepted_and_played_out_against_the_engine() {
    let app = App::new();
    let ladder = app.problem(LADDER);
    let turn = app.play(&ladder, "b0b8");
    assert_eq!((gist(&turn), &turn["isAlternative"]), (("right", "e9f9"), &json!(true)));
    // As many moves as the record has, but no mate yet.
    assert_eq!(gist(&app.play(&ladder, "b0b8 e9f9 a1a2")).0, "right");
    assert_eq!(gist(&app.play(&ladder, "b0b8 e9f9 a1a9")), ("solved", ""));
}

#[test]
fn a_move_that_throws_the_win_away_is_refuted() {
    let app = App::new();
    let problem = app.problem(FREE_CHARIOT);
    assert_eq!(gist(&app.play(&problem, "a0a1")), ("wrong", "a5a1"));
}

#[test]
fn in_a_draw_the_weaker_side_holds_with_any_sound_move() {
    let app = App::new();
    let problem = app.problem(
        r#"[FEN "3k5/4a4/5a3/1r7/9/8P/9/9/4A4/R3KA3 w"] 1. a0a1 b6e6 2. a1a2 e6e5 1/2-1/2"#,
    );
    assert_eq!([&problem["goal"], &problem["solver"]], ["draw", "black"]);
    assert_eq!(problem["lead"]["move"], "a0a1");
    assert_eq!(gist(&app.play(&problem, "a0a1 b6a6")), ("wrong", "a1a6"));
    assert_eq!(gist(&app.play(&problem, "a0a1 b6d6")).0, "right");
    assert_eq!(gist(&app.play(&problem, "a0a1 b6e6 a1a2 e6e5")).0, "solved");
}

#[test]
fn a_bare_position_of_any_game_is_solved_by_the_hints() {
    for (variant, fen) in [
        // Without the soldier, a stalemate would win as soon.
        ("xiangqi", "4k4/9/9/8p/9/9/9/9/R8/1R1K5 w"),
        ("janggi", "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"),
        ("asakura", "k1ba1r3/4a2Cn/n5pp1/p3p4/1P4r1p/n3P4/8P/2KC1A1RP/3B4R/1c1B5[CBAnp] w"),
    ] {
        let app = App::new();
        let problem = app.posed(&app.make(&format!("variant={variant}"), fen)).remove(0);
        assert_eq!([&problem["variant"], &problem["goal"]], [variant, "best"]);
        let mut line = String::new();
        let end = (0..5).find_map(|_| {
            line += &format!(" {}", app.solution(&problem, &line)[0]);
            let turn = app.play(&problem, &line);
            line += &format!(" {}", gist(&turn).1);
            (turn["judgement"] != "right").then_some(turn)
        });
        let end = end.unwrap();
        assert_eq!(gist(&end), ("solved", ""), "{variant}: {line}");
        assert_eq!(end["played"]["board"]["check"], true, "{variant}: {line}");
    }
}

#[test]
fn a_repertoire_takes_only_its_own_moves() {
    let app = App::new();
    let study = "1. h2e2 (1. c3c4 b7c7 2. h2e2) (1. a3a4? h7e7) 1... h9g7 (1... h7e7 2. h0g2 h9g7) \
                 (1... a6a5) 2. h0g2 *";
    let lines = |side| app.posed(&app.make(&format!("kind=repertoire&side={side}"), study));
    let red = lines("red");
    let moves: Vec<_> = red.iter().map(|line| app.solution(line, "").join(" ")).collect();
    assert_eq!(moves, ["h2e2 h9g7 h0g2", "h2e2 h7e7 h0g2", "c3c4 b7c7 h2e2"]);
    assert_eq!(gist(&app.play(&red[1], "h2e2")), ("right", "h7e7"));
    assert_eq!(gist(&app.play(&red[1], "c3c4")).0, "other-line");
    assert_eq!(gist(&app.play(&red[1], "a3a4")).0, "wrong");
    assert_eq!(gist(&app.play(&red[1], "h2e2 h7e7 h0g2")).0, "solved");

    let leads: Vec<_> = lines("black").iter().map(|line| line["lead"]["move"].clone()).collect();
    assert_eq!(leads, ["h2e2", "h2e2", "h2e2", "c3c4", "a3a4"]);
}

#[test]
fn the_mistakes_of_reviews_gather_in_one_set() {
    let app = App::new();
    let game = reviewed(BOTH_BLUNDER);
    let add = |side| app.make(&format!("kind=mistakes&side={side}"), &game);
    let (red, again, black) = (add("red"), add("red"), add("black"));
    assert_eq!([&red, &again, &black].map(|made| made["counts"]["problems"].clone()), [1, 0, 1]);
    let posed = app.posed(&red);
    assert_eq!([&posed[0]["mistake"]["move"], &posed[1]["mistake"]["move"]], ["a0a1", "a5a6"]);
    assert_eq!(gist(&app.play(&posed[0], "a0a1")).0, "wrong");
    assert_eq!(gist(&app.play(&posed[0], "a0a2")), ("wrong", "a5a2"));
    assert_eq!(gist(&app.play(&posed[0], "a0a5")).0, "solved");
}

#[test]
fn the_engine_owns_up_when_it_finds_no_solution() {
    let app = App::new();
    let author = |fen| {
        let route = format!("POST /practice/problems/{}/solution", app.problem(fen)["id"]);
        app.call(&route, json!({}))["author"].clone()
    };
    let fens = ["4k4/9/9/9/9/9/9/9/R8/1R1K5 w", "4k4/9/9/9/9/9/9/9/R8/1R1K5 b", LADDER];
    assert_eq!(fens.map(author), ["engine", "guess", "record"]);
}

#[test]
fn a_win_that_the_engine_cannot_see_is_left_to_the_solver_to_prove() {
    let app = App::new();
    let problem = app.problem(
        r#"[FEN "r1bakab1r/9/1cn3nc1/p1p1p1p1p/9/9/P1P1P1P1P/1CN3NC1/9/R1BAKAB1R w"] 1. c3c4 1-0"#,
    );
    let turn = app.play(&problem, "g3g4");
    assert_eq!(turn["judgement"], "unproved");
    assert!(turn["reply"].is_object() && turn["legal"][0].is_string());
}

#[test]
fn who_holds_a_draw_depends_on_who_is_attacking() {
    let app = App::new();
    let solver = |text: &str| app.problem(&format!("{text} 1/2-1/2"))["solver"].clone();
    assert_eq!(solver(r#"[FEN "4k4/9/2n1b4/9/2b6/9/9/9/9/1R1K5 w"] 1. b0b9 e9e8"#), "black");
    assert_eq!(solver(r#"[FEN "4k4/9/9/9/9/9/9/9/4p4/1R1K5 w"] 1. b0b9 e9e8"#), "red");
}

#[test]
fn material_alone_does_not_prove_that_an_ending_is_won() {
    let app = App::new();
    let problem = app.problem(r#"[FEN "3ak4/4a4/4b4/9/2b6/9/9/9/9/R3K4 w"] 1. a0a1 1-0"#);
    assert_eq!(gist(&app.play(&problem, "a0b0")).0, "wrong");
}
