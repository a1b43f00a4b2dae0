//! Works out how much memory the tables of a lossless WebP will take. The decoder has no limit for
//! them, and a small file can ask for a gigabyte. Their number is buried in the compressed data,
//! so this walks the start of it, as RFC 9649 describes, and keeps no pixels.

use pourhouse_core::Budget;

use super::webp::DAMAGED;
use crate::error::{Error, check_time};

/// The most that the decoder takes for a group of five prefix codes.
const GROUP_BYTES: usize = 28 << 10;
const HEADER_BITS: usize = 40;
const LENGTH_ORDER: [usize; 19] =
    [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

struct Bits<'a> {
    data: &'a [u8],
    taken: usize,
}

/// A canonical prefix code.
struct Code {
    /// How many symbols have each length.
    counts: [usize; 16],
    /// Shortest first.
    symbols: Vec<usize>,
}

/// `data` is that of a `VP8L` chunk.
pub(super) fn bytes(
    data: &[u8],
    mut width: usize,
    height: usize,
    budget: &Budget,
) -> Result<usize, Error> {
    let (mut bits, mut bytes) = (Bits { data, taken: HEADER_BITS }, 0);
    let blocks = |bits: &mut Bits, width: usize| {
        bits.take(3).map(|power| width.div_ceil(4 << power) * height.div_ceil(4 << power))
    };
    // Each of the four transforms may come once.
    for _ in 0..=4 {
        if bits.take(1)? == 0 {
            bits.cache_size()?;
            let pixels = if bits.take(1)? == 1 { blocks(&mut bits, width)? } else { 0 };
            let groups = if pixels > 0 { bits.skip_picture(pixels, budget)? + 1 } else { 1 };
            return Ok(bytes + 6 * pixels + groups * GROUP_BYTES);
        }
        let pixels = match bits.take(2)? {
            0 | 1 => blocks(&mut bits, width)?,
            2 => continue,
            _ => {
                // With few colours, several pixels are packed into one.
                let colors = bits.take(8)? + 1;
                width =
                    width.div_ceil(1 << [2, 4, 16].iter().filter(|&&most| colors <= most).count());
                colors
            }
        };
        bits.skip_picture(pixels, budget)?;
        bytes += 4 * pixels;
    }
    Err(DAMAGED)
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Result<usize, Error> {
        let mut value = 0;
        for place in 0..count {
            let byte = self.data.get(self.taken / 8).ok_or(DAMAGED)?;
            value |= usize::from(byte >> (self.taken % 8) & 1) << place;
            self.taken += 1;
        }
        Ok(value)
    }

    fn cache_size(&mut self) -> Result<usize, Error> {
        Ok(if self.take(1)? == 1 { 1 << self.take(4)? } else { 0 })
    }

    /// Gives the highest red and green of any pixel, as one number. In the picture that assigns
    /// groups to blocks, that is the last group's. Copies of earlier pixels cannot raise it.
    fn skip_picture(&mut self, pixels: usize, budget: &Budget) -> Result<usize, Error> {
        let cache = self.cache_size()?;
        let [green, red, blue, alpha, distance] =
            [280 + cache, 256, 256, 256, 40].map(|size| self.code(size));
        let [green, red, blue, alpha, distance] = [green?, red?, blue?, alpha?, distance?];
        let (mut done, mut highest) = (0, 0);
        for step in 0usize.. {
            if done >= pixels {
                break;
            } else if step % 4096 == 0 {
                check_time(budget)?;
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
        Ok(highest)
    }

    /// A length or a distance.
    fn number(&mut self, prefix: usize) -> Result<usize, Error> {
        let Some(extra) = (prefix / 2).checked_sub(1) else { return Ok(prefix + 1) };
        Ok(((2 + prefix % 2) << extra) + self.take(extra)? + 1)
    }

    fn code(&mut self, alphabet: usize) -> Result<Code, Error> {
        if self.take(1)? == 1 {
            let (count, first_bits) = (self.take(1)? + 1, 1 + 7 * self.take(1)?);
            let symbols = [first_bits, 8].into_iter().take(count).map(|bits| self.take(bits));
            let symbols: Vec<usize> = symbols.collect::<Result<_, _>>()?;
            return Ok(Code {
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
        if lengths.len() > alphabet { Err(DAMAGED) } else { Ok(Code::new(&lengths)) }
    }

    fn symbol(&mut self, code: &Code) -> Result<usize, Error> {
        if let [only] = code.symbols[..] {
            return Ok(only);
        }
        let (mut offset, mut shorter) = (0, 0);
        for &count in &code.counts[1..] {
            offset = 2 * offset + self.take(1)?;
            if offset < count {
                return Ok(code.symbols[shorter + offset]);
            }
            (offset, shorter) = (offset - count, shorter + count);
        }
        Err(DAMAGED)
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
