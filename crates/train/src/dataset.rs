//! The games that a network learns from. They stay on disk, and are replayed a load at a time.

use std::path::Path;

use chuhe_engine::network::{Buckets, Inputs, other_game};
use chuhe_rules::{AnyPosition, IllegalMove};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::chunk::ScoredGame;
use crate::folder::Folder;
use crate::lesson::{Draft, Lesson, quiet_score};
use crate::policy::Choice;
use crate::{Recipe, TrainingError};

/// One game in this many is held out. Whole games are, since neighbouring positions are alike.
const HELD_OUT: usize = 50;
/// The games of so many chunks are shuffled together, so that a batch has those of many generations.
const CHUNKS_PER_LOAD: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Training,
    HeldOut,
}

#[derive(Clone, Copy)]
pub(crate) struct Chunk {
    folder: usize,
    number: u64,
    /// Those for training.
    positions: usize,
}

/// What some games teach the hidden layers, and the policy.
#[derive(Default)]
pub(crate) struct Material {
    pub lessons: Vec<Lesson>,
    pub choices: Vec<Choice>,
}

pub(crate) struct Dataset {
    pub inputs: Inputs,
    pub buckets: Buckets,
    recipe: Recipe,
    folders: Vec<Folder>,
    chunks: Vec<Chunk>,
}

impl Dataset {
    /// Replays every game once, to count its positions and to find damage before the work begins.
    pub fn open(
        paths: &[impl AsRef<Path>],
        recipe: Recipe,
        pool: &ThreadPool,
        mut on_progress: impl FnMut(usize, usize),
    ) -> Result<Self, TrainingError> {
        let (folders, mut chunks) = list(paths)?;
        let rules = folders.first().map(|folder| folder.rules).unwrap_or_default();
        let buckets = recipe.buckets_for(rules)?;
        let dataset =
            Self { inputs: Inputs::of(rules), buckets, recipe, folders, chunks: Vec::new() };
        let (mut done, total) = (0, chunks.len());
        for group in chunks.chunks_mut(CHUNKS_PER_LOAD) {
            let count = |chunk: &mut Chunk| {
                dataset.for_each_game(*chunk, |part, start, game| {
                    game.replay(start, |ply| {
                        if part == Part::Training && quiet_score(&ply).is_some() {
                            chunk.positions += 1;
                        }
                    })
                })
            };
            pool.install(|| group.par_iter_mut().try_for_each(count))?;
            done += group.len();
            on_progress(done, total);
        }
        let dataset = Self { chunks, ..dataset };
        if dataset.positions() == 0 {
            return Err(TrainingError::Settings("there are no games to learn from".to_owned()));
        }
        Ok(dataset)
    }

    pub fn positions(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.positions).sum()
    }

    /// Deals the chunks into loads at random.
    pub fn loads(&self, rng: &mut fastrand::Rng) -> Vec<Vec<Chunk>> {
        let mut chunks = self.chunks.clone();
        rng.shuffle(&mut chunks);
        chunks.chunks(CHUNKS_PER_LOAD).map(<[Chunk]>::to_vec).collect()
    }

    /// Replays a load, with choices at the plies that are for the policy.
    pub fn read(
        &self,
        load: &[Chunk],
        part: Part,
        is_for_policy: impl Fn(usize) -> bool + Sync,
    ) -> Result<Material, TrainingError> {
        let read_chunk = |&chunk: &Chunk| {
            let mut material = Material::default();
            self.for_each_game(chunk, |its_part, start, game| {
                if its_part != part {
                    return Ok(());
                }
                let mut draft = Draft::new(game, &self.inputs, &self.buckets, &self.recipe);
                game.replay(start, |ply| {
                    draft.follow(&ply);
                    if is_for_policy(ply.number) {
                        material.choices.extend(Choice::at(&ply));
                    }
                })?;
                material.lessons.extend(Some(draft.finish()).filter(|it| !it.samples.is_empty()));
                Ok(())
            })?;
            Ok(material)
        };
        load.par_iter().map(read_chunk).try_reduce(Material::default, |mut all, mut more| {
            all.lessons.append(&mut more.lessons);
            all.choices.append(&mut more.choices);
            Ok(all)
        })
    }

    fn for_each_game(
        &self,
        chunk: Chunk,
        mut play: impl FnMut(Part, AnyPosition, &ScoredGame) -> Result<(), IllegalMove>,
    ) -> Result<(), TrainingError> {
        let folder = &self.folders[chunk.folder];
        for (index, game) in folder.read_chunk(chunk.number)?.iter().enumerate() {
            let part = if index % HELD_OUT == 0 { Part::HeldOut } else { Part::Training };
            let start = folder.start_of(game, chunk.number, index)?;
            play(part, start, game).map_err(|why| folder.blame(chunk.number, index, why))?;
        }
        Ok(())
    }
}

/// Opens folders of one game, and lists their chunks without those that are copies.
fn list(paths: &[impl AsRef<Path>]) -> Result<(Vec<Folder>, Vec<Chunk>), TrainingError> {
    let (mut folders, mut chunks) = (Vec::<Folder>::new(), Vec::new());
    let mut seen = std::collections::HashSet::new();
    for path in paths {
        let folder = Folder::open(path.as_ref())?;
        let first = folders.first().unwrap_or(&folder);
        if let Some([own, others]) = other_game(folder.rules, first.rules) {
            let problem = format!("its games are {own}, and the others are {others}");
            return Err(TrainingError::content(path.as_ref(), problem));
        }
        let twin = folders.iter().position(|other| other.manifest == folder.manifest);
        for number in folder.chunks()? {
            if seen.insert((twin.unwrap_or(folders.len()), number)) {
                chunks.push(Chunk { folder: folders.len(), number, positions: 0 });
            }
        }
        folders.push(folder);
    }
    Ok((folders, chunks))
}
