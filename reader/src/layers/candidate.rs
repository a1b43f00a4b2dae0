//! Judges the reading of one arrangement, so that it can be compared with those of the others.

use super::hypothesis::Hypothesis;
use crate::cups::Arrangement;
use crate::reading::Reading;
use crate::statistics::mean;

/// A reading of one arrangement.
pub(crate) struct Candidate {
    pub(crate) reading: Reading,
    /// For comparing arrangements. It is higher if the reading fits well and covers much of the
    /// picture.
    pub(crate) score: f32,
    /// Whether it cannot be a chart or lettering, even if it is misread in places.
    pub(crate) is_surely_a_board: bool,
    /// Whether it is so good that other arrangements of the same cups need not be tried.
    pub(crate) fits_well: bool,
    /// Whether it is good enough that the picture need not be searched at another scale.
    pub(crate) is_plausible: bool,
}

impl Candidate {
    /// `adds_up` is of the reading's colours, which may include a ball that the hypothesis lacks.
    pub(super) fn new(
        reading: Reading,
        arrangement: &Arrangement,
        hypothesis: &Hypothesis,
        adds_up: bool,
    ) -> Self {
        let &Hypothesis { grid, cost, .. } = hypothesis;
        let size = 10.0 * (hypothesis.filling.layers() as f32 * grid.pitch).ln();
        let score = size + shape_score(arrangement) - cost + 2.0 * f32::from(adds_up);
        let is_whole = adds_up && hypothesis.room() >= 2 * grid.slots;
        let fits_well = reading.is_sure() || is_whole && cost < 2.5;
        let vivid = hypothesis.palette.clusters.iter().filter(|one| one.centroid.chroma() > 60.0);
        let nearly_adds_up =
            adds_up || 10 * hypothesis.palette.miscount() <= hypothesis.filling.layers();
        Self {
            reading,
            score,
            is_surely_a_board: nearly_adds_up && cost < 6.5 && vivid.count() >= 2,
            fits_well,
            is_plausible: grid.slots > 2 && (fits_well || is_whole && cost < 4.5),
        }
    }
}

/// How much the cups look like a game's, whatever they hold: alike, tall, and set in rows.
fn shape_score(arrangement: &Arrangement) -> f32 {
    let similarity =
        mean(arrangement.cups.iter().map(|cup| (6.0 * (cup.similarity - 0.7)).min(0.8)))
            * arrangement.cups.len().min(16) as f32;
    let squatness = 10.0 * (1.8 - arrangement.height / arrangement.width).max(0.0);
    // One cup may have been tapped, or have the last row to itself.
    let disorder = 2.0 * arrangement.strays().saturating_sub(1) as f32;
    similarity - squatness - disorder
}
