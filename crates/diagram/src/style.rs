//! The choices that a picture leaves to its reader.

use std::fmt;
use std::str::FromStr;

use chuhe_rules::Side;

use crate::Error;

/// Defines an enum whose values have names, with `Display` and `FromStr`.
macro_rules! choices {
    (
        $(#[$doc:meta])*
        $type:ident { $($(#[$meta:meta])* $value:ident = $name:literal $(| $alias:literal)*,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$meta])* $value,)+
        }

        impl $type {
            /// The names that `Display` writes and `FromStr` reads.
            pub const NAMES: &'static [&'static str] = &[$($name),+];
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                match name.trim().to_ascii_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$value),)+
                    _ => Err(Error::UnknownName {
                        name: name.to_owned(),
                        choices: Self::NAMES.join(", "),
                    }),
                }
            }
        }
    };
}

choices! {
    /// What the pieces show.
    Pieces {
        /// Chinese characters.
        #[default]
        Characters = "characters",
        /// Silhouettes.
        Pictures = "pictures",
    }
}

choices! {
    /// The colour of the side that is not red: Black, or in janggi Cho.
    Ink {
        /// Black, and green for Cho.
        #[default]
        Usual = "usual" | "black",
        /// Green.
        Green = "green",
        /// Blue.
        Blue = "blue",
    }
}

choices! {
    /// The labels on the board's edge, named after the notation that they serve.
    Coordinates {
        /// Files a to i, ranks 0 to 9.
        #[default]
        Iccs = "iccs" | "algebraic",
        /// Each side's files from its right, 1 to 9.
        Wxf = "wxf" | "vietnamese",
        /// The same with Chinese numerals for Red.
        Chinese = "chinese" | "chinese-traditional",
        /// As in shogi: files 1 to 9 from Red's right, ranks 一 to 十 from Black's side.
        Japanese = "japanese",
        /// As in janggi: files 1 to 9 from Cho's left, rows 1 to 9 and 0 from Han's side.
        Korean = "korean",
        /// No labels.
        None = "none",
    }
}

choices! {
    /// The colour of an arrow or a mark.
    Brush {
        /// Green.
        #[default]
        Green = "green",
        /// Blue.
        Blue = "blue",
        /// Red.
        Red = "red",
        /// Dark enough to show on wood.
        Yellow = "yellow",
        /// Purple.
        Purple = "purple",
    }
}

/// How a picture looks. By default it is 570 pixels wide, with Red at the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) orientation: Side,
    pub(crate) pieces: Pieces,
    pub(crate) ink: Ink,
    pub(crate) one_colour: bool,
    pub(crate) cursive: bool,
    pub(crate) coordinates: Coordinates,
    pub(crate) width: u32,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            orientation: Side::Red,
            pieces: Pieces::default(),
            ink: Ink::default(),
            one_colour: false,
            cursive: false,
            coordinates: Coordinates::default(),
            width: Style::DEFAULT_WIDTH,
        }
    }
}

impl Style {
    /// The least width in pixels.
    pub const MIN_WIDTH: u32 = 64;
    /// The width in pixels unless another is set.
    pub const DEFAULT_WIDTH: u32 = 570;
    /// The greatest width in pixels.
    pub const MAX_WIDTH: u32 = 4096;

    /// Sets the side at the bottom.
    #[must_use]
    pub fn orientation(self, orientation: Side) -> Style {
        Style { orientation, ..self }
    }

    /// Sets what the pieces show.
    #[must_use]
    pub fn pieces(self, pieces: Pieces) -> Style {
        Style { pieces, ..self }
    }

    /// Sets the colour of the side that is not red.
    #[must_use]
    pub fn ink(self, ink: Ink) -> Style {
        Style { ink, ..self }
    }

    /// In Asakura xiangqi, gives both sides the same pieces, pointing away from their owner.
    #[must_use]
    pub fn one_colour(self, one_colour: bool) -> Style {
        Style { one_colour, ..self }
    }

    /// In janggi, writes Cho's characters in cursive script.
    #[must_use]
    pub fn cursive(self, cursive: bool) -> Style {
        Style { cursive, ..self }
    }

    /// Sets the labels on the board's edge.
    #[must_use]
    pub fn coordinates(self, coordinates: Coordinates) -> Style {
        Style { coordinates, ..self }
    }

    /// Sets the width in pixels; the height follows.
    ///
    /// # Errors
    /// If it is under [`Style::MIN_WIDTH`] or over [`Style::MAX_WIDTH`].
    pub fn width(self, width: u32) -> Result<Style, Error> {
        if !(Style::MIN_WIDTH..=Style::MAX_WIDTH).contains(&width) {
            return Err(Error::Width { width, max: Style::MAX_WIDTH });
        }
        Ok(Style { width, ..self })
    }
}
