//! Glass that darkens towards one end makes a colour look different at each level.

use crate::color::Color;
use crate::statistics::median;

/// Undoes such shading. Takes each layer's shade and slot, and gives the shade as it would look in
/// the slot `top`. The shades are left alone unless most of the evidence agrees on a mild slope.
pub(super) fn normalized(layers: &[(Color, usize)], top: usize) -> Vec<Color> {
    let hue = |shade: Color| shade * shade.length().max(1.0).recip();
    let bright = layers.iter().filter(|(shade, _)| shade.length() > 60.0).take(80);
    let bright: Vec<_> =
        bright.map(|&(shade, slot)| (hue(shade), shade.length().ln(), slot as f32)).collect();
    // Two layers of one hue are probably one colour, so the difference in their log brightness, for
    // each slot between them, estimates the slope of the shading.
    let mut slopes = Vec::new();
    for (hue, light, slot) in &bright {
        let lower = bright.iter().filter(|other| other.2 < *slot && other.0.dot(*hue) > 0.999);
        slopes.extend(lower.map(|other| (light - other.1) / (slot - other.2)));
    }
    let slope = median(slopes.iter().copied());
    let agreeing =
        slopes.iter().filter(|&&other| (other - slope).abs() < 0.4 * slope.abs()).count();
    let is_shaded =
        agreeing >= 3 && 2 * agreeing > slopes.len() && slope.abs() * (top as f32) < 0.4;
    let gain =
        |slot: usize| if is_shaded { (slope * (top as f32 - slot as f32)).exp() } else { 1.0 };
    layers.iter().map(|&(shade, slot)| shade * gain(slot)).collect()
}
