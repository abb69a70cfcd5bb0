//! Reading speed and memory: `cargo bench -p chuhe-records`.
//!
//! The games are seeded random ones of 80 plies with seven tags. A thousand of them are streamed
//! over and over, so that the input itself takes no memory that grows.

use std::io::{self, Read};
use std::time::Instant;

use chuhe_records::{Encoding, Format, Notation, Reader, Record, Writer};
use chuhe_rules::{Position, Xiangqi};

const DISTINCT_GAMES: usize = 1000;
const PLIES: usize = 80;

fn random_game(rng: &mut fastrand::Rng) -> Option<Record> {
    let mut position = Xiangqi::default();
    let play = |_| {
        let mv = *rng.choice(position.legal_moves().iter())?;
        position.make(mv);
        Some(mv)
    };
    let moves: Vec<_> = (0..PLIES).map(play).collect::<Option<_>>()?;
    let mut record = Record::from_moves(Xiangqi::default(), moves).ok()?;
    let tags = [
        ("Event", "全國象棋個人賽"),
        ("Site", "北京"),
        ("Date", "2020.01.01"),
        ("Round", "1"),
        ("Red", "王甲"),
        ("Black", "李乙"),
    ];
    for (name, value) in tags {
        record.tags_mut().set(name, value);
    }
    Some(record)
}

struct Repeated<'a> {
    whole: &'a [u8],
    rest: &'a [u8],
    times: usize,
}

impl Read for Repeated<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.is_empty() && self.times > 0 {
            (self.rest, self.times) = (self.whole, self.times - 1);
        }
        self.rest.read(buffer)
    }
}

/// The most memory that the process has held so far, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kinds = [
        (Notation::Iccs, Encoding::Utf8),
        (Notation::Chinese, Encoding::Utf8),
        (Notation::Chinese, Encoding::Gbk),
        (Notation::Wxf, Encoding::Utf8),
        (Notation::Algebraic, Encoding::Utf8),
    ];
    println!(
        "{:<10} {:<8} {:>8} {:>10} {:>12}",
        "notation", "encoding", "games", "games/s", "peak memory"
    );
    for (notation, encoding) in kinds {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut writer = Writer::new(Vec::new(), Format::Pgn).notation(notation).encoding(encoding);
        for record in
            std::iter::repeat_with(|| random_game(&mut rng)).flatten().take(DISTINCT_GAMES)
        {
            writer.write(&record)?;
        }
        let whole = &writer.into_inner();
        for games in [10_000, 100_000] {
            let started = Instant::now();
            let mut plies = 0;
            for entry in Reader::new(Repeated { whole, rest: &[], times: games / DISTINCT_GAMES }) {
                plies += entry.into_record()?.main_moves().count();
            }
            assert_eq!(plies, games * PLIES);
            let speed = games as f64 / started.elapsed().as_secs_f64();
            let memory = peak_memory().unwrap_or_else(|| "unknown".to_owned());
            println!("{notation:<10} {encoding:<8} {games:>8} {speed:>10.0} {memory:>12}");
        }
    }
    Ok(())
}
