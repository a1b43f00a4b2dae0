//! Random games in the kinds of skin that are hardest to read.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Backdrop, Filling, Scene, Shape, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skin {
    Pegs,
    ShadedShoulder,
    WhiteOnWhite,
    FaintOutline,
    Staggered,
    ButtonInRow,
}

impl Skin {
    pub const ALL: [Self; 6] = [
        Self::Pegs,
        Self::ShadedShoulder,
        Self::WhiteOnWhite,
        Self::FaintOutline,
        Self::Staggered,
        Self::ButtonInRow,
    ];

    /// An unsolved level with no hidden layer, lifted cup or short cup, so that only the skin
    /// makes it hard.
    pub fn scene(self, seed: u64) -> Scene {
        let is_plain = |scene: &Scene| {
            let board = &scene.board;
            !board.cups.concat().contains('?')
                && board.cups.iter().any(|cup| cup.bytes().any(|layer| layer != cup.as_bytes()[0]))
                && scene.lifted.is_none()
                && board.capacities.iter().all(|&capacity| capacity == board.capacities[0])
                && (self != Self::Staggered || board.cups.len() <= 9)
        };
        let mut scene = (100 * seed..).map(Scene::random).find(is_plain).unwrap();
        let rng = &mut Pcg64::seed_from_u64(seed);
        let Style { size, is_dark, gap, pitch, filling, shape, inset, has_advert, .. } =
            scene.style;
        let plain = Style {
            size,
            is_dark,
            gap,
            pitch,
            filling,
            shape,
            inset,
            has_advert,
            backdrop: *[Backdrop::Flat, Backdrop::Gradient].choose(rng).unwrap(),
            seed,
            ..Style::default()
        };
        scene.style = match self {
            Self::Pegs => Style {
                shape: Shape::Peg,
                filling: *[Filling::Blocks, Filling::Hoops].choose(rng).unwrap(),
                pitch: rng.random_range(0.34..0.6),
                gap: rng.random_range(0.3..0.8),
                rod: rng.random_range(0.12..0.45),
                ..plain
            },
            Self::ShadedShoulder => Style {
                shape: Shape::Bottle,
                filling: *[Filling::Water, Filling::CurvedWater].choose(rng).unwrap(),
                shoulder_shade: rng.random_range(0.25..0.7),
                ..plain
            },
            Self::WhiteOnWhite => {
                scene.colors[0] = *[0xffffff, 0xf4f4f4, 0xfffaf0].choose(rng).unwrap();
                Style { is_dark: false, backdrop: Backdrop::White, ..plain }
            }
            Self::FaintOutline => Style {
                outline_opacity: *[0.0, 0.03, 0.06].choose(rng).unwrap(),
                glass_opacity: rng.random_range(0.02..0.05) * if is_dark { 1.0 } else { 5.0 },
                ..plain
            },
            Self::Staggered => Style { stagger: rng.random_range(0.3..0.9), ..plain },
            Self::ButtonInRow => Style { button_height: rng.random_range(1.0..2.0), ..plain },
        };
        scene.board.is_ball = scene.style.filling.is_ball();
        scene
    }
}
