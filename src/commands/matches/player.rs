//! The arguments that describe one engine.

use std::env;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use chuhe_engine::protocol::{Protocol, Ranks};
use chuhe_lab::matches::{Player, Thinking};
use chuhe_rules::referee::TimeControl;
use chuhe_uci::Program;

pub const OWN_ENGINE: &str = "chuhe-engine";

pub const SETTINGS_HELP: &str = "\
Settings for an engine:
  option.NAME=VALUE  Sets one of its options, such as option.Threads=2
  tc, movetime, nodes, depth
                     Its own limits, in place of the match's
  name=TEXT          Its name in the results
  protocol=uci|ucci  Found by trying, unless given
  ranks=0|1          The number of its first rank; found by trying, unless given
  arg=TEXT           An argument for its command line; may be repeated

Example:
  chuhe match chuhe-engine ./other --games 200 --tc 10+0.1 --each option.Hash=64 --pgn games.pgn";

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);

/// How long both engines think.
#[derive(clap::Args)]
pub struct LimitArgs {
    /// A clock for each engine, such as 10+0.1
    #[arg(long, value_name = "SECONDS[+INCREMENT]", value_parser = time_control, conflicts_with = "movetime")]
    tc: Option<TimeControl>,

    /// Time for each move [default: 100, if no other limit is given]
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    movetime: Option<Duration>,

    /// Nodes for each move
    #[arg(long, value_name = "N", value_parser = positive::<u64>)]
    nodes: Option<u64>,

    /// Depth for each move
    #[arg(long, value_name = "N", value_parser = positive::<u32>)]
    depth: Option<u32>,
}

/// One `KEY=VALUE` about an engine.
#[derive(Clone)]
pub enum Setting {
    Name(String),
    Argument(String),
    Protocol(Protocol),
    Ranks(Ranks),
    Option(String, String),
    Clock(TimeControl),
    MoveTime(Duration),
    Nodes(u64),
    Depth(u32),
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.contains(char::is_control) {
            return Err("a setting must be one line of text");
        }
        let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE")?;
        if let Some(name) = key.strip_prefix("option.") {
            return Ok(Self::Option(name.to_owned(), value.to_owned()));
        }
        Ok(match (key, value) {
            ("name", _) => Self::Name(value.to_owned()),
            ("arg", _) => Self::Argument(value.to_owned()),
            ("protocol", "uci") => Self::Protocol(Protocol::Uci),
            ("protocol", "ucci") => Self::Protocol(Protocol::Ucci),
            ("protocol", _) => return Err("the protocol is uci or ucci"),
            ("ranks", _) => Self::Ranks(Ranks::from_name(value).ok_or("ranks count from 0 or 1")?),
            ("tc", _) => Self::Clock(time_control(value)?),
            ("movetime", _) => Self::MoveTime(milliseconds(value)?),
            ("nodes", _) => Self::Nodes(positive(value)?),
            ("depth", _) => Self::Depth(positive(value)?),
            _ => {
                return Err(
                    "the keys are option.NAME, tc, movetime, nodes, depth, name, protocol, ranks and arg",
                );
            }
        })
    }
}

pub fn program<'a>(path: &Path, settings: impl IntoIterator<Item = &'a Setting>) -> Program {
    let mut program = Program::new(locate(path));
    for setting in settings {
        match setting.clone() {
            Setting::Argument(argument) => program.arguments.push(argument),
            Setting::Protocol(protocol) => program.protocol = Some(protocol),
            Setting::Ranks(ranks) => program.ranks = Some(ranks),
            Setting::Option(name, value) => program.options.push((name, value)),
            _ => {}
        }
    }
    program
}

/// Limits in a later layer of settings replace all earlier ones.
pub fn player(path: &Path, limits: &LimitArgs, layers: [&[Setting]; 2]) -> Player {
    let mut player = Player::new(program(path, layers.into_iter().flatten()), Thinking::default());
    let shared = &mut player.thinking;
    (shared.clock, shared.move_time) = (limits.tc, limits.movetime);
    (shared.nodes, shared.depth) = (limits.nodes, limits.depth);
    for layer in layers {
        let mut thinking = Thinking::default();
        for setting in layer {
            match setting.clone() {
                Setting::Name(name) => player.name = Some(name),
                Setting::Clock(control) => thinking.clock = Some(control),
                Setting::MoveTime(time) => thinking.move_time = Some(time),
                Setting::Nodes(nodes) => thinking.nodes = Some(nodes),
                Setting::Depth(depth) => thinking.depth = Some(depth),
                _ => {}
            }
        }
        if thinking != Thinking::default() {
            player.thinking = thinking;
        }
    }
    if player.thinking == Thinking::default() {
        player.thinking.move_time = Some(DEFAULT_MOVE_TIME);
    }
    player
}

/// Our own engine is the one beside this program. Any other bare name is sought in the current
/// folder, then on the `PATH`.
fn locate(path: &Path) -> PathBuf {
    let nearby = match env::current_exe() {
        Ok(own) if path == Path::new(OWN_ENGINE) => {
            own.with_file_name(OWN_ENGINE).with_extension(env::consts::EXE_EXTENSION)
        }
        _ => Path::new(".").join(path),
    };
    if nearby.is_file() { nearby } else { path.to_owned() }
}

fn positive<T: FromStr + Default + PartialOrd>(text: &str) -> Result<T, &'static str> {
    text.parse()
        .ok()
        .filter(|number| *number > T::default())
        .ok_or("expected a whole number above 0")
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    positive::<u32>(text).map(|count| Duration::from_millis(count.into()))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0 to 1000000")
}

fn time_control(text: &str) -> Result<TimeControl, &'static str> {
    let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (main, increment) = (seconds(main)?, seconds(increment)?);
    if (main + increment).is_zero() {
        return Err("the clock has no time on it");
    }
    Ok(TimeControl::new(main).with_increment(increment))
}
