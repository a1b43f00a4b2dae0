//! The ways in which games differ.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backdrop {
    Flat,
    Gradient,
    Planks,
    Tiles,
    SquaredPaper,
    Landscape,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Tube,
    /// A tube with no line across its mouth.
    Open,
    Lipped,
    Beaker,
    Bottle,
    Tapered,
    /// With a waist.
    Vase,
    OnStand,
    /// A rod on a base, for nuts or hoops.
    Peg,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    Water,
    /// Seen from a little above, with round shading.
    CurvedWater,
    WaterWithSymbols,
    Blocks,
    Hoops,
    Balls,
    GlossyBalls,
    BallsWithFaces,
    StripedBalls,
}

/// Lengths are shares of a cup's width.
#[derive(Clone, Debug)]
pub struct Style {
    pub size: (usize, usize),
    pub is_dark: bool,
    pub backdrop: Backdrop,
    pub shape: Shape,
    pub filling: Filling,
    /// The height of a layer of water.
    pub pitch: f32,
    pub gap: f32,
    pub outline: f32,
    /// From 0 to 1, as are the next two.
    pub outline_opacity: f32,
    pub glass_opacity: f32,
    pub highlight_opacity: f32,
    /// Between the outline and what it holds.
    pub inset: f32,
    /// How much darker the contents are at the bottom of the cup than at the top, from 0 to 1.
    pub shading: f32,
    /// How much taller the lowest layer of water is than the rest.
    pub deeper: f32,
    /// From one ball to the next, in diameters.
    pub ball_spacing: f32,
    /// How much darker the top slot is than the rest, from 0 to 1.
    pub shoulder_shade: f32,
    /// The thickness of a peg.
    pub rod: f32,
    /// How far every other cup stands below its neighbours, as a share of its height.
    pub stagger: f32,
    /// The height of a button with a plus, where the last row would have its next cup. 0 for none.
    pub button_height: f32,
    pub has_shadows: bool,
    pub has_cards: bool,
    pub has_corks: bool,
    pub has_shelves: bool,
    pub has_advert: bool,
    pub has_dark_marks: bool,
    /// For the scenery.
    pub seed: u64,
}

impl Filling {
    pub fn is_ball(self) -> bool {
        matches!(self, Self::Balls | Self::GlossyBalls | Self::BallsWithFaces | Self::StripedBalls)
    }
}

impl Default for Style {
    fn default() -> Self {
        Self {
            size: (450, 900),
            is_dark: true,
            backdrop: Backdrop::Flat,
            shape: Shape::Tube,
            filling: Filling::Water,
            pitch: 0.8,
            gap: 0.5,
            outline: 0.05,
            outline_opacity: 0.8,
            glass_opacity: 0.0,
            highlight_opacity: 0.0,
            inset: 0.0,
            shading: 0.0,
            deeper: 0.0,
            ball_spacing: 1.0,
            shoulder_shade: 0.0,
            rod: 0.3,
            stagger: 0.0,
            button_height: 0.0,
            has_shadows: false,
            has_cards: false,
            has_corks: false,
            has_shelves: false,
            has_advert: false,
            has_dark_marks: false,
            seed: 0,
        }
    }
}

impl Style {
    pub fn random(rng: &mut Pcg64) -> Self {
        use {Backdrop::*, Filling::*, Shape::*};
        let waters = [Water, Water, CurvedWater, CurvedWater, WaterWithSymbols, Blocks];
        let balls = [Balls, GlossyBalls, BallsWithFaces, StripedBalls];
        let filling = *[&waters[..], &balls].concat().choose(rng).unwrap();
        let shapes = [Tube, Open, Lipped, Beaker, OnStand, Bottle, Bottle, Tapered, Vase];
        let glass_opacity = *[0.0, 0.1, 0.2, 0.45].choose(rng).unwrap();
        Self {
            size: *[(540, 1170), (450, 800), (600, 1000), (1100, 660)].choose(rng).unwrap(),
            is_dark: rng.random_bool(0.6),
            backdrop: *[Flat, Gradient, Planks, Tiles, SquaredPaper, Landscape]
                .choose(rng)
                .unwrap(),
            shape: *shapes[..if filling.is_ball() { 5 } else { 9 }].choose(rng).unwrap(),
            filling,
            pitch: rng.random_range(0.5..1.1),
            gap: rng.random_range(0.2..1.1),
            outline: rng.random_range(0.03..0.08),
            outline_opacity: if glass_opacity > 0.4 && rng.random() {
                0.0
            } else {
                rng.random_range(0.2..1.0)
            },
            glass_opacity,
            highlight_opacity: *[0.0, 0.2, 0.45].choose(rng).unwrap(),
            inset: *[0.0, 0.0, 0.04, 0.08, 0.13].choose(rng).unwrap(),
            shading: *[0.0, 0.0, 0.1, 0.25].choose(rng).unwrap(),
            deeper: *[0.0, 0.0, -0.1, 0.25].choose(rng).unwrap(),
            ball_spacing: *[0.93, 1.0, 1.0, 1.1, 1.25].choose(rng).unwrap(),
            has_shadows: rng.random_bool(0.3),
            has_cards: rng.random_bool(0.1),
            has_corks: rng.random(),
            has_shelves: rng.random_bool(0.2),
            has_advert: rng.random(),
            has_dark_marks: rng.random_bool(0.25),
            seed: rng.random(),
            ..Self::default()
        }
    }
}
