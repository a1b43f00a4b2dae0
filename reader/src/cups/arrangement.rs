//! Where the cups are: what `cups/` hands to `layers/`.

/// One way to see the picture as cups.
#[derive(Debug)]
pub(crate) struct Arrangement {
    /// In reading order.
    pub(crate) cups: Vec<Location>,
    /// The distance between a cup's walls, which is the same for all cups.
    pub(crate) width: f32,
    /// The height of the usual cup.
    pub(crate) height: f32,
    /// The space between neighbours in a row, up to a cup's width.
    pub(crate) gap: f32,
}

/// Where a cup stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    /// The column of its middle.
    pub(crate) x: f32,
    pub(crate) bottom: f32,
    pub(crate) height: f32,
    /// How well it matches the outline, up to 1.
    pub(crate) similarity: f32,
    /// Whether this may be no cup at all, or a cup may be missing beside it.
    pub(crate) is_doubtful: bool,
}

impl Arrangement {
    /// Whether a point is inside any of the cups.
    pub(crate) fn covers(&self, x: f32, y: f32) -> bool {
        let covers = |cup: &Location| {
            (x - cup.x).abs() < self.width / 2.0 && (0.0..cup.height).contains(&(cup.bottom - y))
        };
        self.cups.iter().any(covers)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_near = |a: f32, b: f32| (a - b).abs() <= 0.08 * self.width;
        let are_alike = |(a, b): (&Location, &Location)| {
            is_near(a.x, b.x) && is_near(a.bottom, b.bottom) && is_near(a.height, b.height)
        };
        self.cups.len() == other.cups.len()
            && is_near(self.width, other.width)
            && self.cups.iter().zip(&other.cups).all(are_alike)
    }
}
