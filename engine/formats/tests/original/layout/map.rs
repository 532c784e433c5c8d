//! A map block.

use super::{encrypted, huffman, put, string_table, word};

pub(crate) const WHOLE_STRINGS: [&str; 8] = [
    "",
    "The wind has scoured the sign blank.",
    "Who goes there?",
    "FRIEND",
    "The ground glows.",
    "\x0B slips on the scree.",
    "A wall of rust.",
    "Welcome, stranger.",
];

#[derive(Clone)]
pub(crate) struct MapPlan {
    pub(crate) size: usize,
    /// `x`, `y`, class and action.
    pub(crate) cells: Vec<[u8; 4]>,
    pub(crate) images: Vec<u8>,
    pub(crate) info: [u8; 50],
    /// By class. An empty record is a null pointer.
    pub(crate) tables: Vec<(usize, Vec<Vec<u8>>)>,
    pub(crate) opcodes: Vec<usize>,
    pub(crate) people: Vec<[u8; 256]>,
    pub(crate) monsters: Vec<(&'static str, [u8; 8])>,
    pub(crate) strings: Vec<u8>,
}

impl MapPlan {
    /// Entries of the directory.
    pub(crate) const NAMES: usize = 1;
    pub(crate) const MONSTERS: usize = 2;
    pub(crate) const CLASSES: usize = 3;
    pub(crate) const OPCODES: usize = 19;
    pub(crate) const PEOPLE: usize = 20;

    pub(crate) fn new(size: usize) -> Self {
        let mut info = [0; 50];
        info[2] = size as u8;
        Self {
            size,
            cells: Vec::new(),
            images: (0..size * size).map(|index| 10 + (index % 7) as u8).collect(),
            info,
            tables: Vec::new(),
            opcodes: Vec::new(),
            people: Vec::new(),
            monsters: vec![("", [0; 8]), ("sand rat\n\ns\n", [9, 0, 2, 1, 0x41, 0x10, 1, 3])],
            strings: string_table(&WHOLE_STRINGS, None),
        }
    }

    /// Adds a table, and a cell for each of its records along row `class`.
    pub(crate) fn with(mut self, class: u8, records: &[&[u8]]) -> Self {
        self.cells.extend((0..records.len() as u8).map(|action| [action, class, class, action]));
        self.with_unplaced(class, records)
    }

    pub(crate) fn with_unplaced(mut self, class: u8, records: &[&[u8]]) -> Self {
        self.tables.push((class.into(), records.iter().map(|record| record.to_vec()).collect()));
        self
    }

    /// The offset in the body of an entry of the directory.
    pub(crate) fn entry(&self, index: usize) -> usize {
        self.size * self.size * 3 / 2 + 2 * index
    }

    /// What an entry of the directory holds.
    pub(crate) fn offset(&self, index: usize) -> usize {
        let (body, at) = (self.body(), self.entry(index));
        u16::from_le_bytes([body[at], body[at + 1]]).into()
    }

    /// The part that is encrypted.
    pub(crate) fn body(&self) -> Vec<u8> {
        let mut body = vec![0; self.entry(21)];
        for &[x, y, class, action] in &self.cells {
            let index = usize::from(y) * self.size + usize::from(x);
            body[index / 2] |= if x % 2 == 0 { class << 4 } else { class };
            body[self.size * self.size / 2 + index] = action;
        }
        body.extend(self.info);
        let begin = |body: &mut Vec<u8>, index| {
            let offset = word(body.len());
            put(body, self.entry(index), &offset);
        };
        let mut tables = self.tables.clone();
        if !self.people.is_empty() {
            let people = [Vec::new()].into_iter().chain(self.people.iter().map(Vec::from));
            tables.push((Self::PEOPLE - Self::CLASSES, people.collect()));
        }
        for (class, records) in tables {
            begin(&mut body, Self::CLASSES + class);
            let mut next = body.len() + 2 * records.len();
            for record in &records {
                body.extend(word(if record.is_empty() { 0 } else { next }));
                next += record.len();
            }
            body.extend(records.concat());
        }
        if !self.opcodes.is_empty() {
            begin(&mut body, Self::OPCODES);
            body.extend(self.opcodes.iter().copied().flat_map(word));
        }
        if !self.monsters.is_empty() {
            begin(&mut body, Self::NAMES);
            body.extend(self.monsters.iter().flat_map(|(name, _)| name.bytes().chain([0])));
            begin(&mut body, Self::MONSTERS);
            body.extend(self.monsters.iter().flat_map(|(_, data)| data));
        }
        begin(&mut body, 0);
        body
    }

    pub(crate) fn tile_map_offset(&self) -> usize {
        6 + self.body().len() + self.strings.len()
    }

    pub(crate) fn block(&self, disk: u8) -> Vec<u8> {
        self.block_after(disk, |_| {})
    }

    /// The block, with a change made to its body before it is encrypted.
    pub(crate) fn block_after(&self, disk: u8, change: impl FnOnce(&mut [u8])) -> Vec<u8> {
        let mut body = self.body();
        change(&mut body);
        let header = [(self.images.len() as u32).to_le_bytes(), [0x5A, 0xA5, 0, 0]].concat();
        [encrypted(disk, &body), self.strings.clone(), header, huffman(&self.images)].concat()
    }
}
