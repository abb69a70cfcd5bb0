//! Turns our SVG into pixels.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("our own SVG is well formed")
}

pub fn paint(svg: &str, backdrop: Color) -> Pixmap {
    let tree = parse(svg);
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).expect("a style's width is bounded");
    pixels.fill(backdrop);
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels
}

pub fn paint_over(svg: &str, background: &Pixmap) -> Pixmap {
    let mut pixels = background.clone();
    resvg::render(&parse(svg), Transform::identity(), &mut pixels.as_mut());
    pixels
}
