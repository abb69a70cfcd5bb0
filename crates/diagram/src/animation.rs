use std::io::{self, Write};
use std::time::Duration;

use chuhe_rules::{Move, Position};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::{Color, Pixmap};

use crate::palette::{Palette, TRANSPARENT};
use crate::scene::Scene;
use crate::{Diagram, Error, Style, raster};

/// The final position stays this much longer than the others.
const FINAL_PAUSE: Duration = Duration::from_secs(3);

/// A game as a looping picture: a frame for the start and one after each move.
///
/// ```
/// use chuhe_diagram::{Animation, Style};
/// use chuhe_rules::Xiangqi;
///
/// let animation = Animation::new(&Xiangqi::default(), &["h2e2".parse()?, "h9g7".parse()?])?;
/// let mut file = Vec::new();
/// animation.write_gif(&Style::default().width(190)?, &mut file, |_frames_done| {})?;
/// assert!(file.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    /// Never empty.
    frames: Vec<Diagram>,
    delay: Duration,
}

impl Animation {
    /// The most moves in an animation.
    pub const MAX_PLIES: usize = 2000;
    /// The greatest width in pixels.
    pub const MAX_WIDTH: u32 = 1600;
    /// The shortest delay; browsers slow down a GIF that asks for less.
    pub const MIN_DELAY: Duration = Duration::from_millis(20);
    /// The longest delay.
    pub const MAX_DELAY: Duration = Duration::from_secs(60);

    /// Shows `moves` played from `start`, one a second.
    ///
    /// # Errors
    /// If a move is illegal, or there are more than [`Animation::MAX_PLIES`].
    pub fn new(start: &impl Position, moves: &[Move]) -> Result<Animation, Error> {
        if moves.len() > Animation::MAX_PLIES {
            return Err(Error::TooLong(moves.len()));
        }
        let mut position = start.clone();
        let mut frames = vec![Diagram::new(start)];
        for (ply, &mv) in (1..).zip(moves) {
            position.play(mv).map_err(|reason| Error::IllegalMove { ply, mv, reason })?;
            frames.push(Diagram::new(&position).last_move(mv));
        }
        Ok(Animation { frames, delay: Duration::from_secs(1) })
    }

    /// Sets how long each move is shown.
    ///
    /// # Errors
    /// If that is under [`Animation::MIN_DELAY`] or over [`Animation::MAX_DELAY`].
    pub fn delay(self, delay: Duration) -> Result<Animation, Error> {
        if !(Animation::MIN_DELAY..=Animation::MAX_DELAY).contains(&delay) {
            return Err(Error::Delay(delay));
        }
        Ok(Animation { delay, ..self })
    }

    /// Draws on each position as [`Diagram::drawings_in`] does, given the comments in order from the
    /// one on the start.
    #[must_use]
    pub fn drawings_in<T: AsRef<str>>(self, comments: impl IntoIterator<Item = T>) -> Animation {
        let mut comments = comments.into_iter().fuse();
        let draw = |frame: Diagram| match comments.next() {
            Some(comment) => frame.drawings_in(comment.as_ref()),
            None => frame,
        };
        Animation { frames: self.frames.into_iter().map(draw).collect(), ..self }
    }

    /// Draws on the final position.
    #[must_use]
    pub fn ending(mut self, draw: impl FnOnce(Diagram) -> Diagram) -> Animation {
        let last = self.frames.pop().map(draw);
        self.frames.extend(last);
        self
    }

    /// Writes the GIF a frame at a time, telling `progress` how many frames are done.
    ///
    /// # Errors
    /// If the style is wider than [`Animation::MAX_WIDTH`], or `output` fails.
    pub fn write_gif(
        &self,
        style: &Style,
        output: impl Write,
        mut progress: impl FnMut(usize),
    ) -> Result<(), Error> {
        if style.width > Animation::MAX_WIDTH {
            return Err(Error::Width { width: style.width, max: Animation::MAX_WIDTH });
        }
        let opening = Scene::new(&self.frames[0], style);
        let background = raster::paint(&opening.document(&opening.background()), Color::WHITE);
        let paint = |diagram: &Diagram| {
            let scene = Scene::new(diagram, style);
            raster::paint_over(&scene.document(&scene.foreground()), &background)
        };
        let mut palette = Palette::new(&self.samples().map(paint).collect::<Vec<_>>());

        let (width, height) = (background.width() as u16, background.height() as u16);
        let mut encoder = Encoder::new(output, width, height, &palette.rgb()).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        let mut shown = None;
        for (done, diagram) in (1..).zip(&self.frames) {
            let picture = paint(diagram);
            let pause = if done == self.frames.len() { FINAL_PAUSE } else { Duration::ZERO };
            let delay = ((self.delay + pause).as_millis() / 10) as u16;
            let frame = Frame { delay, ..changes(shown.as_ref(), &picture, &mut palette) };
            encoder.write_frame(&frame).map_err(io_error)?;
            shown = Some(picture);
            progress(done);
        }
        Ok(encoder.into_inner().map_err(io_error)?.flush()?)
    }

    /// A few frames that between them have every colour of the whole.
    fn samples(&self) -> impl Iterator<Item = &Diagram> {
        let check = self.frames.iter().find(|frame| frame.check.is_some());
        let mut brushes = Vec::new();
        let drawn = self.frames.iter().filter(move |frame| {
            let known = brushes.len();
            let arrows = frame.arrows.iter().map(|arrow| arrow.1);
            for brush in arrows.chain(frame.marks.iter().map(|mark| mark.1)) {
                if !brushes.contains(&brush) {
                    brushes.push(brush);
                }
            }
            brushes.len() > known
        });
        // Promoted pieces have a colour of their own in some games from files.
        let promoted = self
            .frames
            .iter()
            .find(|frame| frame.rules.is_defined() && frame.setup.to_string().contains(['+', '~']));
        [self.frames.get(1), check, promoted, self.frames.last()].into_iter().flatten().chain(drawn)
    }
}

/// The smallest frame that turns `before` into `after`.
fn changes(before: Option<&Pixmap>, after: &Pixmap, palette: &mut Palette) -> Frame<'static> {
    let width = after.width() as usize;
    let old = before.map(Pixmap::pixels);
    let mut indices = vec![TRANSPARENT; after.pixels().len()];
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (at, &pixel) in after.pixels().iter().enumerate() {
        if old.is_none_or(|old| old[at] != pixel) {
            indices[at] = palette.index_of(pixel);
            let (x, y) = (at % width, at / width);
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
        }
    }
    // Even if nothing changed, a frame needs one pixel.
    let (left, top) = (left.min(right), top.min(bottom));
    let rows: Vec<_> = (top..=bottom).map(|y| &indices[y * width..][left..=right]).collect();
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        transparent: Some(TRANSPARENT),
        dispose: DisposalMethod::Keep,
        buffer: rows.concat().into(),
        ..Frame::default()
    }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
