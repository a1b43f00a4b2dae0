//! The fields that cups and layers have besides their colours. Capacities and hidden layers are
//! understood. Any other field is unknown, unless its name is harmless or it is off in every cup.

use std::collections::HashMap;
use std::rc::Rc;

use super::cups::Layers;
use super::layers::{amount, hidden_flag, label_of, numbers_in};
use super::{MOST_SLOTS, WrittenBoard, WrittenCup};
use crate::cli::import::document::{Field, Node, get};
use crate::cli::import::names::Name;

impl WrittenBoard {
    pub(super) fn read_capacities(&mut self, cups: &[&Node], layers: Layers) {
        let sizes = fields_of(cups).filter(|(name, _)| name.is_size && !layers.are_in(name));
        let named = sizes.min_by_key(|(name, _)| !name.is_capacity);
        let by_values =
            || fields_of(cups).take(MOST_SLOTS).find(|(name, _)| self.acts_as_capacity(cups, name));
        let Some((name, _)) = named.or_else(by_values) else { return };
        let mut capacities = Vec::new();
        for (cup, written) in cups.iter().zip(&self.cups) {
            // A `size` that is 0, or less than the slots, counts the layers or is a scale.
            let is_capacity = |&size: &usize| {
                size <= MOST_SLOTS && (name.is_capacity || size >= written.slots.max(1))
            };
            match value_in(cup, name).map(|value| value.count().filter(is_capacity)) {
                Some(None) => return,
                capacity => capacities.push(capacity.flatten().filter(|&capacity| capacity > 0)),
            }
        }
        self.cups.iter_mut().zip(capacities).for_each(|(cup, capacity)| cup.capacity = capacity);
        self.capacity_field = Some(name.clone());
    }

    /// Whether every cup has the field, none holds more than it says, and several hold just that.
    fn acts_as_capacity(&self, cups: &[&Node], name: &Name) -> bool {
        let room = |(cup, written): (&&Node, &WrittenCup)| {
            value_in(cup, name)?.count().filter(|&size| size > 1)?.checked_sub(written.slots)
        };
        let rooms = || cups.iter().zip(&self.cups).map(room);
        !(name.is_looks || name.is_mechanic || name.is_amount)
            && rooms().all(|room| room.is_some())
            && rooms().filter(|&room| room == Some(0)).count() > 1
    }

    pub(super) fn read_fields(
        &mut self,
        cups: &[&Node],
        layers: Layers,
        color_field: Option<&str>,
    ) {
        let mut has_runs = false;
        if let Some(color_field) = color_field {
            let all = cups.iter().flat_map(|cup| layers.of(cup));
            let objects: Vec<&Node> = all.filter(|layer| label_of(layer).is_none()).collect();
            let mut others = Vec::new();
            for fields in objects.iter().filter_map(|layer| layer.fields()) {
                let (amount, hidden) = (amount(fields, color_field), hidden_flag(fields));
                has_runs |= amount.is_some_and(|(_, amount)| amount != 1);
                self.hidden_field =
                    hidden.map(|(name, _)| name.clone()).or(self.hidden_field.take());
                let used = [amount.map(|(field, _)| field), hidden];
                let is_read =
                    |field: &Field| *field.0.text == *color_field || used.contains(&Some(field));
                others.extend(fields.iter().filter(|field| !is_read(field)));
            }
            // Layers that number themselves must be listed in that order.
            let mut numbers = others.iter().map(|(name, _)| name).filter(|name| name.is_index);
            let is_disordered = |name: &&Rc<Name>| {
                let places =
                    |cup| layers.of(cup).into_iter().filter_map(|one| value_in(one, name)?.count());
                !cups.iter().all(|cup| places(cup).is_sorted())
            };
            self.unknown.extend(numbers.next().filter(is_disordered).cloned());
            // A layer's second colour field, such as `hex` beside `color`, is the same colour.
            self.sort_out(others, objects.len(), |name| name.is_palette);
        }
        // With runs, a place in the list of layers is not a place in the cup.
        let hidden = fields_of(cups).map(|(name, _)| name).find(|name| name.is_hidden);
        let hidden = hidden.filter(|name| !has_runs && self.read_hidden(cups, name).is_some());
        self.hidden_field = hidden.cloned().or(self.hidden_field.take());
        let counts_slots = |name: &Name| {
            let counts = cups.iter().map(|cup| value_in(cup, name).and_then(Node::count));
            name.is_amount && counts.eq(self.cups.iter().map(|cup| Some(cup.slots)))
        };
        let is_read = |name: &Rc<Name>| {
            layers.are_in(name) || [hidden, self.capacity_field.as_ref()].contains(&Some(name))
        };
        let others = fields_of(cups).filter(|(name, _)| !is_read(name) && !counts_slots(name));
        self.sort_out(others.collect(), cups.len(), |name| name.is_derived);
    }

    /// Marks the hidden layers, if the field has a flag for each slot or lists their places.
    fn read_hidden(&mut self, cups: &[&Node], name: &Name) -> Option<()> {
        let list = |cup: &&Node| match value_in(cup, name) {
            None => Some(Vec::new()),
            Some(Node::Hex(digits)) if name.is_index => {
                numbers_in(digits)?.into_iter().map(|place| place.try_into().ok()).collect()
            }
            Some(Node::Hex(digits)) => {
                Some(hex::decode(&**digits).ok()?.into_iter().map(usize::from).collect())
            }
            Some(list) => {
                let number = |item: &Node| item.flag().map(usize::from).or_else(|| item.count());
                list.items()?.iter().map(number).collect()
            }
        };
        let lists: Vec<Vec<usize>> = cups.iter().map(list).collect::<Option<_>>()?;
        let each = || lists.iter().zip(&self.cups).filter(|(list, _)| !list.is_empty());
        let are_flags = !name.is_index
            && each().all(|(list, cup)| list.len() >= cup.slots && list.iter().all(|&one| one < 2));
        let has_booleans = |cup: &&Node| match value_in(cup, name) {
            Some(Node::List(items)) => items.iter().any(|item| matches!(item, Node::Bool(_))),
            other => matches!(other, Some(Node::Hex(_))) && !name.is_index,
        };
        let are_places = !cups.iter().any(has_booleans)
            && each().all(|(list, cup)| {
                let is_new = |(index, place): (usize, &usize)| !list[..index].contains(place);
                list.iter().all(|&place| place < cup.slots) && list.iter().enumerate().all(is_new)
            });
        (are_flags || are_places).then_some(())?;
        self.may_count_from_one = !are_flags && !lists.iter().flatten().any(|&place| place == 0);
        let mut slots = self.slots.iter_mut();
        for (list, cup) in lists.iter().zip(&self.cups) {
            for (place, slot) in slots.by_ref().take(cup.slots).enumerate() {
                slot.is_hidden |=
                    if are_flags { list.get(place) == Some(&1) } else { list.contains(&place) };
            }
        }
        Some(())
    }

    /// Notes each name as unread or unknown. The `fields` come from `objects` cups or layers.
    fn sort_out(&mut self, fields: Vec<&Field>, objects: usize, is_redundant: fn(&Name) -> bool) {
        let (mut names, mut values) = (Vec::new(), HashMap::<&str, Vec<&Node>>::new());
        for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_void()) {
            let values = values.entry(&name.text).or_default();
            names.extend(values.is_empty().then_some(name));
            values.push(value);
        }
        for name in names {
            let values = &values[&*name.text];
            // One `canPour: false` or `lockColor: 0` among cups without it is not switched off.
            let is_off = values.iter().all(|value| value == &values[0])
                && values[0].is_default()
                && !name.is_usually_true
                && (values.len() == objects || name.is_mechanic && *values[0] == Node::Bool(false));
            if name.is_looks || is_redundant(name) || is_off {
                self.unread.push(name.clone());
            } else {
                self.unknown.push(name.clone());
            }
        }
    }
}

fn fields_of<'a>(cups: &[&'a Node]) -> impl Iterator<Item = &'a Field> {
    cups.iter().filter_map(|cup| cup.fields()).flatten()
}

fn value_in<'a>(cup: &'a Node, name: &Name) -> Option<&'a Node> {
    get(cup.fields()?, &name.text).filter(|value| !value.is_void())
}
