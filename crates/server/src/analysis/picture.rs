//! Exporting a position as a picture, or a line as an animation.

use std::io::{self, Write};
use std::sync::{Arc, Weak};

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use chuhe_diagram::{Animation, Diagram, Style};
use chuhe_rules::Side;
use chuhe_rules::referee::Game;
use serde::Deserialize;

use super::named;
use crate::error::{ApiError, Detail, Limit};
use crate::extract::Json;
use crate::position::History;
use crate::threads::blocking;

/// Sharp on a dense screen and in print.
const STILL_WIDTH: u32 = 2 * Style::DEFAULT_WIDTH;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Wish {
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
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PictureFormat {
    Svg,
    Png,
    Gif,
}

pub(super) async fn draw(Json(wish): Json<Wish>) -> Result<Response, ApiError> {
    let game = wish.history.game()?;
    let style = Style::default()
        .orientation(wish.orientation.unwrap_or(Side::Red))
        .pieces(named(wish.pieces)?)
        .ink(named(wish.ink)?)
        .one_colour(wish.one_colour)
        .cursive(wish.cursive)
        .coordinates(named(wish.coordinates)?);
    // Dropped with this future, when the page gives up its request.
    let request = Arc::new(());
    let output = Awaited { bytes: Vec::new(), request: Arc::downgrade(&request) };
    let drawn = blocking(move || render(&game, wish.format, style, output).map_err(refusal));
    let (media_type, bytes) = drawn.await?;
    Ok(([(CONTENT_TYPE, media_type)], bytes).into_response())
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
struct Awaited {
    bytes: Vec<u8>,
    request: Weak<()>,
}

impl Write for Awaited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.request.upgrade().ok_or(io::ErrorKind::BrokenPipe)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn render(
    game: &Game,
    format: PictureFormat,
    style: Style,
    mut gif: Awaited,
) -> Result<(&'static str, Vec<u8>), chuhe_diagram::Error> {
    let last_move = game.moves().last().copied();
    let still = last_move.into_iter().fold(Diagram::new(game.position()), Diagram::last_move);
    Ok(match format {
        PictureFormat::Svg => ("image/svg+xml", still.svg(&style).into_bytes()),
        PictureFormat::Png => ("image/png", still.png(&style.width(STILL_WIDTH)?)),
        PictureFormat::Gif => {
            Animation::new(game.start(), game.moves())?.write_gif(&style, &mut gif, |_| ())?;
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
        let output = Awaited { bytes: Vec::new(), request: Weak::new() };
        let style = Style::default().width(Style::MIN_WIDTH).unwrap();
        let drawn = render(&Game::new(RuleSet::default()), PictureFormat::Gif, style, output);
        assert!(matches!(drawn, Err(chuhe_diagram::Error::Io(_))));
    }
}
