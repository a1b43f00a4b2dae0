//! Glass that is lit unevenly makes a colour look different at each level. Each function here takes
//! the shade and the slot of every layer, and gives the shades with one kind of shading undone.

use crate::color::Color;
use crate::select::best;
use crate::statistics::{mean, median};

/// Undoes shading that grows towards one end of the cup, and gives each shade as it would look in
/// the slot `top`. The shades are left alone unless most of the evidence agrees on a mild slope.
pub(super) fn without_slope(layers: &[(Color, usize)], top: usize) -> Vec<Color> {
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

/// Undoes shading that falls on the slot `top` alone, as that of a bottle's shoulder does. It is
/// modelled as a gain and a grey veil, which are chosen to make the top layers most like layers
/// further down. `None` unless that explains most of the difference between them.
pub(super) fn without_shoulder(layers: &[(Color, usize)], top: usize) -> Option<Vec<Color>> {
    let shades_where = |is_top: bool| -> Vec<Color> {
        let layers = layers.iter().filter(|(_, slot)| (*slot == top) == is_top);
        layers.map(|&(shade, _)| shade).take(80).collect()
    };
    let (shaded, lower) = (shades_where(true), shades_where(false));
    let nearest = |shade: Color| best(lower.iter().copied(), |other| -other.distance(shade));
    let misfit = |shade: Color| nearest(shade).map_or(0.0, |other| other.distance(shade));
    let unlit_misfit = mean(shaded.iter().map(|&shade| misfit(shade)));
    if unlit_misfit < 12.0 {
        return None;
    }
    let relit = |shade: Color, (gain, veil): (f32, f32)| (shade - Color([veil; 3])) * gain;
    let misfit_in = |&light: &(f32, f32)| {
        // Gain magnifies noise too, so part of it is taken off again.
        mean(shaded.iter().map(|&shade| misfit(relit(shade, light)))) / light.0.sqrt()
    };
    let gains = (-2..=20).map(|step| 1.1f32.powi(step));
    let lights = gains.flat_map(|gain| [0.0, 10.0, 25.0, 50.0].map(|veil| (gain, veil)));
    let light = best(lights, |light| -misfit_in(light))?;
    // The shadow is never quite the same on two bottles, so each shade is moved most of the way to
    // the lower layer that it is most like.
    let corrected = |&(shade, slot): &(Color, usize)| {
        let own = relit(shade, light);
        nearest(own).filter(|_| slot == top).map_or(shade, |other| other + (own - other) * 0.25)
    };
    (misfit_in(&light) < 0.5 * unlit_misfit).then(|| layers.iter().map(corrected).collect())
}
