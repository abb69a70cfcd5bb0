use std::io;
use std::time::Duration;

use chuhe_diagram::{Animation, Brush, Diagram, Error, Style};
use chuhe_rules::{Position, Xiangqi};
use resvg::tiny_skia::Pixmap;

use crate::{asakura, moves, pixels, small};

/// A palette of 255 colours misses a few blends on the edges of things.
const STRAY_PIXELS: usize = 5;

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn watch(animation: &Animation) -> Vec<(Vec<[u8; 4]>, u16)> {
    let mut file = Vec::new();
    animation.write_gif(&small(), &mut file, |_| {}).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file.as_slice()).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 4]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        let (left, top) = (usize::from(frame.left), usize::from(frame.top));
        for (index, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let (x, y) = (index % usize::from(frame.width), index / usize::from(frame.width));
            if pixel[3] != 0 {
                screen[(top + y) * width + left + x] = pixel;
            }
        }
        (screen.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

/// How many of a still's opaque pixels have a plainly different colour on the screen.
fn wrong_pixels(screen: &[[u8; 4]], still: &Pixmap) -> usize {
    let is_wrong = |(shown, meant): &(&[u8; 4], &[u8; 4])| {
        meant[3] == 255 && shown.iter().zip(*meant).any(|(a, b)| a.abs_diff(*b) > 48)
    };
    screen.iter().zip(still.data().as_chunks::<4>().0).filter(is_wrong).count()
}

#[test]
fn every_frame_shows_its_position() {
    // A capture, a drop, a new prince and a check.
    let mut position = asakura("", "3k5/9/9/9/2p6/2B6/9/9/9/R3K4[N] w");
    let game = moves("c4c5 d9d8 N@f7 d8d9 c5c4");
    let frames = watch(&Animation::new(&position, &game).unwrap());
    assert_eq!(frames.len(), game.len() + 1);
    assert!(wrong_pixels(&frames[0].0, &pixels(&Diagram::new(&position), &small())) < STRAY_PIXELS);
    for (ply, &mv) in game.iter().enumerate() {
        position.play(mv).unwrap();
        let still = pixels(&Diagram::new(&position).last_move(mv), &small());
        assert!(wrong_pixels(&frames[ply + 1].0, &still) < STRAY_PIXELS, "after {mv}");
        assert!(wrong_pixels(&frames[ply].0, &still) > 50, "before {mv}");
    }
}

#[test]
fn each_frame_has_the_drawings_of_its_comment() {
    let comments = ["[%cal Pa0a9]", "", "[%csl Re4] [%cal Ya4i4,Ga5i5]"];
    let (mut position, game) = (Xiangqi::default(), moves("h2e2 h9g7 h0g2"));
    let frames = watch(&Animation::new(&position, &game).unwrap().drawings_in(comments));
    let mut still = Diagram::new(&position);
    for (ply, &mv) in game.iter().enumerate() {
        let drawn = pixels(&still.drawings_in(comments[ply]), &small());
        assert!(wrong_pixels(&frames[ply].0, &drawn) < STRAY_PIXELS, "at ply {ply}");
        position.play(mv).unwrap();
        still = Diagram::new(&position).last_move(mv);
    }
}

#[test]
fn the_final_position_lingers_and_carries_the_arrows() {
    let arrow = |diagram: Diagram| diagram.arrow(moves("h0g2")[0], Brush::Purple);
    let (mut position, game) = (Xiangqi::default(), moves("h2e2 h9g7"));
    let animation = Animation::new(&position, &game).unwrap().ending(arrow);
    let frames = watch(&animation.delay(Duration::from_millis(500)).unwrap());
    assert_eq!(frames.iter().map(|frame| frame.1).collect::<Vec<_>>(), [50, 50, 350]);
    for &mv in &game {
        position.play(mv).unwrap();
    }
    let still = pixels(&arrow(Diagram::new(&position).last_move(game[1])), &small());
    assert!(wrong_pixels(&frames[2].0, &still) < STRAY_PIXELS);
}

#[test]
fn a_game_without_moves_is_one_frame() {
    assert_eq!(watch(&Animation::new(&Xiangqi::default(), &[]).unwrap()).len(), 1);
}

#[test]
fn limits_and_illegal_moves_are_refused_before_anything_is_written() {
    let start = Xiangqi::default();
    let refusal = Animation::new(&start, &moves("h2e2 b9d8")).unwrap_err();
    assert_eq!(refusal.to_string(), "ply 2, b9d8, is illegal: the horse's leg on c9 is blocked");

    let shuffle = moves(&"a0a1 a9a8 a1a0 a8a9 ".repeat(501));
    assert!(matches!(Animation::new(&start, &shuffle), Err(Error::TooLong(2004))));
    let animation = Animation::new(&start, &shuffle[..Animation::MAX_PLIES]).unwrap();
    assert!(matches!(animation.clone().delay(Duration::ZERO), Err(Error::Delay(_))));

    let mut file = Vec::new();
    let outcome = animation.write_gif(&Style::default().width(1601).unwrap(), &mut file, |_| {});
    assert!(matches!(outcome, Err(Error::Width { width: 1601, max: 1600 })));
    assert!(file.is_empty());
}

#[test]
fn a_full_output_is_an_error() {
    let animation = Animation::new(&Xiangqi::default(), &[]).unwrap();
    let outcome = animation.write_gif(&small(), [0; 2000].as_mut_slice(), |_| {});
    assert!(matches!(outcome, Err(Error::Io(error)) if error.kind() == io::ErrorKind::WriteZero));
}
