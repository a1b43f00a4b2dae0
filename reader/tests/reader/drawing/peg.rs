//! A peg on a round base, with nuts or hoops on it, seen from a little above.

use super::canvas::{BLACK, Canvas, Rgb, WHITE, cover, length, mix, rounded};
use super::cup::{Cup, Paint};
use super::style::Filling;

/// The height of a level circle in the picture, as a share of its width.
const TILT: f32 = 0.4;

/// The distance to an upright cylinder whose lower face has its centre at the origin.
fn cylinder(x: f32, up: f32, radius: f32, height: f32) -> f32 {
    let beyond = (up - up.clamp(0.0, height)) / TILT;
    (length(x, beyond) - radius) * if beyond == 0.0 { 1.0 } else { 0.6 }
}

pub fn draw(cup: &Cup, canvas: &mut Canvas, (middle, bottom): (f32, f32), layers: &[Paint]) {
    let (style, width, height) = (cup.style, cup.width, cup.height());
    let (pitch, rod) = (style.pitch * width, style.rod * width / 2.0);
    let metal: Rgb = if style.is_dark { [225.0, 220.0, 228.0] } else { [165.0, 150.0, 130.0] };
    let (base, thickness) = (0.57 * width, 0.1 * width);
    let centre = (middle, bottom - height / 2.0);
    canvas.paint(centre, (0.7 * width, height / 2.0 + 0.3 * width), |x, y, mut color| {
        let up = height / 2.0 - y - TILT * base;
        color = mix(color, mix(metal, BLACK, 0.2), cover(cylinder(x, up, base, thickness)));
        let up = up - thickness;
        color = mix(color, metal, cover(cylinder(x, up, base, 0.0)));
        for (slot, layer) in layers.iter().enumerate() {
            let (paint, up) = (layer.map_or([62.0; 3], |layer| layer.0), up - slot as f32 * pitch);
            let bulge = if style.filling == Filling::Hoops { 0.09 } else { 0.03 };
            let off_middle = (2.0 * (up + TILT * width / 4.0) / pitch - 1.0).clamp(-1.0, 1.0);
            let radius = width * (0.5 - bulge * off_middle * off_middle);
            let side = mix(paint, BLACK, 0.08 + 0.8 * (x / width).powi(2));
            color = mix(color, side, cover(cylinder(x, up, radius, 0.9 * pitch)));
            let face = cylinder(x, up - 0.9 * pitch, width * (0.5 - bulge), 0.0);
            color = mix(color, mix(paint, WHITE, 0.12), cover(face));
        }
        let from = layers.len() as f32 * pitch - TILT * rod;
        let to = cup.capacity as f32 * pitch + 0.15 * width;
        let bare = rounded(x, up - (from + to) / 2.0, rod, (to - from) / 2.0, 0.6 * rod);
        mix(color, mix(metal, BLACK, 0.25 * (x / rod).powi(2).min(1.0)), cover(bare))
    });
}
