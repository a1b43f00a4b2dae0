//! A kind's settings stand in a query string, and again in each stage of a plan.

/// What a stage of a plan holds: `S`, the kind's settings, and what every kind has. `P` is a puzzle.
pub(crate) struct Stage<S, P> {
    pub(crate) count: u64,
    pub(crate) code: Option<String>,
    pub(crate) like: Option<P>,
    pub(crate) min_moves: Option<u64>,
    pub(crate) max_moves: Option<u64>,
    pub(crate) settings: S,
}

/// Writes both structs from one list of optional fields. A field's bounds, or its type in the
/// OpenAPI document, stand in brackets. A kind that has templates names their field last.
macro_rules! settings {
    ($query:ident, $stage:ident, $puzzle:ident {
        $($(#[doc = $doc:literal])+ $name:ident: $type:ident $([$($schema:tt)+])?,)+
    } $(, $(#[doc = $like_doc:literal])+ $like:ident)?) => {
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
            /// With a code of its own, a stage has the same levels wherever it stands in a plan,
            /// unless one would repeat an earlier level.
            #[schema(max_length = 100)]
            code: Option<String>,
            $($(#[doc = $like_doc])+ $like: Option<$puzzle>,)?
            /// The least that the fewest moves may be.
            min_moves: Option<u64>,
            /// The most that the fewest moves may be.
            max_moves: Option<u64>,
            $($(#[doc = $doc])+ $(#[schema($($schema)+)])? $name: Option<$type>,)+
        }

        impl From<$stage> for $crate::kinds::Stage<$query, $puzzle> {
            fn from($stage { count, code, $($like,)? min_moves, max_moves, $($name),+ }: $stage) -> Self {
                let like = None$(.or($like))?;
                Self { count, code, like, min_moves, max_moves, settings: $query { $($name),+ } }
            }
        }
    };
}

pub(super) use settings;
