//! Works out how much memory the Huffman tables of a lossless WebP will take. The decoder has no
//! limit for them, and a small file can ask for a gigabyte.
//!
//! No header gives the number of tables. The picture is divided into blocks, and a small compressed
//! sub-image, the *entropy image*, says which group of tables each block uses. So this file walks
//! the bitstream as far as the end of that sub-image, keeping no pixels, to find the highest group
//! number. RFC 9649, section 3, describes the format.

use pourhouse_core::Budget;

/// The most memory that the decoder takes for the tables of one group, which has five prefix codes.
const GROUP_BYTES: usize = 28 << 10;
const HEADER_BITS: usize = 40;
/// The order in which the lengths of the code-length code are stored.
const LENGTH_ORDER: [usize; 19] =
    [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A reader of bits, lowest first. Its methods give `None` if the data is damaged or cut short.
struct Bits<'a> {
    data: &'a [u8],
    taken: usize,
}

/// A canonical prefix code.
struct Code {
    /// How many symbols have each length.
    counts: [usize; 16],
    /// The symbols in the order of their code words, shortest first.
    symbols: Vec<usize>,
}

/// The bytes that the decoder will take for tables and sub-images, given the `data` of a `VP8L`
/// chunk. `None` if the data is damaged or the budget is spent.
pub(super) fn memory_needed(
    data: &[u8],
    mut width: usize,
    height: usize,
    budget: &Budget,
) -> Option<usize> {
    let (mut bits, mut bytes) = (Bits { data, taken: HEADER_BITS }, 0);
    let blocks = |bits: &mut Bits, width: usize| {
        bits.take(3).map(|power| width.div_ceil(4 << power) * height.div_ceil(4 << power))
    };
    // Up to four transforms come first, each after a 1 bit. A 0 bit leads to the entropy image.
    for _ in 0..=4 {
        if bits.take(1)? == 0 {
            bits.cache_size()?;
            let pixels = if bits.take(1)? == 1 { blocks(&mut bits, width)? } else { 0 };
            let groups = if pixels > 0 { bits.skip_picture(pixels, budget)? + 1 } else { 1 };
            return Some(bytes + 6 * pixels + groups * GROUP_BYTES);
        }
        let pixels = match bits.take(2)? {
            // The predictor and colour transforms have a sub-image with a pixel for each block.
            0 | 1 => blocks(&mut bits, width)?,
            // The subtract-green transform has no data.
            2 => continue,
            _ => {
                // Colour indexing has a palette. With few colours, it packs several pixels into
                // one, which narrows the picture.
                let colors = bits.take(8)? + 1;
                width =
                    width.div_ceil(1 << [2, 4, 16].iter().filter(|&&most| colors <= most).count());
                colors
            }
        };
        bits.skip_picture(pixels, budget)?;
        bytes += 4 * pixels;
    }
    None
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Option<usize> {
        let mut value = 0;
        for place in 0..count {
            let byte = self.data.get(self.taken / 8)?;
            value |= usize::from(byte >> (self.taken % 8) & 1) << place;
            self.taken += 1;
        }
        Some(value)
    }

    fn cache_size(&mut self) -> Option<usize> {
        Some(if self.take(1)? == 1 { 1 << self.take(4)? } else { 0 })
    }

    /// Reads past a sub-image, and gives the highest value of `red << 8 | green` among its pixels.
    /// In the entropy image, that is the highest group number. Only literal pixels need be looked
    /// at, because back-references and the colour cache repeat earlier ones.
    fn skip_picture(&mut self, pixels: usize, budget: &Budget) -> Option<usize> {
        let cache = self.cache_size()?;
        let [green, red, blue, alpha, distance] =
            [280 + cache, 256, 256, 256, 40].map(|size| self.code(size));
        let [green, red, blue, alpha, distance] = [green?, red?, blue?, alpha?, distance?];
        let (mut done, mut highest) = (0, 0);
        for step in 0usize.. {
            if done >= pixels {
                break;
            } else if step % 4096 == 0 && budget.is_spent() {
                return None;
            }
            done += match self.symbol(&green)? {
                low @ ..256 => {
                    highest = highest.max(self.symbol(&red)? << 8 | low);
                    self.symbol(&blue).and(self.symbol(&alpha)).map(|_| 1)?
                }
                prefix @ ..280 => {
                    let length = self.number(prefix - 256)?;
                    let prefix = self.symbol(&distance)?;
                    self.number(prefix).map(|_| length)?
                }
                _ => 1,
            };
        }
        Some(highest)
    }

    /// Reads the length or the distance of a back-reference, given its prefix symbol.
    fn number(&mut self, prefix: usize) -> Option<usize> {
        let Some(extra) = (prefix / 2).checked_sub(1) else { return Some(prefix + 1) };
        Some(((2 + prefix % 2) << extra) + self.take(extra)? + 1)
    }

    /// Reads a prefix code for an alphabet of this size. A *simple* code lists its one or two
    /// symbols, and a *normal* one gives the length of each symbol's code word.
    fn code(&mut self, alphabet: usize) -> Option<Code> {
        if self.take(1)? == 1 {
            let (count, first_bits) = (self.take(1)? + 1, 1 + 7 * self.take(1)?);
            let symbols = [first_bits, 8].into_iter().take(count).map(|bits| self.take(bits));
            let symbols: Vec<usize> = symbols.collect::<Option<_>>()?;
            return Some(Code {
                counts: std::array::from_fn(|length| if length == 1 { count } else { 0 }),
                symbols,
            });
        }
        let mut lengths = [0; 19];
        for &symbol in &LENGTH_ORDER[..4 + self.take(4)?] {
            lengths[symbol] = self.take(3)?;
        }
        let of_lengths = Code::new(&lengths);
        let mut tokens = alphabet;
        if self.take(1)? == 1 {
            let bits = 2 + 2 * self.take(3)?;
            tokens = 2 + self.take(bits)?;
        }
        let (mut lengths, mut last) = (Vec::new(), 8);
        while lengths.len() < alphabet && tokens > 0 {
            let (length, count) = match self.symbol(&of_lengths)? {
                16 => (last, 3 + self.take(2)?),
                17 => (0, 3 + self.take(3)?),
                18 => (0, 11 + self.take(7)?),
                length => (length, 1),
            };
            lengths.extend(std::iter::repeat_n(length, count));
            (last, tokens) = (if length > 0 { length } else { last }, tokens - 1);
        }
        (lengths.len() <= alphabet).then(|| Code::new(&lengths))
    }

    fn symbol(&mut self, code: &Code) -> Option<usize> {
        if let [only] = code.symbols[..] {
            return Some(only);
        }
        let (mut offset, mut shorter) = (0, 0);
        for &count in &code.counts[1..] {
            offset = 2 * offset + self.take(1)?;
            if offset < count {
                return Some(code.symbols[shorter + offset]);
            }
            (offset, shorter) = (offset - count, shorter + count);
        }
        None
    }
}

impl Code {
    fn new(lengths: &[usize]) -> Self {
        let mut symbols: Vec<usize> =
            (0..lengths.len()).filter(|&symbol| lengths[symbol] > 0).collect();
        symbols.sort_by_key(|&symbol| lengths[symbol]);
        let mut counts = [0; 16];
        symbols.iter().for_each(|&symbol| counts[lengths[symbol]] += 1);
        Self { counts, symbols }
    }
}
