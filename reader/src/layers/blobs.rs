//! Blob detection: finds the shapes drawn down the middle of a cup, such as question marks. A blob
//! is a connected patch of pixels that are lighter, or darker, than the rest of their rows.

use crate::cups::{Arrangement, Location};
use crate::picture::Picture;

const LEAST_CONTRAST: f32 = 22.0;
const MOST_BLOBS: usize = 200;

/// A blob with its bounding box. Pixels are measured across from the cup's middle, and down from
/// its top.
pub(super) struct Blob {
    pub(super) pixels: Vec<(i32, i32)>,
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) contrast: f32,
}

impl Blob {
    pub(super) fn new(pixels: Vec<(i32, i32)>, contrast: f32) -> Self {
        let (mut left, mut right, mut top, mut bottom) = (i32::MAX, i32::MIN, i32::MAX, i32::MIN);
        for &(x, y) in &pixels {
            (left, right, top, bottom) = (left.min(x), right.max(x), top.min(y), bottom.max(y));
        }
        Self { pixels, left, top, width: right - left + 1, height: bottom - top + 1, contrast }
    }
}

/// Finds the light blobs in a cup if `sign` is 1, and the dark ones if it is -1.
///
/// Each is grown by flood fill from a peak of contrast, the highest first, and stops at half of
/// that peak, so that blur does not join it to the next. One that runs into an earlier blob is only
/// that blob's blurred fringe, and is dropped.
pub(super) fn blobs(
    picture: &Picture,
    arrangement: &Arrangement,
    cup: &Location,
    sign: f32,
) -> Vec<Blob> {
    let reach = (0.36 * arrangement.width) as i32;
    let contrast = contrast(picture, cup, reach, sign);
    let width = 2 * reach + 1;
    let height = contrast.len() as i32 / width;
    let mut peaks: Vec<usize> =
        (0..contrast.len()).filter(|&at| contrast[at] >= LEAST_CONTRAST).collect();
    peaks.sort_by_key(|&at| -contrast[at] as i16);
    let (mut owners, mut blobs) = (vec![None; contrast.len()], Vec::new());
    for peak in peaks {
        if owners[peak].is_some() {
            continue;
        }
        owners[peak] = Some(peak as u32);
        let (mut pixels, mut waiting, mut is_fringe) = (Vec::new(), vec![peak as i32], false);
        while let Some(at) = waiting.pop() {
            let (x, y) = (at % width, at / width);
            pixels.push((x - reach, y));
            let row =
                |y| ((x - 1).max(0)..(x + 2).min(width)).map(move |x| (y * width + x) as usize);
            let around = ((y - 1).max(0)..(y + 2).min(height)).flat_map(row);
            for next in around.filter(|&next| contrast[next] >= contrast[peak] / 2.0) {
                match owners[next] {
                    Some(owner) => is_fringe |= owner != peak as u32,
                    None => {
                        owners[next] = Some(peak as u32);
                        waiting.push(next as i32);
                    }
                }
            }
        }
        if !is_fringe && blobs.len() < MOST_BLOBS {
            blobs.push(Blob::new(pixels, contrast[peak]));
        }
    }
    blobs
}

/// For each pixel within `reach` of the cup's middle, row by row, how much lighter it is than the
/// background of its row. Each half of the row has a darkest pixel, and the lighter of the two is
/// the background, so a shadow on one side makes no blob. A `sign` of -1 swaps light and dark.
fn contrast(picture: &Picture, cup: &Location, reach: i32, sign: f32) -> Vec<f32> {
    let mut contrast = Vec::new();
    for y in (cup.bottom - cup.height) as i32..cup.bottom as i32 {
        let start = contrast.len();
        contrast
            .extend((-reach..=reach).map(|x| sign * picture.at(cup.x as i32 + x, y).lightness()));
        let row = &mut contrast[start..];
        let least = |half: &[f32]| half.iter().copied().fold(f32::MAX, f32::min);
        let ground = least(&row[..reach as usize]).max(least(&row[reach as usize..]));
        row.iter_mut().for_each(|light| *light -= ground);
    }
    contrast
}
