/// A change to a water-sort board that is no move. It is not counted, and no undo takes it back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// An extra cup is added, of this capacity or else as tall as the tallest.
    AddCup(Option<u64>),
    /// The cups get these layers, bottom first.
    Shuffle(Vec<Vec<u8>>),
    /// Every hidden layer is revealed.
    Uncover,
    /// The layers that a pour revealed stay so, although the pour was taken back.
    #[non_exhaustive]
    KeepRevealed {
        /// The cup that holds them.
        cup: usize,
        /// A bit for each of them, from the bottom.
        layers: u32,
    },
}

impl Change {
    /// Whether it adds a cup, and so leaves every layer as it was.
    pub fn is_extra_cup(&self) -> bool {
        matches!(self, Self::AddCup(_))
    }

    /// Whether it is a shuffle or an uncovering.
    pub fn is_booster(&self) -> bool {
        matches!(self, Self::Shuffle(_) | Self::Uncover)
    }
}
