/// What may be done with a cup. It never changes during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct CupRule {
    /// Whether it may be poured out of.
    pub gives: bool,
    /// Whether it may be poured into. If not, it must end empty.
    pub receives: bool,
    /// The one colour that it takes, and can be complete with.
    pub only: Option<u8>,
    /// Whether it must end empty.
    pub spare: bool,
    /// Whether any colour may be poured onto any other in it.
    pub takes_any: bool,
    /// Whether the goal is to complete it.
    pub target: bool,
}

impl CupRule {
    pub(crate) const PLAIN: Self = Self {
        gives: true,
        receives: true,
        only: None,
        spare: false,
        takes_any: false,
        target: false,
    };

    /// Whether this colour may be poured into the cup.
    pub(crate) fn takes(self, color: u8) -> bool {
        let Self { gives: _, receives, only, spare: _, takes_any: _, target: _ } = self;
        receives && only.is_none_or(|only| only == color)
    }

    /// Whether the cup can be complete with this colour.
    pub(crate) fn can_keep(self, color: u8) -> bool {
        self.takes(color) && !self.spare
    }
}
