//! The games of one run, gathered from any number of shards.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use chuhe_engine::Evaluation;
use chuhe_rules::{AnyPosition, Move, Point, Position, Side};
use chuhe_trials::{Estimate, Pairs};

use super::facts::Facts;
use super::measures::{self, score};
use super::{FirstMove, Histogram, Report, Share, material, typical};
use crate::selfplay::{Folder, LabError, LabGame, Manifest};

/// The number of points on the curve of Red's score.
const SETTLING_POINTS: usize = 50;

/// What is known of one run's games. The order in which they are added makes no difference.
#[derive(Clone, Debug)]
pub struct Sample {
    manifest: Manifest,
    start: AnyPosition,
    games: BTreeMap<u64, Facts>,
    /// The favoured side's half points, if the game was finished.
    doubling: BTreeMap<u64, Option<usize>>,
}

impl Sample {
    /// A sample with no games; `None` if this release cannot play the manifest's rules or position.
    pub fn new(manifest: Manifest) -> Option<Self> {
        let start = manifest.start()?;
        Some(Self { manifest, start, games: BTreeMap::new(), doubling: BTreeMap::new() })
    }

    /// Reads the shards of one run from these folders and those below them. `progress` is told how
    /// many games have been read, and of how many.
    ///
    /// # Errors
    /// If the settings differ, a game is there twice, or a file is damaged.
    pub fn load(
        roots: &[impl AsRef<Path>],
        progress: impl FnMut(u64, u64),
    ) -> Result<Self, LabError> {
        let folders = find_all(roots)?;
        let Some(first) = folders.first() else { return Err(LabError::NoRun(".".into())) };
        folders.iter().try_for_each(|folder| folder.require(&first.manifest))?;
        Ok(Self::load_folders(&folders, progress)?.remove(0))
    }

    /// As [`Sample::load`], but gives a sample for each different set of settings.
    ///
    /// # Errors
    /// If a game is there twice, or a file is damaged.
    pub fn load_each(
        roots: &[impl AsRef<Path>],
        progress: impl FnMut(u64, u64),
    ) -> Result<Vec<Self>, LabError> {
        Self::load_folders(&find_all(roots)?, progress)
    }

    pub(super) fn load_folders(
        folders: &[Folder],
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Vec<Self>, LabError> {
        let (mut samples, mut files, mut homes) = (Vec::<Self>::new(), Vec::new(), HashMap::new());
        for folder in folders {
            let known = samples.iter().position(|sample| sample.manifest == folder.manifest);
            let index = known.unwrap_or(samples.len());
            if known.is_none() {
                let unknown =
                    || LabError::damaged(&folder.path, "its rules or position are not valid");
                samples.push(Self::new(folder.manifest.clone()).ok_or_else(unknown)?);
            }
            for game in folder.games()? {
                if let Some(first) = homes.insert((index, game), &folder.path) {
                    return Err(LabError::Duplicate {
                        game,
                        first: first.clone(),
                        second: folder.path.clone(),
                    });
                }
                files.push((index, folder, game));
            }
        }
        for (read, &(index, folder, game)) in (1..).zip(&files) {
            samples[index].add(&folder.read(game)?);
            progress(read, files.len() as u64);
        }
        Ok(samples)
    }

    /// The settings of the run.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Adds a game, in place of any with the same id.
    pub fn add(&mut self, played: &LabGame) {
        let facts = Facts::of(played, self.manifest.evaluation == Evaluation::Network.name());
        match played.id.favoured() {
            Some(side) => drop(self.doubling.insert(facts.number, facts.half_points(side))),
            None => drop(self.games.insert(facts.number, facts)),
        }
    }

    /// Measures the games so far.
    pub fn report(&self) -> Report {
        let games: Vec<&Facts> = self.games.values().collect();
        let total = games.len() as u64;
        let count = |points| {
            games.iter().filter(|game| game.half_points(Side::Red) == points).count() as u64
        };
        let distinct: HashSet<&[Move]> = games.iter().map(|game| game.moves.as_slice()).collect();
        let balances: Vec<_> = games.iter().filter_map(|game| game.balances.as_ref()).collect();
        let prince_drops = games.iter().flat_map(|game| game.prince_drops());
        Report {
            settings: self.manifest.clone(),
            games: total,
            red_wins: count(Some(2)),
            black_wins: count(Some(0)),
            draws: count(Some(1)),
            unfinished: count(None),
            missing: games.last().map_or(0, |last| last.number.saturating_sub(total)),
            identical: total - distinct.len() as u64,
            doubling_games: self.doubling.len() as u64,
            measures: measures::measure(self.start.rule_set(), &games, self.doubling_pairs()),
            endings: endings(&games),
            piece_values: material::piece_values(self.start.rule_set(), &balances),
            first_moves: self.first_moves(),
            lengths: Histogram::of(games.iter().map(|game| game.moves.len())),
            prince_drop_plies: Histogram::of(prince_drops.map(|drop| drop.ply)),
            drops: if self.start.rule_set().is_defined() {
                BTreeMap::new()
            } else {
                drop_maps(&games)
            },
            settling: settling(&games),
            typical_games: typical::choose(&games),
        }
    }

    /// Only pairs of which both games were finished.
    fn doubling_pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for (number, first) in self.doubling.iter().filter(|(number, _)| *number % 2 == 1) {
            if let (Some(first), Some(Some(second))) =
                (first, self.doubling.get(&number.saturating_add(1)))
            {
                pairs.0[first + second] += 1;
            }
        }
        pairs
    }

    fn first_moves(&self) -> Vec<FirstMove> {
        // In a game from a file the pieces themselves may be lopsided.
        let is_symmetric = !self.start.rule_set().is_defined()
            && self.start.setup() == self.start.setup().mirrored();
        let mut results: BTreeMap<Move, Vec<usize>> = BTreeMap::new();
        for game in self.games.values() {
            let Some(&mv) = game.moves.first() else { continue };
            // By custom a move is named on Red's right.
            let mv = if is_symmetric { mv.max(mv.map_points(Point::mirrored)) } else { mv };
            results.entry(mv).or_default().extend(game.half_points(Side::Red));
        }
        let summed = |(mv, points): (Move, Vec<usize>)| {
            Some(FirstMove {
                mv,
                text: self.start.write_move(mv),
                red_score: score(points.into_iter())?,
            })
        };
        let mut moves: Vec<_> = results.into_iter().filter_map(summed).collect();
        moves.sort_by_key(|first| Reverse(first.red_score.samples));
        moves
    }
}

fn find_all(roots: &[impl AsRef<Path>]) -> Result<Vec<Folder>, LabError> {
    let found: Result<Vec<_>, _> = roots.iter().map(|root| Folder::find(root.as_ref())).collect();
    Ok(found?.concat())
}

fn endings(games: &[&Facts]) -> Vec<Share> {
    let mut counts = BTreeMap::new();
    for game in games {
        *counts.entry(game.outcome.map_or("unfinished", |end| end.reason().name())).or_default() +=
            1;
    }
    let total = games.len() as u64;
    let share =
        |(name, games)| Some(Share { name, games, share: Estimate::proportion(games, total)? });
    let mut shares: Vec<_> = counts.into_iter().filter_map(share).collect();
    shares.sort_by_key(|share| Reverse(share.games));
    shares
}

fn drop_maps(games: &[&Facts]) -> BTreeMap<&'static str, Vec<u64>> {
    let mut maps = BTreeMap::new();
    for drop in games.iter().flat_map(|game| &game.drops) {
        let piece = if drop.is_prince { "prince" } else { drop.role.name() };
        let cell = 9 * drop.point.rank().index() + drop.point.file().index();
        maps.entry(piece).or_insert_with(|| vec![0; Point::COUNT])[cell] += 1;
    }
    maps
}

fn settling(games: &[&Facts]) -> Vec<Estimate> {
    let results: Vec<usize> = games.iter().filter_map(|game| game.half_points(Side::Red)).collect();
    let mut counts = [0; 3];
    let after = |more: &[usize]| {
        more.iter().for_each(|&points| counts[points] += 1);
        Estimate::score(&counts)
    };
    results.chunks(results.len().div_ceil(SETTLING_POINTS).max(1)).filter_map(after).collect()
}
