//! Sets of cups as bit masks, and arrays with an entry for each cup or colour.

use num_traits::PrimInt;

/// A set of cups. A board of 64 cups with its extra cups needs the wider type.
pub(crate) trait CupSet: PrimInt + Default {
    /// The set that holds only this cup.
    #[inline]
    fn of(cup: u8) -> Self {
        Self::one().unsigned_shl(u32::from(cup) % Self::zero().count_zeros())
    }

    #[inline]
    fn has(self, cup: u8) -> bool {
        self & Self::of(cup) != Self::zero()
    }

    /// The set itself if `condition` holds, and otherwise the empty set. It compiles to no branch.
    #[inline]
    fn when(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::zero())
    }

    /// The set with this cup in it, or out of it.
    #[inline]
    fn with(self, cup: u8, is_member: bool) -> Self {
        self & !Self::of(cup) | Self::of(cup).when(is_member)
    }

    #[inline]
    fn lowest(self) -> Option<u8> {
        (self != Self::zero()).then(|| self.trailing_zeros() as u8)
    }

    #[inline]
    fn cups(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let cup = self.lowest()?;
            self = self & (self - Self::one());
            Some(cup)
        })
    }
}

impl CupSet for u32 {}
impl CupSet for u64 {}
impl CupSet for u128 {}

/// The members of a set, as indices.
#[inline]
pub(crate) fn cups_in<S: CupSet>(set: S) -> impl Iterator<Item = usize> {
    // The remainder changes nothing, but shows the compiler that an index is in bounds.
    set.cups().map(|cup| usize::from(cup) % (8 * size_of::<S>()))
}

/// An array with an entry for each cup or colour, whose index needs no bounds check.
#[derive(Clone, Copy)]
pub(crate) struct Array<T, const N: usize>(pub(crate) [T; N]);

pub(crate) type PerCup<T> = Array<T, 128>;
pub(crate) type PerColor<T> = Array<T, 64>;

impl<T: Copy + Default, const N: usize> Default for Array<T, N> {
    fn default() -> Self {
        Self([T::default(); N])
    }
}

impl<T, const N: usize> std::ops::Index<u8> for Array<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, index: u8) -> &T {
        &self.0[usize::from(index) % N]
    }
}

impl<T, const N: usize> std::ops::IndexMut<u8> for Array<T, N> {
    #[inline]
    fn index_mut(&mut self, index: u8) -> &mut T {
        &mut self.0[usize::from(index) % N]
    }
}
