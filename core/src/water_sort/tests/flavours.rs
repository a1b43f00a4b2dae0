use std::collections::HashSet;

use crate::rng::SeededRng;
use crate::water_sort::Flavour;
use crate::water_sort::levels::v2::palette;

type Matrix = [[f64; 3]; 3];

/// Full colour vision, then protanopia, deuteranopia and tritanopia, on linear RGB (Machado,
/// Oliveira and Fernandes, 2009, at full severity).
const VISIONS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
];
/// The two steps from linear RGB to Björn Ottosson's Oklab.
const TO_CONES: Matrix = [
    [0.412221, 0.536333, 0.051446],
    [0.211903, 0.680700, 0.107397],
    [0.088302, 0.281719, 0.629979],
];
const TO_OKLAB: Matrix = [
    [0.210454, 0.793618, -0.004072],
    [1.977998, -2.428592, 0.450594],
    [0.025904, 0.782772, -0.808676],
];

fn seen(flavour: &Flavour, vision: &Matrix) -> [f64; 3] {
    let apply = |matrix: &Matrix, color: [f64; 3]| {
        matrix.map(|row| (0..3).map(|i| row[i] * color[i]).sum::<f64>())
    };
    let channel =
        |at: usize| f64::from(u8::from_str_radix(&flavour.hex[at..at + 2], 16).unwrap()) / 255.0;
    let linear = |value: f64| {
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    let simulated =
        apply(vision, [1, 3, 5].map(channel).map(linear)).map(|value| value.clamp(0.0, 1.0));
    apply(&TO_OKLAB, apply(&TO_CONES, simulated).map(f64::cbrt))
}

#[test]
fn flavours_dealt_together_stay_apart_under_colour_blindness() {
    let mut rng = SeededRng::for_test(1);
    for (count, draw) in
        (2..=20).cycle().zip([Flavour::draw, palette::draw].iter().cycle()).take(800)
    {
        // About 0.02 is the least difference that can be noticed at all.
        let least = if count <= 7 {
            0.10
        } else if count <= 14 {
            0.07
        } else {
            0.05
        };
        let dealt = draw(count, &mut rng);
        assert_eq!(dealt.len(), count);
        for (index, one) in dealt.iter().enumerate() {
            for (other, vision) in
                dealt[..index].iter().flat_map(|other| VISIONS.map(|vision| (other, vision)))
            {
                let (a, b) = (seen(one, &vision), seen(other, &vision));
                let distance = (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt();
                assert!(distance >= least, "{} and {}: {distance}", one.name, other.name);
            }
        }
    }
}

#[test]
fn a_board_has_at_most_one_bright_red() {
    let reds = |flavours: &[Flavour]| {
        let is_red = |flavour: &&Flavour| {
            let [lightness, red, yellow] = seen(flavour, &VISIONS[0]);
            lightness > 0.45 && red > 0.14 && yellow > 0.0
        };
        flavours.iter().filter(is_red).map(|flavour| flavour.name).collect::<Vec<_>>()
    };
    let mut rng = SeededRng::for_test(2);
    assert_eq!(reds(&Flavour::draw(14, &mut rng)), ["strawberry"]);
    assert_eq!(reds(&palette::draw(20, &mut rng)), ["strawberry"]);
}

#[test]
fn each_flavour_has_its_own_name_letter_and_icon() {
    let marks =
        |flavour: &Flavour| [flavour.name.into(), flavour.letter.to_string(), flavour.icon.into()];
    assert_eq!(Flavour::known().flat_map(marks).collect::<HashSet<String>>().len(), 78);
}
