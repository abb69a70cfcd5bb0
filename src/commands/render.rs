//! `chuhe render`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use chuhe_diagram::{Animation, Brush, Coordinates, Diagram, Pieces, Style};
use chuhe_rules::{AnyPosition, Move, Point, Position, Side};
use clap::ValueEnum;

use crate::args::PositionArgs;
use crate::progress;

/// Draws a position as SVG or PNG, or a game as an animated GIF
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Moves to play from the position
    #[arg(long)]
    moves: Option<String>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format [default: the output's extension, or svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,

    /// Draws an arrow, such as h2e2, h2e2:blue or B@e5; may be repeated
    #[arg(long = "arrow", value_name = "MOVE[:COLOUR]", value_delimiter = ',', value_parser = brushed::<Move>)]
    arrows: Vec<(Move, Brush)>,

    /// Draws a ring round a point, such as e4 or e4:red; may be repeated
    #[arg(long = "mark", value_name = "POINT[:COLOUR]", value_delimiter = ',', value_parser = brushed::<Point>)]
    marks: Vec<(Point, Brush)>,

    /// Highlights a move as the one that led to the position
    #[arg(long, value_name = "MOVE")]
    last_move: Option<Move>,

    /// Puts Black at the bottom
    #[arg(long)]
    flip: bool,

    /// What the pieces show: characters or pictures
    #[arg(long, default_value_t)]
    pieces: Pieces,

    /// The labels on the edge: iccs, algebraic, wxf, chinese, japanese or none
    #[arg(long, default_value_t)]
    coordinates: Coordinates,

    /// The width in pixels
    #[arg(long, default_value_t = Style::DEFAULT_WIDTH)]
    width: u32,

    /// How long a GIF shows each move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    delay: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

fn brushed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    text: &str,
) -> anyhow::Result<(T, Brush)> {
    Ok(match text.split_once(':') {
        Some((shape, brush)) => (shape.trim().parse()?, brush.parse()?),
        None => (text.trim().parse()?, Brush::default()),
    })
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let file = args.output.as_deref().filter(|path| *path != Path::new("-"));
    let format = args.to.map_or_else(|| file.map_or(Ok(Format::Svg), format_of), Ok)?;
    ensure!(
        file.is_some() || format == Format::Svg || !io::stdout().is_terminal(),
        "a terminal cannot show this picture: name a file with -o"
    );
    let picture = args.draw(format)?;
    match file {
        Some(path) => std::fs::write(path, picture)
            .with_context(|| format!("cannot write {}", path.display())),
        None => Ok(io::stdout().write_all(&picture)?),
    }
}

fn format_of(path: &Path) -> anyhow::Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let Ok(format) = Format::from_str(&extension, true) else {
        bail!("{} does not end in .svg, .png or .gif: choose a format with --to", path.display());
    };
    Ok(format)
}

impl Args {
    fn draw(&self, format: Format) -> anyhow::Result<Vec<u8>> {
        let style = Style::default()
            .orientation(if self.flip { Side::Black } else { Side::Red })
            .pieces(self.pieces)
            .coordinates(self.coordinates)
            .width(self.width)?;
        Ok(match format {
            Format::Svg => self.still()?.svg(&style).into_bytes(),
            Format::Png => self.still()?.png(&style),
            Format::Gif => self.animation(&style)?,
        })
    }

    fn game(&self) -> anyhow::Result<(AnyPosition, Vec<Move>)> {
        let moves = self.moves.iter().flat_map(|text| text.split_whitespace());
        Ok((self.position.position()?, moves.map(str::parse).collect::<Result<_, _>>()?))
    }

    fn still(&self) -> anyhow::Result<Diagram> {
        let (mut position, moves) = self.game()?;
        for &mv in &moves {
            position.play(mv)?;
        }
        let diagram = Diagram::new(&position);
        Ok(self.annotate(moves.last().copied().into_iter().fold(diagram, Diagram::last_move)))
    }

    fn animation(&self, style: &Style) -> anyhow::Result<Vec<u8>> {
        let (start, moves) = self.game()?;
        let animation = Animation::new(&start, &moves)?
            .delay(Duration::from_millis(self.delay))?
            .ending(|diagram| self.annotate(diagram));
        let bar = progress::bar(moves.len() as u64 + 1, "frames");
        let mut gif = Vec::new();
        animation.write_gif(style, &mut gif, |done| bar.set_position(done as u64))?;
        bar.finish_and_clear();
        Ok(gif)
    }

    fn annotate(&self, mut diagram: Diagram) -> Diagram {
        if let Some(mv) = self.last_move {
            diagram = diagram.last_move(mv);
        }
        for &(mv, brush) in &self.arrows {
            diagram = diagram.arrow(mv, brush);
        }
        for &(point, brush) in &self.marks {
            diagram = diagram.mark(point, brush);
        }
        diagram
    }
}
