//! A kind's settings stand in a query string, and again in each stage of a plan.

/// What a stage of a plan holds: `S`, the kind's settings, and what every kind has.
pub(crate) struct Stage<S> {
    pub(crate) count: u64,
    pub(crate) min_moves: Option<u64>,
    pub(crate) max_moves: Option<u64>,
    pub(crate) settings: S,
}

/// Writes both structs from one list of optional fields. A field's bounds, or its type in the
/// OpenAPI document, stand in brackets.
macro_rules! settings {
    ($query:ident, $stage:ident {
        $($(#[doc = $doc:literal])+ $name:ident: $type:ident $([$($schema:tt)+])?,)+
    }) => {
        #[derive(serde::Deserialize, utoipa::IntoParams)]
        pub(crate) struct $query {
            $($(#[doc = $doc])+ $(#[param($($schema)+)])? $name: Option<$type>,)+
        }

        /// Some levels with the same settings.
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        pub(crate) struct $stage {
            /// How many levels.
            #[schema(minimum = 1)]
            count: u64,
            /// The least that the fewest moves may be.
            min_moves: Option<u64>,
            /// The most that the fewest moves may be.
            max_moves: Option<u64>,
            $($(#[doc = $doc])+ $(#[schema($($schema)+)])? $name: Option<$type>,)+
        }

        impl From<$stage> for $crate::kinds::Stage<$query> {
            fn from($stage { count, min_moves, max_moves, $($name),+ }: $stage) -> Self {
                Self { count, min_moves, max_moves, settings: $query { $($name),+ } }
            }
        }
    };
}

pub(super) use settings;
