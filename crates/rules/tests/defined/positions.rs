//! FENs, the text of moves, refusals and set-ups.

use chuhe_rules::defined::Definition;
use chuhe_rules::{Point, Position, RuleSet, Setup, Variant};

use crate::{defined, file, shipped};

#[test]
fn reads_the_dialects_of_fen() {
    for (game, given, written) in [
        ("minishogi", "rbsgk/4p/5/P4/KGSBR[-] w 3 7", "rbsgk/4p/5/P4/KGSBR[] w - - 3 7"),
        ("minishogi", "4k/5/5/5/K4[pPR] b", "4k/5/5/5/K4[RPp] b - - 0 1"),
        ("crazyhouse", "4k3/1Q~6/8/8/8/8/8/K7/Np b - - 0 1", "4k3/1Q~6/8/8/8/8/8/K7[Np] b - - 0 1"),
        ("chess", "4k3/8/8/8/3pP3/8/8/R3K3 b Q e3 0 9", "4k3/8/8/8/3pP3/8/8/R3K3 b Q e3 0 9"),
        ("chess", "4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
    ] {
        assert_eq!(shipped(game).parse_fen(given).unwrap().fen(), written);
    }
}

#[test]
fn refuses_fens_in_the_games_own_words() {
    let queens = "k7/8/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/K7 w";
    for (game, fen, message) in [
        ("chess", "8/8 w", "needs 8 rows"),
        ("chess", "k8/8/8/8/8/8/8/K7 w", "covers 9 points instead of 8"),
        ("chess", "k6c/8/8/8/8/8/8/K7 w", "\"c\", which is none of the pieces B K N P Q R"),
        ("chess", "k7/8/8/8/8/8/8/8 w", "White has no royal piece"),
        ("chess", "k7/8/8/8/8/8/8/K6P w", "White's pawn may not stand on h1"),
        ("chess", "k7/8/8/8/8/8/8/K7 w q", "castling q"),
        ("chess", "k7/8/8/8/8/8/8/K7 w - e6", "no piece has just passed e6"),
        ("chess", "k7/8/8/8/8/8/8/R6K w", "Black is in check"),
        ("chess", "k7/8/8/8/8/8/8/K7[Q] w", "White's queen can never be in hand"),
        ("chess", queens, "the most is 768"),
        ("asakura-shogi", "k8/9/9/9/9/9/9/9/K8[E] w", "drunk elephant can never be in hand"),
        ("minixiangqi", "3k3/7/7/7/7/7/3K3 w", "generals face"),
    ] {
        let error = shipped(game).parse_fen(fen).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn says_why_a_move_is_refused() {
    let (chess, shogi) = ("r3k3/7P/8/8/5r2/8/P7/R3K2R w K", "8k/9/P6+R1/9/9/9/9/9/K8[PN] w");
    for (game, fen, mv, message) in [
        ("chess", chess, "e1g1", "you cannot castle out of check or through it"),
        ("chess", chess, "e1c1", "you can no longer castle that way"),
        ("chess", chess, "e1f2", "you would be in check from the rook on f4"),
        ("chess", chess, "a1a5", "the rook's way is blocked on a2"),
        ("chess", chess, "a2b3", "the pawn goes that way only to capture"),
        ("chess", chess, "a8a7", "the piece on a8 is not yours: it is White's turn"),
        ("chess", chess, "h7h8", "expected h7h8q or h7h8r or h7h8b or h7h8n"),
        ("chess", chess, "a2a3q", "nothing promotes by that move"),
        ("chess", chess, "a0a1", "expected two points of a1-h8"),
        ("chess", chess, "Q@e4", "chess has no such drop"),
        ("shogi", shogi, "P@i8", "the pawn cannot be dropped with mate"),
        ("shogi", shogi, "P@a5", "another pawn of yours is on that file"),
        ("shogi", shogi, "N@c8", "the knight cannot be dropped on c8"),
        ("shogi", shogi, "G@c5", "you have no gold in hand"),
        (
            "shogi",
            "8k/P8/9/9/9/9/9/9/K8 w",
            "a8a9",
            "the pawn must promote, or it could never move again",
        ),
        ("minixiangqi", "2k4/7/7/7/7/7/3K3 w", "d1c1", "the generals would face each other"),
    ] {
        let position = shipped(game).parse_fen(fen).unwrap();
        let read = position.read_move(mv).map_err(|why| why.to_string());
        let error =
            read.and_then(|mv| position.check_move(mv).map_err(|why| why.to_string())).unwrap_err();
        assert!(error.ends_with(message), "{mv}: {error}");
    }
}

#[test]
fn directions_choose_leaps() {
    for (moves, targets) in [
        ("fN", "c6 e6"),
        ("ffN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("fhN", "b5 f5 c6 e6"),
        ("lN", "b3 b5"),
        ("lfN", "c6"),
        ("flN", "b5"),
        ("vN", "c2 e2 c6 e6"),
        ("hrN", "c2 f3 b5 e6"),
        ("flF", "c5"),
        ("rF", "e3 e5"),
        ("fK", "c5 d5 e5"),
        ("blW", "d3 c4"),
        ("fR2", "d5 d6"),
        ("fDD", "d6 d8"),
    ] {
        let rules = defined(&format!("extends = 'chess'\npieces.N.moves = '{moves}'"));
        let position = rules.parse_fen("7k/8/8/8/3N4/8/8/K7 w").unwrap();
        let RuleSet::Defined(definition) = rules else { unreachable!() };
        let reach = position.reach(Point::at(3, 3).unwrap()).into_iter();
        assert_eq!(
            reach.map(|to| definition.layout().name_of(to)).collect::<Vec<_>>().join(" "),
            targets,
            "{moves}"
        );
    }
}

#[test]
fn a_set_up_keeps_what_roles_cannot_say() {
    let (rules, fen) = (shipped("crazyhouse"), "r3k3/1Q~6/8/8/8/8/8/4K2R[Nb] b Kq - 2 9");
    let setup = rules.parse_fen(fen).unwrap().setup();
    let fen_of = |setup: &Setup| rules.position(setup).unwrap().fen();
    assert_eq!((fen_of(&setup), setup.to_string()), (fen.to_owned(), fen.to_owned()));
    assert_eq!(fen_of(&setup.mirrored()), "3k3r/6Q~1/8/8/8/8/8/R2K4[Nb] b - - 2 9");
    assert_eq!(fen_of(&setup.with_sides_swapped()), "4k2r/8/8/8/8/8/1q~6/R3K3[Bn] w Qk - 2 9");
    assert!(rules.position(&Setup::default()).is_err());
    assert!(shipped("xiangqi").position(&Setup::default()).is_ok());
    assert!(rules.is_start(&rules.start().setup()));
}

#[test]
fn values_follow_from_moves() {
    let rising = |game: &str, letters: &[&str]| {
        let kinds = Definition::shipped(game).unwrap().kinds();
        let values: Vec<_> = letters
            .iter()
            .map(|&letters| kinds.iter().find(|kind| kind.letters() == letters).unwrap().value())
            .collect();
        assert!(values.is_sorted(), "{game}: {values:?}");
    };
    rising("chess", &["P", "N", "R", "Q"]);
    rising("shogi", &["P", "N", "S", "G", "B", "R", "+R"]);
    rising("manchu", &["A", "N", "C", "R", "M"]);
}

#[test]
fn a_definition_is_known_by_its_keys() {
    let read = |keys: &str| Definition::parse(&file(keys)).unwrap();
    let one = read("extends = 'chess'\nrules.limit = 30\ntitle = 'T'");
    let same = read("\u{20}title = \"T\" # c\r\nextends = 'chess'\r\n[rules]\r\nlimit = 30");
    let other = read("extends = 'chess'\nrules.limit = 31\ntitle = 'T'");
    assert!(one.fingerprint() == same.fingerprint() && one.fingerprint() != other.fingerprint());
    assert_eq!(Definition::parse(one.text()), Ok(one));
    assert!(Definition::parse(&format!("\u{feff}{}", one.text())).is_ok());
}

#[test]
fn switches_are_set_and_named() {
    let rules = shipped("asakura-shogi");
    let changed = rules.with_switches("elephant-drops=on").unwrap();
    assert_eq!(changed.to_string(), "asakura-shogi (elephant-drops=on)");
    assert_eq!(changed.with_switches("elephant-drops=off"), Ok(rules));
    let error = shipped("chess").with_switches("limit=3").unwrap_err();
    assert_eq!(error.to_string(), "chess has no rule switch \"limit\"; it has none");
}

/// Code that keeps only a variant and its switches must not get some other game back.
#[test]
fn a_variant_alone_does_not_name_a_file() {
    let variant = shipped("chess").variant();
    assert!(RuleSet::parse(variant, "").is_err() && variant.name().parse::<Variant>().is_err());
    assert!(serde_json::from_str::<Variant>(&serde_json::to_string(&variant).unwrap()).is_err());
}
