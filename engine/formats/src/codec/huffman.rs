//! Huffman coding: a tree in pre-order, then the codes, in one stream with the high bit first.

use crate::{Error, Problem, Reader};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The most that one stream may unpack to. A one-leaf tree needs no data bits, so two bytes of
/// input could otherwise ask for any amount of memory.
pub const MAX_UNPACKED: usize = 1 << 20;

const MAX_DEPTH: usize = 256;

/// Nodes below `LEAVES` are leaves, and are their own symbol; the rest index a list of forks.
type Node = usize;
const LEAVES: Node = 256;

/// Unpacks `len` bytes, and leaves the reader at the next whole byte.
pub fn decode(reader: &mut Reader, len: usize) -> Result<Vec<u8>, Error> {
    reader.limit("the unpacked size", len, MAX_UNPACKED)?;
    let mut bits = BitReader { source: *reader, bytes: reader.rest(), position: 0 };
    let mut forks = Vec::new();
    let root = read_tree(&mut bits, &mut forks, 0)?;
    let mut plain = Vec::with_capacity(len);
    for _ in 0..len {
        let mut node = root;
        while node >= LEAVES {
            node = forks[node - LEAVES][bits.next()?];
        }
        plain.push(node as u8);
    }
    reader.take(bits.position.div_ceil(8), "the Huffman data")?;
    Ok(plain)
}

fn read_tree(
    bits: &mut BitReader,
    forks: &mut Vec<[Node; 2]>,
    depth: usize,
) -> Result<Node, Error> {
    if depth > MAX_DEPTH {
        return Err(bits.source.error(Problem::TreeTooDeep));
    }
    if bits.next()? == 1 {
        return (0..8).try_fold(0, |symbol, _| Ok(symbol << 1 | bits.next()?));
    }
    let left = read_tree(bits, forks, depth + 1)?;
    let _separator = bits.next()?;
    let right = read_tree(bits, forks, depth + 1)?;
    forks.push([left, right]);
    Ok(LEAVES + forks.len() - 1)
}

struct BitReader<'a> {
    source: Reader<'a>,
    bytes: &'a [u8],
    position: usize,
}

impl BitReader<'_> {
    #[inline]
    fn next(&mut self) -> Result<usize, Error> {
        let Some(byte) = self.bytes.get(self.position / 8) else {
            return Err(self.source.too_short("the Huffman data"));
        };
        let bit = byte >> (7 - self.position % 8) & 1;
        self.position += 1;
        Ok(bit.into())
    }
}

/// Packs `plain`. Ties go to the older node, so the same input always gives the same bytes.
pub fn encode(plain: &[u8]) -> Vec<u8> {
    let mut counts = [0usize; LEAVES];
    for &byte in plain {
        counts[usize::from(byte)] += 1;
    }
    let used = (0..LEAVES).filter(|&symbol| counts[symbol] > 0);
    let mut queue: BinaryHeap<_> = used.map(|symbol| Reverse((counts[symbol], symbol))).collect();
    let mut encoder =
        Encoder { forks: Vec::new(), codes: [Code::default(); LEAVES], out: BitWriter::default() };
    let mut root = 0;
    while let Some(Reverse((left_count, left))) = queue.pop() {
        root = left;
        if let Some(Reverse((right_count, right))) = queue.pop() {
            queue.push(Reverse((left_count + right_count, LEAVES + encoder.forks.len())));
            encoder.forks.push([left, right]);
        }
    }
    encoder.write_tree(root, Code::default());
    for &byte in plain {
        encoder.out.put(encoder.codes[usize::from(byte)]);
    }
    encoder.out.bytes
}

/// A code of 65 bits would take terabytes of input, so 64 are enough.
#[derive(Clone, Copy, Default)]
struct Code {
    bits: u64,
    len: u32,
}

struct Encoder {
    forks: Vec<[Node; 2]>,
    codes: [Code; LEAVES],
    out: BitWriter,
}

impl Encoder {
    fn write_tree(&mut self, node: Node, path: Code) {
        if node < LEAVES {
            self.codes[node] = path;
            return self.out.put(Code { bits: 1 << 8 | node as u64, len: 9 });
        }
        // The mark of a fork and the separator between its halves are both one zero bit.
        for (side, child) in (0..).zip(self.forks[node - LEAVES]) {
            self.out.put(Code { bits: 0, len: 1 });
            self.write_tree(child, Code { bits: path.bits << 1 | side, len: path.len + 1 });
        }
    }
}

#[derive(Default)]
struct BitWriter {
    bytes: Vec<u8>,
    len: usize,
}

impl BitWriter {
    fn put(&mut self, code: Code) {
        for shift in (0..code.len).rev() {
            if self.len.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.len / 8] |= ((code.bits >> shift & 1) as u8) << (7 - self.len % 8);
            self.len += 1;
        }
    }
}
