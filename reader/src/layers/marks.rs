//! Finds question marks, light or dark, in any plain typeface.

use crate::cups::{Layout, Place};
use crate::picture::Picture;
use crate::statistics::mean;

/// How much of each part of its box a question mark covers, in ninths.
const SHAPE: [[u8; 5]; 8] = [
    [4, 8, 9, 8, 3],
    [6, 4, 2, 7, 8],
    [1, 0, 1, 7, 7],
    [0, 2, 7, 7, 2],
    [0, 5, 8, 1, 0],
    [0, 2, 3, 0, 0],
    [0, 4, 6, 1, 0],
    [0, 5, 8, 1, 0],
];
const LEAST_LIKENESS: f32 = 0.6;
const LEAST_CONTRAST: f32 = 22.0;

/// The middle of a cup, as how far each pixel stands out from both sides of its row.
struct Strip {
    width: usize,
    contrast: Vec<f32>,
}

/// Joined pixels that stand out, as columns and rows of the strip.
struct Blot {
    pixels: Vec<(usize, usize)>,
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

/// The height above the cup's bottom of each mark's middle, from the lowest.
pub(super) fn marks(picture: &Picture, layout: &Layout, cup: &Place) -> Vec<f32> {
    let mut heights = Vec::new();
    for sign in [1.0, -1.0] {
        let strip = Strip::new(picture, layout, cup, sign);
        let blots = strip.blots();
        for hook in &blots {
            let dot = blots.iter().find(|dot| dot.is_dot_of(hook));
            let dot_pixels = dot.iter().flat_map(|dot| &dot.pixels);
            let whole = Blot::new(hook.pixels.iter().chain(dot_pixels).copied().collect());
            if whole.is_question_mark(layout.width, strip.width, dot.is_some()) {
                heights.push(layout.height - (whole.top + whole.bottom) as f32 / 2.0);
            }
        }
    }
    heights.sort_by(f32::total_cmp);
    heights.dedup_by(|a, b| *a - *b < 0.2 * layout.width);
    heights
}

impl Strip {
    /// `sign` is 1 for what is lighter than its surroundings, and -1 for what is darker.
    fn new(picture: &Picture, layout: &Layout, cup: &Place, sign: f32) -> Self {
        let reach = (0.36 * layout.width) as i32;
        let width = 2 * reach as usize + 1;
        let mut contrast = Vec::new();
        for y in (cup.bottom - layout.height) as i32..cup.bottom as i32 {
            let light = |x| sign * picture.at(cup.x as i32 + x, y).lightness();
            let row: Vec<f32> = (-reach..=reach).map(light).collect();
            let least = |half: &[f32]| half.iter().copied().fold(f32::MAX, f32::min);
            let ground = least(&row[..width / 2]).max(least(&row[width / 2..]));
            contrast.extend(row.iter().map(|light| light - ground));
        }
        Self { width, contrast }
    }

    /// Each is cut off at half of its own peak, so that blur does not join a hook to its dot.
    fn blots(&self) -> Vec<Blot> {
        let contrast = &self.contrast;
        let mut peaks: Vec<usize> =
            (0..contrast.len()).filter(|&at| contrast[at] >= LEAST_CONTRAST).collect();
        peaks.sort_by_key(|&at| -contrast[at] as i16);
        let (mut is_taken, mut blots) = (vec![false; contrast.len()], Vec::new());
        for peak in peaks {
            if std::mem::replace(&mut is_taken[peak], true) {
                continue;
            }
            let (mut pixels, mut waiting, mut is_fringe) = (Vec::new(), vec![peak], false);
            let mut own = std::collections::HashSet::from([peak]);
            while let Some(at) = waiting.pop() {
                let (x, y) = (at % self.width, at / self.width);
                pixels.push((x, y));
                let columns = x.saturating_sub(1)..(x + 2).min(self.width);
                let rows = y.saturating_sub(1)..(y + 2).min(contrast.len() / self.width);
                for next in rows.flat_map(|y| columns.clone().map(move |x| y * self.width + x)) {
                    if contrast[next] < contrast[peak] / 2.0 {
                    } else if !is_taken[next] {
                        is_taken[next] = true;
                        own.insert(next);
                        waiting.push(next);
                    } else if !own.contains(&next) {
                        is_fringe = true;
                    }
                }
            }
            if !is_fringe && blots.len() < 200 {
                blots.push(Blot::new(pixels));
            }
        }
        blots
    }
}

impl Blot {
    fn new(pixels: Vec<(usize, usize)>) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for &(x, y) in &pixels {
            (left, right, top, bottom) =
                (left.min(x), right.max(x + 1), top.min(y), bottom.max(y + 1));
        }
        Self { pixels, left, right, top, bottom }
    }

    fn size(&self) -> (usize, usize) {
        (self.right - self.left, self.bottom - self.top)
    }

    fn is_dot_of(&self, hook: &Self) -> bool {
        let ((width, height), (hook_width, hook_height)) = (self.size(), hook.size());
        (hook.bottom..=hook.bottom + hook_height / 2).contains(&self.top)
            && self.left >= hook.left
            && self.right <= hook.right
            && width < hook_width
            && 3 * height <= 2 * hook_height
    }

    fn is_question_mark(&self, cup_width: f32, strip_width: usize, has_dot: bool) -> bool {
        let (width, height) = self.size();
        let is_central = (self.left + self.right).abs_diff(strip_width) as f32 <= 0.3 * cup_width;
        let is_in_proportion = (1.15..2.6).contains(&(height as f32 / width as f32))
            && (0.18..1.0).contains(&(height as f32 / cup_width));
        let least = if has_dot { LEAST_LIKENESS } else { LEAST_LIKENESS + 0.15 };
        is_central && is_in_proportion && height >= 6 && self.likeness() >= least
    }

    /// Its correlation with [`SHAPE`].
    fn likeness(&self) -> f32 {
        let (width, height) = self.size();
        let mut covered = [[0.0f32; 5]; 8];
        for &(x, y) in &self.pixels {
            for (across, down) in (0..5).flat_map(|across| (0..8).map(move |down| (across, down))) {
                covered[(8 * (y - self.top) + down) / height]
                    [(5 * (x - self.left) + across) / width] += 1.0;
            }
        }
        let centred = |values: Vec<f32>| -> Vec<f32> {
            let middle = mean(values.iter().copied());
            values.iter().map(|value| value - middle).collect()
        };
        let own = centred(covered.concat());
        let shape = centred(SHAPE.concat().into_iter().map(f32::from).collect());
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        dot(&own, &shape) / (dot(&own, &own) * dot(&shape, &shape)).sqrt().max(1e-6)
    }
}
