//! What the words in a field's name suggest. Boards are found by their structure; names tell what
//! the other fields are, and which of them cannot change the game.
//!
//! A name usually gets a meaning only if all of its words are known, so that `tubePositions` is
//! taken for looks and `spiderPositions` is not.

use heck::ToSnakeCase;
use pourhouse_core::water_sort::Order;

use super::document::Node;

const CUPS: &str = "beaker bolt bottle column container cup flask glass jar peg pipe pole screw \
                    stack tube vial";
const LAYERS: &str = "ball block cell item layer liquid nut piece segment slot unit water";
const COLORS: &str = "color colour hex rgb rgba";
const COUNTS: &str = "amount count n nb num number qty quantity total";
const SIZES: &str = "cap capacities capacity depth height len length size volume";
const ROWS: &str = "bottom empty filled full left line lower right row shelf shelves top upper";
const INDICES: &str = "idx index indices pos position";
/// Words that add nothing to a name. Unity writes a property as `<Name>k__BackingField`.
const FILLERS: &str = "all array backing base data default field has in initial is k level list m \
                       of start test the value";
const HIDDEN: &str = "concealed hidden hide mystery question secret unknown";
const MECHANICS: &str = "blocked blocker bomb chain chained cloth cork cover covered curtain fixed \
                         fog freeze frozen goal ice joker key lock locked mask mechanic modifier \
                         obstacle only portal rainbow sealed special stone target wild wildcard";
/// One of these words makes a field harmless, whatever its other words are.
const SURELY_HARMLESS: &str = "anim animation audio author background bg camera coin comment \
                               created description difficulty editor generation generator hint icon \
                               image material music palette prefab reward score seed skin solution \
                               solver sound sprite star texture theme title tutorial updated";
const COORDINATES: &str =
    "anchor angle coord coordinate location offset pos position rotation scale transform x y z";
const LOOKS: &str = "asset col display grid guid hash height id idx index indices label layout local \
                     name no note number order row screen serialized spacing text ui uid uuid \
                     version width world";
/// These are harmless on a level. On a cup, a `timer` or a `moveLimit` is a mechanic.
const RECORDS: &str = "best date fewest fingerprint limit max metric min move optimal par point \
                       rating second stat statistic step tag threshold time timer";
/// Fields that hold a game in progress, whose boards are not levels.
const PLAYS: &str = "hint history move replay solution solved step undo";
const SETTINGS: &str = "config configuration game header info meta metadata option param parameter \
                        properties rule setting setup";

/// A field's name, and each thing that it may mean. Which applies depends on the field's place.
#[derive(PartialEq)]
pub(super) struct Name {
    pub(super) text: Box<str>,
    /// It is a list of cups, as `tubes` or `board`.
    pub(super) is_cups: bool,
    /// It holds some of a board's cups, as `secondRow` or `emptyTubes`.
    pub(super) is_row: bool,
    /// It only wraps a list, as `$values` or `Array`.
    pub(super) is_wrapper: bool,
    pub(super) is_color: bool,
    /// It describes the colours and nothing else, as `colorNames`.
    pub(super) is_palette: bool,
    /// Beside the cups it is their capacity, as `tubeSize` or `ballsPerTube`.
    pub(super) is_capacity: bool,
    /// In a cup it may be the capacity, as `size` or `max`.
    pub(super) is_size: bool,
    /// In a layer it is the number of layers alike.
    pub(super) is_amount: bool,
    pub(super) is_empty_count: bool,
    pub(super) is_cup_count: bool,
    pub(super) is_hidden: bool,
    pub(super) is_index: bool,
    pub(super) is_mechanic: bool,
    /// It tells of a mechanic when it is false, as `isRevealed`.
    pub(super) is_usually_true: bool,
    /// Its mechanic's word may be about the level as a whole, as in `isLocked` or `targetMoves`.
    pub(super) is_progress: bool,
    /// It cannot change the game if it is a level's.
    pub(super) is_harmless: bool,
    /// It cannot change the game even if it is a cup's or a layer's.
    pub(super) is_looks: bool,
    pub(super) is_coordinates: bool,
    /// In a cup it repeats what the layers show, as `isEmpty`.
    pub(super) is_derived: bool,
    pub(super) is_play: bool,
    pub(super) is_settings: bool,
    pub(super) is_rules: bool,
    /// It is what a designer calls the level, as `id` or `levelName`.
    pub(super) is_title: bool,
    pub(super) is_about_levels: bool,
    pub(super) is_about_balls: bool,
    /// The order that it states, as `colorsTopToBottom`.
    pub(super) order: Option<Order>,
    /// It names one cup, as `frozenTube`.
    is_one_cup: bool,
}

impl Name {
    pub(super) fn new(text: &str) -> Self {
        let words = Words::new(text);
        let (any, all) = (|list| words.any(list), |lists: &[&str]| words.all(lists));
        let is_surely_harmless = any(SURELY_HARMLESS) || text.starts_with('$');
        let is_mechanic = (any(HIDDEN) || any(MECHANICS)) && !is_surely_harmless;
        let is_looks = is_surely_harmless
            || (any(LOOKS) || any(COORDINATES)) && all(&[LOOKS, COORDINATES, CUPS, LAYERS]);
        let is_harmless = is_looks
            || any("booster cost history price replay unlock") && !is_mechanic && !any(CUPS)
            || any(RECORDS) && all(&[RECORDS, LOOKS]);
        let is_about_size = all(&[SIZES, CUPS, LAYERS, COUNTS, "max per"]);
        let is_capacity = is_about_size
            && (any("capacities capacity depth height")
                || any(SIZES) && any(CUPS)
                || any(LAYERS) && any("max per"));
        let is_about_levels = text.to_lowercase().contains("level");
        let is_empty = any("empties empty extra free spare");
        Self {
            text: text.into(),
            is_cups: (any(CUPS) || any("board puzzle")) && !is_mechanic && !is_harmless,
            is_row: any(ROWS) && all(&[ROWS, CUPS, "first second third fourth one two three"]),
            is_wrapper: all(&["item"]),
            is_color: any(COLORS) && !is_mechanic,
            is_palette: any(COLORS)
                && all(&[COLORS, LAYERS, "available code id map name set table used"]),
            is_capacity,
            is_size: is_about_size && (is_capacity || any(SIZES) || any("max slot")),
            is_amount: (any(COUNTS) || any(SIZES) || any("unit"))
                && all(&[COUNTS, SIZES, LAYERS])
                && !any("number"),
            is_empty_count: is_empty
                && (any(CUPS) || any("empties empty"))
                && all(&[CUPS, COUNTS, "empties empty extra free spare"]),
            is_cup_count: any(CUPS) && all(&[CUPS, COUNTS]),
            is_hidden: any(HIDDEN) && all(&[HIDDEN, LAYERS, COLORS, INDICES, "flag mask"]),
            is_index: any(INDICES) || any("order") && all(&[LAYERS, "order"]),
            is_mechanic,
            is_usually_true: any("can known revealed shown uncovered unlocked visible"),
            is_progress: words.0.iter().all(|word| ["locked", "key", "special"].contains(&&**word))
                || any("goal target") && any("move par step time"),
            is_harmless,
            is_looks,
            is_coordinates: any(COORDINATES) && all(&[COORDINATES, LOOKS, CUPS]),
            is_derived: all(&[CUPS, "complete completed empty full selected solved sorted"])
                && !all(&[CUPS]),
            is_play: any(PLAYS)
                && all(&[PLAYS, RECORDS, CUPS, "board path sequence state"])
                && !is_about_levels,
            is_settings: all(&[SETTINGS, CUPS, "board"]),
            is_rules: any("mode rule type") && all(&["game mode rule type"]),
            is_title: all(&["id index name no num number title"])
                && (!words.0.is_empty() || text.eq_ignore_ascii_case("level")),
            is_about_levels,
            is_about_balls: any("ball"),
            order: words.order(),
            is_one_cup: words.0.iter().any(|word| CUPS.split(' ').any(|cup| cup == word)),
        }
    }

    /// Whether the field's value may be the number of the first cup, although 0 usually means off.
    pub(super) fn may_be_place(&self, value: &Node) -> bool {
        let is_count = self.text.to_lowercase().contains("count");
        *value == Node::Number(0.0) && (self.is_index || self.is_one_cup) && !is_count
    }

    /// The name without its digits, if it has any: what `tube1` and `tube2` have in common.
    pub(super) fn series(&self) -> Option<String> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        self.text.contains(is_digit).then(|| self.text.replace(is_digit, ""))
    }
}

/// The order that a text such as `top_first` or `BottomToTop` states.
pub(super) fn order_in(text: &str) -> Option<Order> {
    Words::new(text).order()
}

/// A name's words in lower case, without digits and fillers.
struct Words(Vec<String>);

impl Words {
    fn new(text: &str) -> Self {
        let snake_case = text.chars().take(100).collect::<String>().to_snake_case();
        let words = snake_case.split(|letter: char| !letter.is_alphabetic());
        let words = words.filter(|word| !word.is_empty() && !is_in(FILLERS, word));
        Self(words.map(String::from).collect())
    }

    fn any(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(list, word))
    }

    fn all(&self, lists: &[&str]) -> bool {
        self.0.iter().all(|word| lists.iter().any(|list| is_in(list, word)))
    }

    fn order(&self) -> Option<Order> {
        self.0.array_windows().find_map(|[first, second]| match (&**first, &**second) {
            ("bottom", "to" | "first" | "up") | ("from", "bottom") => Some(Order::BottomFirst),
            ("top", "to" | "first" | "down") | ("from", "top") => Some(Order::TopFirst),
            _ => None,
        })
    }
}

/// Whether the word, or the word that it is the plural of, is in the list.
fn is_in(list: &str, word: &str) -> bool {
    let is_form_of = |known| matches!(word.strip_prefix(known), Some("" | "s" | "es"));
    list.split(' ').any(is_form_of)
}
