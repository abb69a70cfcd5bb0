//! Nothing in a file is ignored.

use chuhe_rules::defined::Definition;
use fastrand::Rng;

use crate::file;

/// Each case is the game to extend, the keys from line 4 on, and a part of the message.
const FAULTS: &[(&str, &str, &str)] = &[
    (
        "xiangqi",
        "rules.drop = true",
        "line 4: rules.drop: there is no such key; did you mean `drops`?",
    ),
    (
        "xiangqi",
        "\n[pieces.N]\ndrops = true",
        "line 6: pieces.N.drops: there is no such key; it belongs under [rules]",
    ),
    ("xiangqi", "rules.drops = 'yes'", "line 4: rules.drops: expected true or false"),
    ("xiangqi", "rules.facing = 'forbiden'", "did you mean `forbidden`?"),
    ("xiangqi", "title = “Mine”", "type \" in place of “"),
    ("xiangqi", "rules.drops ＝ true", "type = in place of ＝"),
    ("xiangqi", "rules.drops =\u{a0}true", "in place of U+00A0"),
    ("xiangqi", "[pieces.+P]", "type \"+P\" in place of +P"),
    (
        "xiangqi",
        "pieces.P.within = '*3-*9'",
        "for example zones.far = \"*3-*9\", pieces.P.within = \"far\"",
    ),
    (
        "chess",
        "pieces = { B = false, P.promotes-to = 'Q' }",
        "no material \"KB v K\"; set rules.dead = false",
    ),
    ("xiangqi", "rules = 3", "line 4: rules: expected a table"),
    ("xiangqi", "\nrules.drops = tru", "line 5: this is not TOML"),
    ("xiangqi", "board.files = 10", "board.files: expected a whole number from 1 to 9"),
    ("xiangqi", "board.ranks = 8", "line 3: zones.beyond, as inherited from xiangqi: "),
    (
        "xiangqi",
        "board.files = 5",
        "line 3: board.lines, as inherited from xiangqi: there is no point \"f2\"",
    ),
    ("xiangqi", "pieces.A.within = 'place'", "there is no zone \"place\"; did you mean `palace`?"),
    (
        "xiangqi",
        "zones.far = '*10'",
        "line 4: zones.far: there is no point \"*10\"; write zones.far with points of a0-i9",
    ),
    ("xiangqi", "pieces.E = false", "there is no inherited piece \"E\""),
    ("xiangqi", "pieces.e.moves = 'W'", "expected one capital letter"),
    ("xiangqi", "pieces.E.moves = 'W'", "pieces.E.name: the key is missing"),
    ("xiangqi", "pieces.N.moves = 'xN'", "\"xN\" is no move: there is no modifier 'x'"),
    ("xiangqi", "pieces.N.moves = 'ifW'", "give first moves by moves-in"),
    ("xiangqi", "pieces.N.moves = 'nW'", "n needs a single leap"),
    ("xiangqi", "pieces.N.moves = 'sfN'", "gives no moves; for example fsN"),
    ("xiangqi", "pieces.N.moves = 'Wf'", "it has no atom"),
    ("xiangqi", "pieces.N.moves = 'R12'", "its range is unclear"),
    ("xiangqi", "pieces.N.moves = 'pR1'", "\"pR1\" gives no moves"),
    ("xiangqi", "pieces.A.moves = 'FG'", "\"G\" gives no moves"),
    ("xiangqi", "pieces.N.line-moves = 'N'", "only W, F and their riders"),
    ("xiangqi", "pieces.P.drop-bans = ['doubled']", "it has no effect, as the game has no drops"),
    ("xiangqi", "pieces.P.promotion = 'forced'", "the piece has nothing to promote to"),
    ("xiangqi", "pieces.P.promotes-to = 'R'", "pieces.P.promotion-zone: the key is missing"),
    ("xiangqi", "pieces.K.reuse = true\nrules.drops = true", "one general a side"),
    ("xiangqi", "pieces.K.royal = false", "the start is impossible: Red has no royal piece"),
    (
        "xiangqi",
        "start = '4k4/9/9/9/9/9/9/9/9/4K4'",
        "line 4: start: the start is impossible: the generals face",
    ),
    ("xiangqi", "start = '3k5/9/9/9/9/9/9/9/9/A3K4'", "Red's advisor may not stand on a0"),
    ("xiangqi", "title = \"a\\u001b[2J\"", "expected one line of 1 to 40 characters"),
    (
        "xiangqi",
        "switches.x = { default = 'a', b.pieces.N.moves = 'X' }",
        "line 4: pieces.N.moves: \"X\" is no move",
    ),
    ("asakura", "pieces.P.moves-in.beyond = 'QN'", "the most is 768"),
    ("asakura", "pieces.K.drop-bans = 'check'", "the piece is never in hand"),
    ("chess", "pieces.P.promotion = 'optional'", "the most choices in a promotion"),
    ("chess", "pieces.K.moves = 'KD'", "castling would be one of the king's own moves"),
    ("shogi", "pieces.L = false", "there is no piece L to turn over"),
];

#[test]
fn faults_are_refused_with_a_line_and_a_suggestion() {
    for (game, keys, message) in FAULTS {
        let error =
            Definition::parse(&file(&format!("extends = '{game}'\n{keys}"))).expect_err(keys);
        assert!(error.to_string().contains(message), "{keys}: {error}");
    }
}

#[test]
fn the_head_of_a_file_is_checked() {
    let deep = format!("a = {}", "[".repeat(20_000));
    for (text, message) in [
        ("", "line 1: format: the key is missing; add format = 1"),
        ("format = 2\nfuture = 1", "in format 2, which this version cannot read"),
        ("format = 1\nextends = 'chess'", "name: the key is missing"),
        ("format = 1\nextends = 'chess'\nname = '../x'", "line 3: name: expected a name of"),
        ("format = 1\nname = 'a'\nextends = 'shougi'", "did you mean `shogi`?"),
        (&"#".repeat(40_000), "the most bytes in a file is 32768"),
        (&deep, "this is not TOML"),
    ] {
        let error = Definition::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = Rng::with_seed(1);
    let texts: Vec<_> =
        Definition::shipped_names().map(|name| Definition::shipped(name).unwrap().text()).collect();
    let mut refused = 0;
    for _ in 0..600 {
        let mut lines: Vec<String> =
            texts[rng.usize(..texts.len())].lines().map(str::to_owned).collect();
        let (one, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
        let mut letters: Vec<char> = lines[one].chars().chain([' ']).collect();
        let at = rng.usize(..letters.len());
        letters[at] = rng.choice("0129KPknf+~*-é".chars().collect::<Vec<_>>()).unwrap();
        lines[one] = match (rng.u8(..3), lines[one].split_once('='), lines[other].split_once('=')) {
            (0, ..) => String::new(),
            (1, Some((key, _)), Some((_, value))) => format!("{key}={value}"),
            _ => letters.into_iter().collect(),
        };
        if let Err(error) = Definition::check(&lines.join("\n")) {
            assert!((1..=lines.len()).contains(&error.line), "{error}");
            refused += 1;
        }
    }
    assert!(refused > 200);
}
