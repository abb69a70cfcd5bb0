//! Exporting a position as a picture, or a line as an animation.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use chuhe_diagram::{Animation, Diagram, Style};
use chuhe_rules::Side;
use chuhe_rules::referee::Game;
use serde::Deserialize;

use super::named;
use crate::error::ApiError;
use crate::extract::Json;
use crate::position::History;
use crate::threads::blocking;

/// Sharp on a dense screen and in print.
const STILL_WIDTH: u32 = 2 * Style::DEFAULT_WIDTH;

#[derive(Deserialize)]
pub(super) struct Wish {
    #[serde(flatten)]
    history: History,
    format: PictureFormat,
    orientation: Option<Side>,
    pieces: Option<String>,
    coordinates: Option<String>,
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
        .coordinates(named(wish.coordinates)?);
    let drawn = blocking(move || render(&game, wish.format, style).map_err(ApiError::bad_request));
    let (media_type, bytes) = drawn.await?;
    Ok(([(CONTENT_TYPE, media_type)], bytes).into_response())
}

fn render(
    game: &Game,
    format: PictureFormat,
    style: Style,
) -> Result<(&'static str, Vec<u8>), chuhe_diagram::Error> {
    let last_move = game.moves().last().copied();
    let still = last_move.into_iter().fold(Diagram::new(game.position()), Diagram::last_move);
    Ok(match format {
        PictureFormat::Svg => ("image/svg+xml", still.svg(&style).into_bytes()),
        PictureFormat::Png => ("image/png", still.png(&style.width(STILL_WIDTH)?)),
        PictureFormat::Gif => {
            let mut gif = Vec::new();
            Animation::new(game.start(), game.moves())?.write_gif(&style, &mut gif, |_| ())?;
            ("image/gif", gif)
        }
    })
}
