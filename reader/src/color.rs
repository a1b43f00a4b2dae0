//! A colour as a vector in RGB space, so that colours can be averaged and compared by distance.

use std::ops::{Add, Mul, Sub};

use crate::statistics::median;

/// Red, green and blue from 0 to 255, or a difference between two colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Color(pub(crate) [f32; 3]);

impl Color {
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// Luma, from 0 to 255, with the weights of ITU-R BT.601.
    pub(crate) fn lightness(self) -> f32 {
        self.dot(Self([0.3, 0.59, 0.11]))
    }

    /// 0 for a grey, and 255 for the most vivid.
    pub(crate) fn chroma(self) -> f32 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    pub(crate) fn mean(colors: impl IntoIterator<Item = Self>) -> Self {
        let add = |(sum, count), color| (sum + color, count + 1.0);
        let (sum, count) = colors.into_iter().fold((Self::default(), 0.0f32), add);
        sum * count.max(1.0).recip()
    }

    /// The median of each channel. Unlike the mean, it ignores highlights, bubbles and symbols.
    pub(crate) fn median(colors: impl IntoIterator<Item = Self>) -> Self {
        let colors: Vec<Self> = colors.into_iter().collect();
        Self([0, 1, 2].map(|channel| median(colors.iter().map(|color| color.0[channel]))))
    }

    pub(crate) fn to_bytes(self) -> [u8; 3] {
        self.0.map(|channel| channel.round() as u8)
    }
}

impl From<[u8; 3]> for Color {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self([red.into(), green.into(), blue.into()])
    }
}

impl Add for Color {
    type Output = Self;

    fn add(self, Self([red, green, blue]): Self) -> Self {
        Self([self.0[0] + red, self.0[1] + green, self.0[2] + blue])
    }
}

impl Sub for Color {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Color {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
