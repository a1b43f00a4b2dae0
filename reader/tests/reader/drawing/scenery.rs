//! All that is not the board: backgrounds, buttons, a title and an advert.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::canvas::{BLACK, Canvas, Rgb, WHITE, cover, length, mix, rounded};
use super::style::{Backdrop, Style};

fn any_color(rng: &mut Pcg64) -> Rgb {
    [(); 3].map(|()| rng.random_range(0.0..255.0))
}

/// Smooth chance from 0 to 1, which changes over a distance of 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |dx: u32, dy: u32| {
        let mixed =
            (x as u32 + dx).wrapping_mul(0x9e37_79b1) ^ (y as u32 + dy).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 24) as f32 / 255.0
    };
    let (across, down) = (x - x as u32 as f32, y - y as u32 as f32);
    let row = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
    row(0) * (1.0 - down) + row(1) * down
}

pub fn backdrop(style: &Style, rng: &mut Pcg64) -> Canvas {
    let (width, height) = style.size;
    let tone = if style.is_dark { BLACK } else { WHITE };
    let [first, second, third] = [0.8, 0.6, 0.5].map(|share| mix(any_color(rng), tone, share));
    let unit = width.min(height) as f32 / 100.0;
    Canvas::new(width, height, |x, y| {
        let (down, x, y) = (y / height as f32, x / unit, y / unit);
        match style.backdrop {
            Backdrop::Flat => first,
            Backdrop::White => WHITE,
            Backdrop::Gradient => mix(first, second, down),
            Backdrop::Planks => {
                let wood = mix(first, second, noise(x * 1.2, y / 25.0));
                mix(wood, BLACK, 0.3 * cover((x % 17.0 - 1.0).abs() * unit - 1.0))
            }
            Backdrop::Tiles => {
                let ring = (length(x % 11.0 - 5.5, y % 11.0 - 5.5) - 3.0).abs() - 0.3;
                mix(first, second, 0.6 * cover(ring * unit))
            }
            Backdrop::SquaredPaper => {
                let line = (x % 7.0 - 3.5).abs().min((y % 7.0 - 3.5).abs()) * unit - 0.7;
                mix(mix(first, second, down), [128.0; 3], 0.3 * cover(line))
            }
            Backdrop::Landscape => {
                let clouds = mix(first, second, noise(x / 20.0, y / 9.0));
                let hills = mix(third, first, 0.6 * noise(x / 6.0, y / 5.0) + 0.3 * noise(x, y));
                mix(
                    clouds,
                    hills,
                    cover((0.35 + 0.3 * noise(x / 25.0, 0.0) - down) * height as f32),
                )
            }
        }
    })
}

/// A button with a plus on it, such as games have for buying a cup.
pub fn plus_button(canvas: &mut Canvas, centre: (f32, f32), reach: (f32, f32), rng: &mut Pcg64) {
    let (color, arm) = (any_color(rng), 0.5 * reach.0);
    let radius = rng.random_range(0.2..1.0) * reach.0;
    canvas.paint(centre, (reach.0 + 1.0, reach.1 + 1.0), |x, y, under| {
        let button = mix(under, color, cover(rounded(x, y, reach.0, reach.1, radius)));
        let plus = rounded(x, y, arm, arm / 4.0, 0.0).min(rounded(x, y, arm / 4.0, arm, 0.0));
        mix(button, WHITE, cover(plus))
    });
}

/// Keeps to the top and bottom eighths of the picture.
pub fn furnish(canvas: &mut Canvas, style: &Style, rng: &mut Pcg64) {
    let (width, height) = (canvas.width as f32, canvas.height as f32);
    let (unit, button) = (height / 40.0, any_color(rng));
    let mut block = |centre: (f32, f32), (across, down): (f32, f32), radius: f32, color: Rgb| {
        canvas.paint(centre, (across + 1.0, down + 1.0), |x, y, under| {
            mix(under, color, cover(rounded(x, y, across, down, radius)))
        });
    };
    for x in [0.09, 0.24, 0.76, 0.91] {
        block((x * width, 2.0 * unit), (1.1 * unit, 1.1 * unit), 0.4 * unit, button);
        block((x * width, 2.0 * unit), (0.25 * unit, 0.7 * unit), 0.2 * unit, WHITE);
    }
    let ink = if style.is_dark { WHITE } else { BLACK };
    for letter in -3..=3 {
        let centre = (width / 2.0 + letter as f32 * 0.9 * unit, 3.5 * unit);
        block(centre, (rng.random_range(0.1..0.35) * unit, 0.6 * unit), 1.0, ink);
    }
    if style.has_advert {
        // It is for another sorting game.
        block((width / 2.0, 38.0 * unit), (width / 2.0, 2.0 * unit), 0.0, any_color(rng));
        for tube in 0..4 {
            let x = width / 4.0 + tube as f32 * 1.4 * unit;
            block((x, 38.0 * unit), (0.5 * unit, 1.7 * unit), 0.3 * unit, WHITE);
            for layer in 0..4 {
                let centre = (x, (39.1 - 0.7 * layer as f32) * unit);
                block(centre, (0.4 * unit, 0.35 * unit), 0.0, any_color(rng));
            }
        }
        block((0.8 * width, 38.0 * unit), (2.5 * unit, unit), unit, button);
    }
}
