//! What every slice must know about a game's inputs.

use chuhe_engine::network::{Buckets, Inputs, Meaning};
use chuhe_rules::Point;

use crate::sample::Sample;

/// The ranks, and the hand.
const PLACES: usize = 11;

/// One way to look at a position.
pub struct View {
    /// 0 as the mover sees it, 1 as the other side does.
    pub side: usize,
    /// What each of the mover's inputs then is.
    pub inputs: Vec<u16>,
    /// Likewise for buckets.
    buckets: Vec<u8>,
}

impl View {
    #[inline(always)]
    pub fn first_row(&self, sample: &Sample) -> usize {
        self.inputs.len() * usize::from(self.buckets[usize::from(sample.buckets[self.side])])
    }
}

pub struct Wiring {
    /// Each side's, straight and then in a mirror if the game allows that.
    pub views: Vec<View>,
    /// For each input, the shared parts for its piece, its piece on its rank, and its side on its point.
    pub likes: Vec<[usize; 3]>,
    pub shared_parts: usize,
}

impl Wiring {
    pub fn new(inputs: &Inputs, buckets: &Buckets) -> Self {
        let (mut views, straight) = (Vec::new(), Vec::from_iter(0..buckets.count() as u8));
        let own = (0..inputs.count() as u16).collect();
        for (side, seen) in [own, inputs.opposites().to_vec()].into_iter().enumerate() {
            let mirrored = inputs.mirrors().map(|mirrors| View {
                side,
                inputs: seen.iter().map(|&input| mirrors[usize::from(input)]).collect(),
                buckets: straight.iter().map(|&bucket| buckets.mirrored(bucket)).collect(),
            });
            views.push(View { side, inputs: seen, buckets: straight.clone() });
            views.extend(mirrored);
        }
        let pieces = inputs.meanings().iter().map(|it| it.piece + 1).max().unwrap_or(0);
        let likes = |&Meaning { piece, point, .. }: &Meaning| {
            let place = point.map_or(PLACES - 1, |point| point.rank().index());
            let spot = 2 * point.map_or(Point::COUNT, Point::index) + piece % 2;
            [piece, pieces * (1 + place) + piece, pieces * (1 + PLACES) + spot]
        };
        let shared_parts = pieces * (1 + PLACES) + 2 * (Point::COUNT + 1);
        Self { views, likes: inputs.meanings().iter().map(likes).collect(), shared_parts }
    }

    pub fn inputs(&self) -> usize {
        self.likes.len()
    }

    /// The network gives the mean of this many judgements.
    pub fn reflections(&self) -> f32 {
        (self.views.len() / 2) as f32
    }
}
