//! Exporting a position as a picture, or a line as an animation.

use std::io::{self, Write};

use chuhe_diagram::{Animation, Diagram, Style};
use chuhe_engine::Control;
use chuhe_rules::Side;
use chuhe_rules::referee::Game;
use serde::{Deserialize, Serialize};

use super::named;
use crate::error::{ApiError, Detail, Limit};
use crate::host::Host;
use crate::job::{Errand, Task};
use crate::position::History;
use crate::route::{File, FromErrand, Json};

/// Sharp on a dense screen and in print.
const STILL_WIDTH: u32 = 2 * Style::DEFAULT_WIDTH;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PictureWish {
    #[serde(flatten)]
    history: History,
    format: PictureFormat,
    orientation: Option<Side>,
    pieces: Option<String>,
    coordinates: Option<String>,
    ink: Option<String>,
    #[serde(default)]
    one_colour: bool,
    #[serde(default)]
    cursive: bool,
    /// On the start and then on each move, for the arrows and rings that they keep.
    #[serde(default)]
    comments: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PictureFormat {
    Svg,
    Png,
    Gif,
}

impl PictureFormat {
    pub(crate) const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];
}

pub(super) fn order(
    _: &dyn Host,
    Json(wish): Json<PictureWish>,
) -> Result<FromErrand<File>, ApiError> {
    Ok(Errand(Task::Picture(wish)).into())
}

impl PictureWish {
    pub(crate) fn draw(&self, control: &Control) -> Result<File, ApiError> {
        let game = self.history.game()?;
        let style = Style::default()
            .orientation(self.orientation.unwrap_or(Side::Red))
            .pieces(named(self.pieces.as_deref())?)
            .ink(named(self.ink.as_deref())?)
            .one_colour(self.one_colour)
            .cursive(self.cursive)
            .coordinates(named(self.coordinates.as_deref())?);
        let output = Awaited { bytes: Vec::new(), control };
        let (media_type, bytes) =
            render(&game, &self.comments, self.format, style, output).map_err(refusal)?;
        Ok(File { media_type, name: None, bytes })
    }
}

fn refusal(why: chuhe_diagram::Error) -> ApiError {
    let error = ApiError::bad_request(&why);
    match why {
        chuhe_diagram::Error::TooLong(_) => {
            error.with(Detail::Limit(Limit::AnimationPlies, Animation::MAX_PLIES))
        }
        _ => error,
    }
}

/// Refuses more bytes once nobody is waiting for them, which ends an animation at its next frame.
struct Awaited<'a> {
    bytes: Vec<u8>,
    control: &'a Control,
}

impl Write for Awaited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.is_stopped() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn render(
    game: &Game,
    comments: &[String],
    format: PictureFormat,
    style: Style,
    mut gif: Awaited,
) -> Result<(&'static str, Vec<u8>), chuhe_diagram::Error> {
    let last_move = game.moves().last().copied();
    let still = last_move.into_iter().fold(Diagram::new(game.position()), Diagram::last_move);
    let still = still.drawings_in(comments.get(game.moves().len()).map_or("", String::as_str));
    Ok(match format {
        PictureFormat::Svg => ("image/svg+xml", still.svg(&style).into_bytes()),
        PictureFormat::Png => ("image/png", still.png(&style.width(STILL_WIDTH)?)),
        PictureFormat::Gif => {
            let animation = Animation::new(game.start(), game.moves())?.drawings_in(comments);
            animation.write_gif(&style, &mut gif, |_| ())?;
            ("image/gif", gif.bytes)
        }
    })
}

#[cfg(test)]
mod tests {
    use chuhe_rules::RuleSet;

    use super::*;

    #[test]
    fn an_animation_that_nobody_awaits_is_given_up() {
        let control = Control::new();
        control.stop();
        let output = Awaited { bytes: Vec::new(), control: &control };
        let style = Style::default().width(Style::MIN_WIDTH).unwrap();
        let drawn = render(&Game::new(RuleSet::default()), &[], PictureFormat::Gif, style, output);
        assert!(matches!(drawn, Err(chuhe_diagram::Error::Io(_))));
    }
}
