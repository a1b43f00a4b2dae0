//! Where the cups are: what `cups/` hands to `layers/`.

/// One way to see the picture as cups.
#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    /// In reading order.
    pub(crate) cups: Vec<Location>,
    /// The distance between a cup's walls, which is the same for all cups.
    pub(crate) width: f32,
    /// The height of the usual cup.
    pub(crate) height: f32,
    /// The space between neighbours in a row, up to a cup's width.
    pub(crate) gap: f32,
    /// If the cups are the pegs of a nut or hoop game, a point on a bare rod.
    pub(crate) on_rod: Option<(f32, f32)>,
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

    /// How many cups are level with no other. Games set their cups in rows, and scenery has none.
    pub(crate) fn strays(&self) -> usize {
        let is_stray = |cup: &&Location| {
            let is_level = |other: &&Location| {
                let (down, taller) = (cup.bottom - other.bottom, cup.height - other.height);
                [0.0, 0.5, 1.0].iter().any(|share| (down - share * taller).abs() < self.width / 6.0)
            };
            self.cups.iter().filter(is_level).count() == 1
        };
        self.cups.iter().filter(is_stray).count()
    }

    /// Removes a cup, and marks its neighbour as doubtful so that a person checks the gap.
    pub(crate) fn leave_out(&mut self, cup: usize) {
        self.cups.remove(cup);
        self.cups[cup.saturating_sub(1)].is_doubtful = true;
    }

    /// The same arrangement in a picture that is `factor` times as large.
    pub(super) fn enlarged(self, factor: f32) -> Self {
        let moved = |at: f32| (at + 0.5) * factor - 0.5;
        let cups = self.cups.iter().map(|cup| Location {
            x: moved(cup.x),
            bottom: moved(cup.bottom),
            height: cup.height * factor,
            ..*cup
        });
        Self {
            cups: cups.collect(),
            width: self.width * factor,
            height: self.height * factor,
            gap: self.gap * factor,
            on_rod: self.on_rod.map(|(x, y)| (moved(x), moved(y))),
        }
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_near = |a: f32, b: f32| (a - b).abs() <= 0.08 * self.width;
        let are_alike = |(a, b): (&Location, &Location)| {
            is_near(a.x, b.x) && is_near(a.bottom, b.bottom) && is_near(a.height, b.height)
        };
        self.cups.len() == other.cups.len()
            && self.on_rod.is_some() == other.on_rod.is_some()
            && is_near(self.width, other.width)
            && self.cups.iter().zip(&other.cups).all(are_alike)
    }
}
