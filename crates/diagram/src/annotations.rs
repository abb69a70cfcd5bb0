//! Arrows and marks.

use crate::Brush;
use crate::geometry::Place;

fn colour(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "#12795c",
        Brush::Blue => "#1d5fae",
        Brush::Red => "#cf2a1b",
        Brush::Yellow => "#d97400",
        Brush::Purple => "#6d3fb0",
    }
}

/// It starts off centre, to leave the moving piece's face readable.
pub fn arrow(from: Place, to: Place, brush: Brush) -> String {
    let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let degrees = down.atan2(across).to_degrees();
    let tip = across.hypot(down) - 6.0;
    let neck = tip - 38.0;
    let outline = format!("M30-9H{neck:.0}V-24L{tip:.0} 0 {neck:.0} 24V9H30a9 9 0 0 1 0-18z");
    let fill = colour(brush);
    format!(
        r#"<path transform="{from} rotate({degrees:.1})" d="{outline}" fill="{fill}" fill-opacity=".8"/>"#
    )
}

/// A drop has no point to start from, so a small copy of its piece stands for the arrow.
pub fn drop(piece: &str, brush: Brush) -> String {
    let fill = colour(brush);
    format!(
        r#"<g opacity=".8"><circle r="42" fill="{fill}"/><g transform="scale(.72)">{piece}</g></g>"#
    )
}

pub fn ring(brush: Brush) -> String {
    let stroke = colour(brush);
    format!(
        r#"<circle r="48" fill="none" stroke="{stroke}" stroke-width="8" stroke-opacity=".85"/>"#
    )
}
