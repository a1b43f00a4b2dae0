// Decompresses the engine, which takes a quarter less as LZMA than as gzip. JavaScript has no decoder
// of its own for it, and the published ones would take back much of the gain. This one reads only what
// `build` writes: the `.lzma` format with lc=4, lp=0 and pb=0.

const HEADER_BYTES = 13;
const LITERAL_CONTEXT_BITS = 4;

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_THIRD_OR_FOURTH = 36;
const IS_FOURTH = 48;
const IS_LONG = 60;
const DISTANCE_SLOT = 72;
const NEAR_DISTANCE = DISTANCE_SLOT + 4 * 64;
const FAR_DISTANCE = NEAR_DISTANCE + 128;
const MATCH_LENGTH = FAR_DISTANCE + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const LITERAL = REPEAT_LENGTH + 274;

/** Reads bits by their probabilities, and learns those as it goes. */
class RangeDecoder {
  // The range and the code. They are unsigned, but signed integers are far quicker in JavaScript.
  private readonly state = new Int32Array([-1, 0]);
  private readonly odds = new Uint16Array(LITERAL + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  private next = HEADER_BYTES + 5;

  constructor(private readonly input: Uint8Array) {
    this.state[1] = new DataView(input.buffer, input.byteOffset).getInt32(HEADER_BYTES + 1);
  }

  bit(context: number): number {
    const { state, odds } = this;
    const chance = odds[context];
    const bound = Math.imul(state[0] >>> 11, chance);
    const bit = state[1] >>> 0 < bound >>> 0 ? 0 : 1;
    if (bit) {
      state[0] -= bound;
      state[1] -= bound;
      odds[context] = chance - (chance >> 5);
    } else {
      state[0] = bound;
      odds[context] = chance + ((2048 - chance) >> 5);
    }
    this.refill();
    return bit;
  }

  /** A number, highest bit first. */
  tree(contexts: number, bits: number): number {
    let node = 1;
    for (let left = bits; left > 0; left--) node = 2 * node + this.bit(contexts + node);
    return node - (1 << bits);
  }

  /** A number, lowest bit first. */
  reversedTree(contexts: number, bits: number): number {
    let number = 0;
    for (let place = 0, node = 1; place < bits; place++) {
      const bit = this.bit(contexts + node);
      node = 2 * node + bit;
      number |= bit << place;
    }
    return number;
  }

  /** A number whose bits are all as likely 0 as 1. */
  evenBits(bits: number): number {
    const { state } = this;
    let number = 0;
    for (let left = bits; left > 0; left--) {
      state[0] >>>= 1;
      const bit = state[1] >>> 0 < state[0] ? 0 : 1;
      state[1] -= bit * state[0];
      number = 2 * number + bit;
      this.refill();
    }
    return number;
  }

  private refill(): void {
    const { state } = this;
    if (state[0] >>> 24 === 0) {
      state[0] <<= 8;
      state[1] = (state[1] << 8) | this.input[this.next++];
    }
  }
}

/** `length` is that of the result. */
export function decompressed(input: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(length);
  const decoder = new RangeDecoder(input);
  // The last four distances, the latest first.
  const distances = [1, 1, 1, 1];
  // The state sums up the last few items. It is 7 or more straight after a copy.
  for (let at = 0, state = 0; at < length;) {
    if (!decoder.bit(IS_MATCH + state)) {
      const expected = state < 7 ? -1 : output[at - distances[0]];
      output[at] = literal(decoder, at > 0 ? output[at - 1] : 0, expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!decoder.bit(IS_REPEAT + state)) {
      count = copyLength(decoder, MATCH_LENGTH);
      makeLatest(distances, 3, distance(decoder, count));
      state = state < 7 ? 7 : 10;
    } else {
      let age = decoder.bit(IS_OLDER + state);
      if (age && decoder.bit(IS_THIRD_OR_FOURTH + state)) age = 2 + decoder.bit(IS_FOURTH + state);
      const isLong = age > 0 || decoder.bit(IS_LONG + state);
      if (isLong) count = copyLength(decoder, REPEAT_LENGTH);
      makeLatest(distances, age, distances[age]);
      state = state >= 7 ? 11 : isLong ? 8 : 9;
    }
    for (const back = distances[0]; count > 0; count--, at++) output[at] = output[at - back];
  }
  return output;
}

function makeLatest(distances: number[], replaced: number, distance: number): void {
  for (let age = replaced; age > 0; age--) distances[age] = distances[age - 1];
  distances[0] = distance;
}

/** `expected` is the byte that the last copy would have gone on with, or -1. */
function literal(decoder: RangeDecoder, previous: number, expected: number): number {
  const contexts = LITERAL + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
  let node = 1;
  for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
    const expectedBit = (expected >> place) & 1;
    const bit = decoder.bit(contexts + (agrees ? (1 + expectedBit) << 8 : 0) + node);
    agrees &&= bit === expectedBit;
    node = 2 * node + bit;
  }
  return node & 0xff;
}

function copyLength(decoder: RangeDecoder, contexts: number): number {
  if (!decoder.bit(contexts)) return 2 + decoder.tree(contexts + 2, 3);
  if (!decoder.bit(contexts + 1)) return 10 + decoder.tree(contexts + 10, 3);
  return 18 + decoder.tree(contexts + 18, 8);
}

function distance(decoder: RangeDecoder, count: number): number {
  const slot = decoder.tree(DISTANCE_SLOT + 64 * Math.min(count - 2, 3), 6);
  if (slot < 4) return slot + 1;
  const bits = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << bits;
  if (slot < 14) return base + decoder.reversedTree(NEAR_DISTANCE + base - slot, bits) + 1;
  return base + 16 * decoder.evenBits(bits - 4) + decoder.reversedTree(FAR_DISTANCE, 4) + 1;
}
