//! Mends an arrangement in the light of what its cups were read to hold. Edges alone cannot tell a
//! button from a short cup, or a short cup from the liquid in a cup whose glass does not show.

use super::filling::OPAQUE;
use super::hypothesis::Hypothesis;
use crate::cups::Arrangement;

/// The arrangement without its buttons, and with its cups at their true heights. `None` if it needs
/// no mending.
pub(super) fn revised(arrangement: &Arrangement, hypothesis: &Hypothesis) -> Option<Arrangement> {
    let mut revised = arrangement.clone();
    // With no room above the top slot, the outline is that of the liquid.
    let is_glass_unseen = arrangement.height - hypothesis.grid.ceiling() < 0.25 * arrangement.width;
    for cup in (0..arrangement.cups.len()).rev() {
        let is_short = arrangement.cups[cup].height < arrangement.height;
        if is_button(arrangement, hypothesis, cup) && revised.cups.len() > 2 {
            revised.leave_out(cup);
        } else if is_short && is_glass_unseen && hypothesis.filling.counts[cup] > 0 {
            revised.cups[cup].height = arrangement.height;
        }
    }
    (!revised.is_like(arrangement)).then_some(revised)
}

/// Whether a cup is drawn unlike the others, and holds only what the board has no use for.
fn is_button(arrangement: &Arrangement, hypothesis: &Hypothesis, cup: usize) -> bool {
    let Hypothesis { palette, shown, grid, filling, .. } = hypothesis;
    let slots = &hypothesis.slots[cup];
    let has_icon = slots.iter().any(|slot| slot.has_icon);
    let is_unusual = arrangement.cups[cup].is_doubtful && (has_icon || slots.len() != grid.slots);
    let counts = palette.clusters.iter().map(|cluster| {
        let here = cluster.members.iter().filter(|&&member| shown[member].0 == cup).count();
        (here, cluster.members.len() - here)
    });
    let mut own_colors = counts.filter(|&(here, _)| here > 0);
    // It may also have been read as empty, though it does not look it.
    let others = (0..hypothesis.slots.len()).filter(|&other| other != cup);
    let mut glass = others.flat_map(|other| &hypothesis.slots[other][filling.counts[other]..]);
    let is_solid =
        filling.counts[cup] > 0 || glass.all(|empty| slots[0].distance_from_empty(empty) > OPAQUE);
    is_unusual && is_solid && own_colors.all(|(_, elsewhere)| elsewhere.is_multiple_of(grid.slots))
}
