//! Games from files.

use chuhe_diagram::{Animation, Art, Brush, Coordinates, Diagram, Ink, Pieces, Style};
use chuhe_rules::defined::Definition;
use chuhe_rules::{Position, RuleSet, Side};

use crate::{pixels, small};

fn shipped(name: &str) -> RuleSet {
    RuleSet::Defined(Definition::shipped(name).unwrap())
}

fn file(keys: &str) -> &'static Definition {
    Definition::parse(&format!("format = 1\nname = 'mine'\n{keys}")).unwrap()
}

fn start_of(game: &'static Definition) -> Diagram {
    Diagram::new(&RuleSet::Defined(game).start())
}

#[test]
fn a_page_finds_every_part_and_no_shipped_symbol_needs_a_font() {
    let sprites = [include_str!("../../art/sprite.svg"), include_str!("../../art/games.svg")];
    for name in Definition::shipped_names() {
        let game = Definition::shipped(name).unwrap();
        let art = Art::of(game);
        let all = sprites.concat() + &art.svg;
        let mut ids: Vec<_> =
            art.svg.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        ids.sort_unstable();
        ids.dedup();
        for id in ids {
            assert_eq!(all.matches(&format!(" id=\"{id}\"")).count(), 1, "{id} of {name}");
        }
        assert!(!art.svg.contains("<text"), "{name}");
        let style = small().pieces(Pieces::Pictures).ink(Ink::Blue).orientation(Side::Black);
        assert_eq!(pixels(&start_of(game), &style.coordinates(Coordinates::Korean)).width(), 190);
    }
}

#[test]
fn the_look_follows_from_the_file() {
    for (keys, part) in [
        ("extends = 'minixiangqi'", "#xiangqi-disc-red\""),
        ("extends = 'asakura'", "#xiangqi-disc-red-royal"),
        ("extends = 'janggi'", "#janggi-disc-red"),
        ("extends = 'minishogi'", "#wedge-disc-red"),
        ("extends = 'minishogi'\nboard.style = 'points'", "#xiangqi-disc-red"),
        ("extends = 'chess'", "#figure-9812"),
        ("extends = 'chess'\npieces.Q.symbol = 'A'", "#token"),
    ] {
        assert!(start_of(file(keys)).svg(&small()).contains(part), "{keys}");
    }
}

#[test]
fn a_promoted_wedge_is_red_and_the_far_side_points_down() {
    let svg = |fen| Diagram::new(&shipped("minishogi").parse_fen(fen).unwrap()).svg(&small());
    let (plain, promoted) = (svg("4k/5/2S2/5/K4 w"), svg("4k/5/2+S2/5/K4 w"));
    assert!(!plain.contains("#b5281a") && promoted.contains("#b5281a"));
    assert!(plain.contains(r#"<g transform="translate(475 75)"><g transform="rotate(180)">"#));
    assert!(plain.contains(r#"<g transform="translate(75 475)"><use"#));
}

#[test]
fn symbols_stay_text_and_an_odd_board_stays_small() {
    let game = file(
        "start = 'k/1/1/1/1/1/1/1/1/K'\nboard = { files = 1, ranks = 10, style = 'points', river = true }\n\
         pieces.K = { name = 'k', moves = 'vW', royal = true, symbol = ['<a>', '\"><script>'] }",
    );
    let svg = start_of(game).svg(&small());
    assert!(svg.contains("&#60;&#97;&#62;") && !svg.contains("<a>") && !svg.contains("script"));
    assert_eq!(pixels(&start_of(game), &small()).height(), 285);
}

#[test]
fn drawings_use_the_games_own_coordinates() {
    let plain = Diagram::new(&shipped("xiangqihouse").start());
    let drawn = plain.clone().drawings_in("[%csl Ra10,Ga0] [%cal Gh3h10,BN@e5]");
    let marked = (plain.clone().mark("a9".parse().unwrap(), Brush::Red))
        .arrow("h2h9".parse().unwrap(), Brush::Green)
        .arrow("N@e4".parse().unwrap(), Brush::Blue);
    assert!(drawn.svg(&small()) == marked.svg(&small()));
    assert!(drawn.svg(&small()) != plain.svg(&small()));
}

#[test]
fn a_gif_has_the_boards_shape() {
    let start = shipped("chess").start();
    let animation = Animation::new(&start, &[start.read_move("e2e4").unwrap()]).unwrap();
    let mut file = Vec::new();
    animation.write_gif(&Style::default().width(85).unwrap(), &mut file, |_| {}).unwrap();
    assert_eq!(file[6..10], [85, 0, 85, 0]);
}
