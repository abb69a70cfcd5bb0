//! What every slice of a layer must know about its inputs.

use chuhe_engine::network::{Buckets, Inputs, Meaning, relations};
use chuhe_rules::{Point, Side};

use crate::lesson::{Lesson, Stay};

/// The ranks, and the hand.
const PLACES: usize = 11;

/// One way to look at a position.
pub struct View {
    pub viewer: Side,
    /// What each of the viewer's rows then is.
    pub rows: Vec<u16>,
}

pub struct Wiring {
    /// Each side's, straight and then in a mirror if the game allows that.
    pub views: Vec<View>,
    /// For each input, the parts that it shares with like ones. For a piece on a point they are
    /// those of its piece, its piece on its rank, and its side on its point.
    pub likes: Vec<[usize; 3]>,
    pub shared_parts: usize,
    /// A lesson's stays as a side views them.
    pub stays: fn(&Lesson, Side) -> &[Stay],
}

impl Wiring {
    pub fn new(inputs: &Inputs, buckets: &Buckets) -> Self {
        let count = inputs.count() as u16;
        let straight = Vec::from_iter(0..buckets.count() as u16 * count);
        let mirrored = inputs.mirrors().map(|mirrors| {
            let firsts =
                (0..buckets.count() as u8).map(|it| u16::from(buckets.mirrored(it)) * count);
            firsts.flat_map(|first| mirrors.iter().map(move |input| first + input)).collect()
        });
        let reflections: Vec<_> = [straight].into_iter().chain(mirrored).collect();
        let views_of = |viewer| reflections.iter().cloned().map(move |rows| View { viewer, rows });
        let views = Side::ALL.into_iter().flat_map(views_of).collect();
        let pieces = inputs.meanings().iter().map(|it| it.piece + 1).max().unwrap_or(0);
        let likes = |&Meaning { piece, point, .. }: &Meaning| {
            let place = point.map_or(PLACES - 1, |point| point.rank().index());
            let spot = 2 * point.map_or(Point::COUNT, Point::index) + piece % 2;
            [piece, pieces * (1 + place) + piece, pieces * (1 + PLACES) + spot]
        };
        let shared_parts = pieces * (1 + PLACES) + 2 * (Point::COUNT + 1);
        let likes = inputs.meanings().iter().map(likes).collect();
        Self { views, likes, shared_parts, stays: |lesson, viewer| &lesson.stays[viewer.index()] }
    }

    /// Each relation is two inputs: the viewer's, and the other side's.
    pub fn for_relations() -> Self {
        let both = |parts: [usize; 3]| [0, 1].map(|owner| parts.map(|part| 2 * part + owner));
        let likes: Vec<_> = relations::likes().into_iter().flat_map(both).collect();
        let view = |viewer: Side| {
            let rows = (0..likes.len()).map(|row| (row ^ viewer.index()) as u16).collect();
            View { viewer, rows }
        };
        let views = Side::ALL.map(view).into();
        let shared_parts = likes.as_flattened().iter().max().map_or(0, |last| last + 1);
        Self { views, likes, shared_parts, stays: |lesson, _| &lesson.relations }
    }

    pub fn inputs(&self) -> usize {
        self.likes.len()
    }

    /// The network gives the mean of this many judgements.
    pub fn reflections(&self) -> f32 {
        (self.views.len() / 2) as f32
    }
}
