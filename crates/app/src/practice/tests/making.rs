use super::*;

fn book() -> String {
    format!("{LADDER}\n\n{FREE_CHARIOT}\n")
}

#[test]
fn a_folder_gives_its_problems_and_says_what_it_left_out() {
    let app = App::new();
    let files = [
        ("Book/1.pgn", LADDER),
        ("Book/Loose chariot.pgn", FREE_CHARIOT),
        ("Book/Ladder again.pgn", LADDER),
        ("Book/game.pgn", "1. h2e2 h9g7 1-0"),
        (
            "Book/odds.pgn",
            r#"[FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/1C5C1/9/RN2K2NR w"] 1. h2e2 1-0"#,
        ),
        ("Book/torn.pgn", r#"[FEN "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"] 1. a1b2 1-0"#),
        ("Book/later.pgn", r#"[SetFormat "2"] [FEN "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"] 1. a1a2 1-0"#),
    ];
    let files = files.map(|(name, text)| (name, text.as_bytes()));
    let made = app.upload("POST /practice/sets/files?name=Book", &files);
    assert_eq!(
        made["counts"],
        json!({ "problems": 2, "unsuited": 2, "repeated": 1, "damaged": 1, "newer": 1 })
    );
    let titles: Vec<_> = app.posed(&made).iter().map(|posed| posed["title"].clone()).collect();
    assert_eq!(titles, ["Ladder", "Loose chariot"]);

    assert_eq!(app.upload("POST /practice/sets/files?name=Book", &files)["set"], made["set"]);
    assert_eq!(app.make("", "1. h2e2 h9g7 1-0")["set"], Value::Null);
    assert_eq!(app.get("/practice/sets")["sets"].as_array().unwrap().len(), 1);
}

#[test]
fn a_search_gives_its_problems_in_the_order_of_import() {
    let app = App::new();
    app.upload("POST /library/import", &[("book.pgn", book().as_bytes())]);
    let made = app.call("POST /practice/sets/search?variant=xiangqi", json!({ "name": "Found" }));
    let posed = app.posed(&made);
    assert_eq!([&posed[0]["title"], &posed[0]["setName"]], ["Ladder", "Found"]);
    assert_eq!((&posed[0]["next"], &posed[1]["next"]), (&posed[1]["id"], &Value::Null));
}

#[test]
fn a_set_travels_as_a_file_without_its_progress() {
    let (coach, pupil) = (App::new(), App::new());
    let made = coach.make(
        "name=%22Week%22+1%0A%5Bb%5D&kind=repertoire&side=black",
        "1. h2e2 h9g7 (1... h7e7) *",
    );
    coach.note(&coach.posed(&made)[0], "clean");
    let file = |query| {
        let route = format!("GET /practice/sets/{}/file?{query}", made["set"]);
        String::from_utf8(coach.bytes(&route, Vec::new())).unwrap()
    };
    let taken = pupil.make("name=other", &file(""));
    assert_eq!(
        pupil.get("/practice/sets")["sets"],
        json!([{ "id": 1, "name": "\"Week\" 1 [b]", "kind": "repertoire", "total": 2, "solved": 0, "due": 0 }])
    );
    assert_eq!(pupil.play(&pupil.posed(&taken)[0], "h2e2 h7e7")["judgement"], "other-line");
    assert_eq!(coach.make("", &file(""))["set"], made["set"]);
    assert_eq!(pupil.posed(&pupil.make("", &file("from=2")))[0]["setName"], "\"Week\" 1 [b] (2)");
    assert!(file("from=3").contains("not-found"));
}

#[test]
fn sets_and_progress_are_in_the_backup() {
    let (old, new) = (App::new(), App::new());
    let posed = old.posed(&old.make("name=Book", &book()));
    old.note(&posed[0], "clean");
    assert_eq!(old.note(&posed[1], "missed")["dueIn"], 60);
    let backup = old.bytes("POST /backup", b"{}".into());
    for (problems, solved) in [(2, 1), (0, 0)] {
        let counts = &new.send("POST /restore", backup.clone())["counts"];
        assert_eq!([&counts["problems"], &counts["solved"]], [problems, solved]);
    }
    assert_eq!(new.get("/practice/sets"), old.get("/practice/sets"));
    assert!(new.get("/practice/sets/1")["problems"][1]["dueIn"].is_number());
}

#[test]
fn too_many_problems_are_refused_and_nothing_is_kept() {
    let numbered = |number| format!("4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - 0 {number}\n");
    let app = App::new();
    let made = app.make("", &(1..=5001).map(numbered).collect::<String>());
    assert_eq!(made["error"]["detail"], json!({ "limit": ["set-problems", 5000] }));
    assert_eq!(app.get("/practice/sets")["sets"], json!([]));
}

#[test]
fn whatever_a_damaged_file_gives_can_be_posed() {
    let (app, mut random) = (App::new(), fastrand::Rng::with_seed(1));
    let made = app.make("", &book());
    let file = app.bytes(&format!("GET /practice/sets/{}/file", made["set"]), Vec::new());
    for round in 0..90 {
        let mut bytes = file.clone();
        for _ in 0..3 {
            let place = random.usize(..bytes.len());
            bytes[place] = file[random.usize(..file.len())];
        }
        let kind = ["problems", "repertoire", "mistakes"][round % 3];
        let made = app.upload(&format!("POST /practice/sets/files?kind={kind}"), &[("a", &bytes)]);
        assert_eq!(made["error"], Value::Null);
        for posed in if made["set"].is_number() { app.posed(&made) } else { Vec::new() } {
            assert!(posed["legal"][0].is_string(), "{posed}");
        }
    }
}

#[test]
fn a_search_for_a_player_gives_that_players_mistakes() {
    let app = App::new();
    let game = reviewed(&format!(r#"[Red "Lan"] [Black "Minh"] {BOTH_BLUNDER}"#));
    app.upload("POST /library/import", &[("game.pgn", game.as_bytes())]);
    let mistakes = |filter: &str| {
        let route = format!("POST /practice/sets/search?{filter}");
        let posed = app.posed(&app.call(&route, json!({ "kind": "mistakes" })));
        posed.iter().map(|posed| posed["mistake"]["move"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(mistakes("player=minh"), ["a5a6"]);
    assert_eq!(mistakes(""), ["a5a6", "a0a1"]);
}

#[test]
fn problems_taken_up_one_at_a_time_share_a_set() {
    let app = App::new();
    let made = [LADDER, FREE_CHARIOT, LADDER].map(|text| app.make("kind=singles", text));
    assert_eq!(made.each_ref().map(|made| &made["set"]), [1, 1, 1]);
    assert_eq!(made.each_ref().map(|made| &made["first"]), [1, 2, 1]);
}

#[test]
fn only_a_set_up_position_with_moves_has_a_solution_to_hide() {
    let app = App::new();
    let is_problem =
        |text: &str| app.send("POST /records/read", text.into())["record"]["problem"].clone();
    let texts = [LADDER, "1. h2e2 h9g7 1-0", "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"];
    assert_eq!(texts.map(is_problem), [true, false, false]);
}

#[test]
fn a_coach_may_state_the_solver_or_the_goal_alone() {
    let app = App::new();
    let task = |tags: &str| {
        let posed = app.problem(&format!("{tags} {LADDER}"));
        format!("{} {}", text(&posed["solver"]), text(&posed["goal"]))
    };
    let tags = [r#"[Goal "Draw"]"#, r#"[Solver "Black"]"#, r#"[Solver "red"]"#, r#"[Goal "?"]"#];
    assert_eq!(tags.map(task), ["red draw", "black best", "red win", "red win"]);
}
