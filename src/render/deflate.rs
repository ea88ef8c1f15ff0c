//! A zlib stream of runs and single bytes, in one block with its own Huffman code (RFC 1950 and 1951).
//!
//! A picture is mostly long runs, and the zlib crates spend more time on their window and their hash
//! table, which runs do not need, than it takes to draw it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const LONGEST_CODE: u32 = 15;
/// The format allows 3, but so few bytes cost no more one by one.
const SHORTEST_RUN: usize = 4;
const LONGEST_RUN: usize = 258;

/// Below 256, a byte. Above, the byte before it again, 256 fewer times than this.
type Token = u16;
const TOKENS: usize = 256 + LONGEST_RUN + 1;

/// Bits to write, lowest first, and how many they are.
#[derive(Clone, Copy, Default)]
struct Bits(u32, u32);

pub fn compress_runs(data: &[u8]) -> Vec<u8> {
    let tokens = tokens(data);
    let mut token_counts = [0; TOKENS];
    tokens.iter().for_each(|&token| token_counts[usize::from(token)] += 1);
    let mut counts = [0; SYMBOLS];
    counts[END_OF_BLOCK] = 1;
    // A code of one symbol is not valid, so there is always a second.
    counts[0] = 1;
    for (token, count) in token_counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        counts[symbol(token).0] += count;
    }
    let codes = huffman_codes(code_lengths(counts));

    let bits_of_token: [Bits; TOKENS] = std::array::from_fn(|token| {
        let (symbol, Bits(extra, extra_length)) = symbol(token);
        let Bits(code, length) = codes[symbol];
        Bits(code | extra << length, length + extra_length)
    });
    let mut output = BitWriter::with_room_for(tokens.len());
    write_header(&mut output, &codes);
    tokens.iter().for_each(|&token| output.write(bits_of_token[usize::from(token)]));
    output.write(codes[END_OF_BLOCK]);
    let mut stream = output.finish();
    stream.extend(zlib_rs::adler32::adler32(1, data).to_be_bytes());
    stream
}

fn tokens(mut data: &[u8]) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 8);
    while let [byte, rest @ ..] = data {
        tokens.push(Token::from(*byte));
        data = rest;
        while data.first_chunk() == Some(&[*byte; SHORTEST_RUN]) {
            let length = run_length(*byte, &data[..data.len().min(LONGEST_RUN)]);
            tokens.push((256 + length) as Token);
            data = &data[length..];
        }
    }
    tokens
}

/// How many bytes at the start of `data` are `byte`. It compares sixteen at a time.
fn run_length(byte: u8, data: &[u8]) -> usize {
    let (words, tail) = data.as_chunks::<16>();
    for (index, word) in words.iter().enumerate() {
        let differences = u128::from_le_bytes(*word) ^ u128::from_le_bytes([byte; 16]);
        if differences != 0 {
            return 16 * index + differences.trailing_zeros() as usize / 8;
        }
    }
    16 * words.len() + tail.iter().take_while(|&&other| other == byte).count()
}

/// A token's symbol, and the bits that follow it: the rest of a run's length, then its distance.
fn symbol(token: usize) -> (usize, Bits) {
    // The only distance is 1, and its code is one zero.
    const DISTANCE_BITS: u32 = 1;
    match token.checked_sub(256 + 3) {
        None => (token, Bits(0, 0)),
        Some(255) => (SYMBOLS - 1, Bits(0, DISTANCE_BITS)),
        Some(length) => {
            let extra_bits = (length | 4).ilog2() - 2;
            let symbol = END_OF_BLOCK + 1 + 4 * extra_bits as usize + (length >> extra_bits);
            (symbol, Bits(length as u32 % (1 << extra_bits), extra_bits + DISTANCE_BITS))
        }
    }
}

/// Huffman's algorithm. If a code comes out too long, it starts again with counts that differ less.
fn code_lengths(counts: [u32; SYMBOLS]) -> [u32; SYMBOLS] {
    let used = (0..SYMBOLS).filter(|&symbol| counts[symbol] > 0);
    let mut trees: BinaryHeap<_> = used.map(|symbol| Reverse((counts[symbol], symbol))).collect();
    let mut parents: Vec<Option<usize>> = vec![None; SYMBOLS];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
        let joined = parents.len();
        (parents[one.1], parents[other.1]) = (Some(joined), Some(joined));
        parents.push(None);
        trees.push(Reverse((one.0 + other.0, joined)));
    }
    let depth =
        |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count();
    let lengths = std::array::from_fn(|symbol| depth(symbol) as u32);
    if lengths.iter().all(|&length| length <= LONGEST_CODE) {
        lengths
    } else {
        code_lengths(counts.map(|count| count.div_ceil(4)))
    }
}

/// The codes that the format gives to these lengths: shorter ones first, then by symbol.
fn huffman_codes(lengths: [u32; SYMBOLS]) -> [Bits; SYMBOLS] {
    let mut codes = [Bits::default(); SYMBOLS];
    let mut next: u32 = 0;
    for length in 1..=LONGEST_CODE {
        next <<= 1;
        for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = Bits(highest_first(next, length), length);
            next += 1;
        }
    }
    codes
}

fn highest_first(code: u32, length: u32) -> u32 {
    code.reverse_bits() >> (32 - length)
}

fn write_header(output: &mut BitWriter, codes: &[Bits; SYMBOLS]) {
    const ZLIB_HEADER: Bits = Bits(0x0178, 16);
    const LAST_BLOCK_WITH_ITS_OWN_CODE: Bits = Bits(0b101, 3);
    const ALL_SYMBOLS: Bits = Bits(SYMBOLS as u32 - 257, 5);
    const ONE_DISTANCE: Bits = Bits(0, 5);
    const ALL_LENGTH_CODES: Bits = Bits(15, 4);
    for field in
        [ZLIB_HEADER, LAST_BLOCK_WITH_ITS_OWN_CODE, ALL_SYMBOLS, ONE_DISTANCE, ALL_LENGTH_CODES]
    {
        output.write(field);
    }
    // The lengths have a code too. Ours leaves out the three ways to repeat one, and gives each four bits.
    [0; 3].into_iter().chain([4; 16]).for_each(|length| output.write(Bits(length, 3)));
    let distance = 1;
    for length in codes.iter().map(|&Bits(_, length)| length).chain([distance]) {
        output.write(Bits(highest_first(length, 4), 4));
    }
}

struct BitWriter {
    bytes: Vec<u8>,
    /// The number of whole bytes written, and the bits after them.
    length: usize,
    pending: u64,
    pending_length: u32,
}

impl BitWriter {
    fn with_room_for(tokens: usize) -> Self {
        const HEADER_AND_END: usize = 200;
        Self {
            bytes: vec![0; 3 * tokens + HEADER_AND_END],
            length: 0,
            pending: 0,
            pending_length: 0,
        }
    }

    /// It stores eight bytes every time, which is faster than asking whether one is full.
    fn write(&mut self, Bits(bits, length): Bits) {
        self.pending |= u64::from(bits) << self.pending_length;
        self.pending_length += length;
        self.bytes[self.length..][..8].copy_from_slice(&self.pending.to_le_bytes());
        self.length += self.pending_length as usize / 8;
        self.pending >>= self.pending_length / 8 * 8;
        self.pending_length %= 8;
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.length + usize::from(self.pending_length > 0));
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::prelude::*;

    use super::compress_runs;
    use crate::testing::seeded;

    fn inflate(stream: &[u8]) -> Vec<u8> {
        let mut data = Vec::new();
        flate2::read::ZlibDecoder::new(stream).read_to_end(&mut data).unwrap();
        data
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn zlib_reads_back_any_runs(runs in prop::collection::vec((any::<u8>(), prop_oneof![1..8usize, 1..800usize]), 0..200)) {
            let data: Vec<u8> = runs.into_iter().flat_map(|(byte, length)| vec![byte; length]).collect();
            prop_assert_eq!(inflate(&compress_runs(&data)), data);
        }
    }

    #[test]
    fn counts_that_would_make_a_code_too_long_are_evened_out() {
        // Each byte is twice as frequent as the next, and never follows itself.
        let data: Vec<u8> = (1..1u32 << 18).map(|number| number.trailing_zeros() as u8).collect();
        assert_eq!(inflate(&compress_runs(&data)), data);
    }
}
