use chuhe_diagram::{Brush, Coordinates, Diagram, Ink, Pieces, Style};
use chuhe_rules::{Position, RuleSet, Side, Variant};
use resvg::tiny_skia::Pixmap;

use crate::{asakura, moves, pixels, small, xiangqi};

const BARE: &str = "3k5/9/9/9/9/9/9/9/9/4K4";

/// The box round the pixels that differ, as left, top, right and bottom.
fn difference(a: &Pixmap, b: &Pixmap) -> [u32; 4] {
    let places = (0..a.height()).flat_map(|y| (0..a.width()).map(move |x| (x, y)));
    let (xs, ys): (Vec<u32>, Vec<u32>) =
        places.filter(|&(x, y)| a.pixel(x, y) != b.pixel(x, y)).unzip();
    [xs.iter().min(), ys.iter().min(), xs.iter().max(), ys.iter().max()].map(|edge| *edge.unwrap())
}

/// The column and row, from the upper left, of the only point round which two boards differ.
fn changed_point(a: &Diagram, b: &Diagram, style: &Style) -> (u32, u32) {
    let [left, top, right, bottom] = difference(&pixels(a, style), &pixels(b, style));
    assert!(right - left < 32 && bottom - top < 32, "more than one point changed");
    (((left + right) / 2 - 5) / 20, ((top + bottom) / 2 - 5) / 20)
}

fn uses(diagram: &Diagram, id: &str) -> usize {
    diagram.svg(&Style::default()).matches(&format!("href=\"#{id}\"")).count()
}

#[test]
fn blacks_view_is_turned_and_not_mirrored() {
    let bare = Diagram::new(&xiangqi(BARE));
    let with_cannon = Diagram::new(&xiangqi("3k5/9/9/9/9/9/9/1C7/9/4K4"));
    assert_eq!(changed_point(&bare, &with_cannon, &small()), (1, 7));
    assert_eq!(changed_point(&bare, &with_cannon, &small().orientation(Side::Black)), (7, 2));
}

#[test]
fn arrows_and_marks_lie_on_their_points() {
    let bare = Diagram::new(&xiangqi(BARE));
    let marked = bare.clone().mark("c6".parse().unwrap(), Brush::Blue);
    assert_eq!(changed_point(&bare, &marked, &small()), (2, 3));

    let arrow = bare.clone().arrow(moves("b2g2")[0], Brush::Red);
    let [left, top, right, bottom] =
        difference(&pixels(&bare, &small()), &pixels(&arrow, &small()));
    assert!((35..45).contains(&left) && (130..135).contains(&right), "from {left} to {right}");
    assert!(top >= 150 && bottom <= 160);
    assert_eq!(
        bare.arrow(moves("b2g2")[0], Brush::Blue).arrow(moves("b2g2")[0], Brush::Red).svg(&small()),
        arrow.svg(&small())
    );
}

#[test]
fn a_drop_arrow_is_a_piece_of_the_side_to_move() {
    let position = asakura("", &format!("{BARE}[n] b"));
    let bare = Diagram::new(&position);
    let arrow = bare.clone().arrow(moves("N@e5")[0], Brush::Green);
    let horse = "xiangqi-characters-black-horse";
    assert_eq!(uses(&arrow, horse), uses(&bare, horse) + 1);
}

#[test]
fn only_a_royal_in_check_glows() {
    let position = xiangqi("3k5/9/9/9/9/9/9/9/3R5/4K4 b");
    let unchecked = Diagram::from_setup(position.rule_set(), &position.setup());
    assert_eq!(changed_point(&unchecked, &Diagram::new(&position), &small()), (3, 0));
    assert_eq!(uses(&Diagram::new(&xiangqi(BARE)), "check"), 0);
}

#[test]
fn asakura_follows_its_switches() {
    let fen = "3k5/9/9/2B6/9/9/2B6/9/9/4K4";
    let [usual, no_princes, palace, no_drops] = ["", "princes=off", "general=palace", "drops=off"]
        .map(|rules| Diagram::new(&asakura(rules, fen)));
    assert_eq!(uses(&usual, "xiangqi-disc-red-royal"), 2);
    assert_eq!(uses(&usual, "xiangqi-characters-red-prince"), 1);
    assert_eq!(uses(&no_princes, "xiangqi-disc-red-royal"), 1);
    assert_eq!((uses(&usual, "palaces"), uses(&palace, "palaces")), (0, 1));
    assert_eq!(pixels(&usual, &small()).height(), 258);
    assert_eq!(pixels(&no_drops, &small()).height(), 210);
}

#[test]
fn each_hand_lies_at_its_owners_end_and_shows_counts() {
    let picture = |hands: &str, orientation| {
        let diagram = Diagram::new(&asakura("", &format!("{BARE}[{hands}]")));
        pixels(&diagram, &small().orientation(orientation))
    };
    assert!(difference(&picture("", Side::Red), &picture("P", Side::Red))[1] > 234);
    assert!(difference(&picture("", Side::Red), &picture("p", Side::Red))[3] < 24);
    assert!(difference(&picture("", Side::Black), &picture("P", Side::Black))[3] < 24);
    assert!(picture("PP", Side::Red) != picture("PPP", Side::Red));
}

#[test]
fn every_style_draws_every_piece_without_a_font() {
    let everything = "rnbakcp2/B8/9/9/9/9/9/9/b8/RNBAKCP2[RRCNBAPPPPPPPPPPrcnbap]".parse().unwrap();
    let mut seen = Vec::new();
    for &variant in Variant::ALL {
        let diagram = Diagram::from_setup(RuleSet::new(variant), &everything);
        for pieces in Pieces::NAMES {
            for coordinates in Coordinates::NAMES {
                let style = small().pieces(pieces.parse().unwrap());
                let svg = diagram.svg(&style.coordinates(coordinates.parse().unwrap()));
                assert!(svg.is_ascii() && !svg.contains("<text") && !svg.contains("font"));
                resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default())
                    .unwrap();
                assert!(!seen.contains(&svg), "{variant} {pieces} {coordinates}");
                seen.push(svg);
            }
        }
    }
}

#[test]
fn bad_styles_are_refused_with_the_range_or_the_choices() {
    let refusal = Style::default().width(4097).unwrap_err();
    assert_eq!(refusal.to_string(), "the width must be from 64 to 4096 pixels, not 4097");
    assert!(Style::default().width(63).is_err());
    let refusal = "pink".parse::<Brush>().unwrap_err();
    assert_eq!(refusal.to_string(), "`pink` is not one of green, blue, red, yellow, purple");
}

#[test]
fn janggi_has_its_own_board_and_pieces_in_three_sizes() {
    let diagram = Diagram::new(&RuleSet::new(Variant::Janggi).start());
    assert_eq!((uses(&diagram, "janggi-board"), uses(&diagram, "janggi-disc-red")), (1, 16));
    let svg = diagram.svg(&small());
    assert!(!svg.contains("xiangqi"));
    assert_eq!((svg.matches("scale(1.14)").count(), svg.matches("scale(0.78)").count()), (2, 14));
}

#[test]
fn each_look_changes_only_the_games_that_have_it() {
    let everything = "rnbakcp2/B8/9/9/9/9/9/9/b8/RNBAKCP2".parse().unwrap();
    let looks = [
        (small().ink(Ink::Green), [true, true, false]),
        (small().ink(Ink::Blue), [true, true, true]),
        (small().one_colour(true), [false, true, false]),
        (small().cursive(true), [false, false, true]),
    ];
    for (index, variant) in [Variant::Xiangqi, Variant::Asakura, Variant::Janggi].iter().enumerate()
    {
        let diagram = Diagram::from_setup(RuleSet::new(*variant), &everything);
        let usual = pixels(&diagram, &small());
        for (style, changes) in &looks {
            assert_eq!(pixels(&diagram, style) != usual, changes[index], "{variant} {style:?}");
            let pictures = style.clone().pieces(Pieces::Pictures).cursive(true).one_colour(true);
            assert!(diagram.svg(&pictures).contains("picture-horse"));
        }
    }
}

#[test]
fn pieces_of_one_colour_differ_only_in_their_direction() {
    let picture = |row: &str, orientation| {
        let setup = format!("9/9/9/9/{row}/9/9/9/9/9").parse().unwrap();
        let diagram = Diagram::from_setup(RuleSet::new(Variant::Asakura), &setup);
        let style = small().one_colour(true).orientation(orientation);
        diagram.svg(&style).split_once("</defs>").unwrap().1.matches("rotate(180)").count()
    };
    let in_the_far_tray = picture("9", Side::Red);
    for (row, orientation, turned) in
        [("RN7", Side::Red, 0), ("Rnc6", Side::Red, 2), ("Rnc6", Side::Black, 1)]
    {
        assert_eq!(picture(row, orientation) - in_the_far_tray, turned, "{row}");
    }
}
