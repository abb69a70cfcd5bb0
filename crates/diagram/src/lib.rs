//! Pictures of positions and games, in the style of Chuhe's app.
//!
//! A [`Diagram`] is one position with its arrows and marks, drawn as SVG or PNG. An [`Animation`]
//! is a game, drawn as a GIF. A [`Style`] says how either looks. Every character is an outline, so
//! no font is needed to draw a picture or to view it. Games from files need the feature `definitions`.
//!
//! ```
//! use chuhe_diagram::{Brush, Diagram, Style};
//! use chuhe_rules::{Side, Xiangqi};
//!
//! let diagram = Diagram::new(&Xiangqi::default()).arrow("h2e2".parse()?, Brush::Green);
//! let style = Style::default().orientation(Side::Black).width(240)?;
//! assert!(diagram.svg(&style).starts_with("<svg"));
//! assert!(diagram.png(&style).starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod annotations;
mod built_in;
mod coordinates;
#[cfg(feature = "definitions")]
mod defined;
mod diagram;
mod drawings;
mod error;
mod geometry;
mod kit;
mod look;
mod palette;
mod raster;
mod scene;
mod sprite;
mod style;

pub use animation::Animation;
pub use coordinates::{Edge, EdgeLabels};
#[cfg(feature = "definitions")]
pub use defined::Art;
pub use diagram::Diagram;
pub use error::Error;
pub use look::Look;
pub use style::{Brush, Coordinates, Ink, Pieces, Style};
