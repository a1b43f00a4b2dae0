//! The jug rules and searches.

mod avoid;
mod graph;
mod least_water;
mod plain;
mod rules;
mod searches;
