//! Finding a map's records as the 1988 game does. It never measures a table, so its maps hold stale
//! offsets and a few malformed records. Each of those costs a warning, and nothing else.

use super::{
    Cell, Directory, MAX_POINTERS, MapAddress, MapInfo, Record, Tail, Warning, class,
    sections_offset,
};
use crate::block::Disk;
use crate::character::{self, Character};
use crate::{Dialect, Error, Reader};
use std::collections::BTreeSet;

const CLASSES: u8 = 16;
const TABLE: &str = "a table of records";

/// Tables of the shipped maps that two classes point to, and that neither has a cell for: the disk,
/// the offset and the class that owns it.
const OWNERS: [(Disk, u16, u8); 8] = [
    (Disk::One, 6362, 6),
    (Disk::One, 2376, 8),
    (Disk::Two, 2064, 6),
    (Disk::Two, 3197, 4),
    (Disk::Two, 2178, 10),
    (Disk::Two, 2038, 8),
    (Disk::Two, 3051, 6),
    (Disk::Two, 2622, 8),
];

struct Body<'a> {
    reader: Reader<'a>,
    directory: &'a Directory,
    /// Where records can lie.
    sections: std::ops::Range<usize>,
    /// Where anything is known to begin.
    starts: BTreeSet<usize>,
}

/// Reads every table that can be measured, and whatever else a cell or a record asks for.
pub(super) fn read_records(
    reader: Reader,
    address: MapAddress,
    directory: &Directory,
    info: &MapInfo,
    cells: &[Cell],
) -> ([Vec<Option<Record>>; 16], Vec<Warning>) {
    let sections = sections_offset(info.size)..directory.strings.into();
    let mut body = Body { reader, directory, sections, starts: BTreeSet::new() };
    let mut wanted: Vec<_> = cells.iter().map(|cell| (cell.class, cell.action)).collect();
    let in_grid = cells.iter().fold(0u16, |classes, cell| classes | 1 << cell.class);
    for class in (0..CLASSES).filter(|&class| owns(class, address.disk, directory, info, in_grid)) {
        let offset = directory.records[usize::from(class)].into();
        if let Some(pointers) = body.measure(offset) {
            wanted.extend((0..=u8::MAX).take(pointers.len()).map(|action| (class, action)));
            body.starts.extend(pointers.into_iter().chain([offset]));
        }
    }
    let has_monsters = directory.monster_data != 0;
    body.starts.extend(has_monsters.then_some(usize::from(directory.monster_names)));
    body.starts.insert(body.sections.end);

    let mut tables: [Vec<Option<Record>>; 16] = Default::default();
    let (mut seen, mut warnings) = (BTreeSet::new(), Vec::new());
    while let Some((class, action)) = wanted.pop() {
        if !Dialect::Original.has_records(class) || !seen.insert((class, action)) {
            continue;
        }
        let (record, warning) = body.look_up(Tail { class, action });
        // What a malformed record seems to ask for is noise.
        if let (Some(record), None) = (&record, &warning) {
            wanted.extend(record.tails().iter().map(|tail| (tail.class, tail.action)));
        }
        if record.is_some() {
            let (table, index) = (&mut tables[usize::from(class)], usize::from(action));
            table.resize(table.len().max(index + 1), None);
            table[index] = record;
        }
        warnings.extend(warning);
    }
    warnings.sort_by_key(|warning| warning.record.map(|Tail { class, action }| (class, action)));
    (tables, warnings)
}

/// Whether the offset that the directory gives for `class` is that class's own table.
fn owns(class: u8, disk: Disk, directory: &Directory, info: &MapInfo, in_grid: u16) -> bool {
    let offset = directory.records[usize::from(class)];
    let claims = |&other: &u8| {
        let is_unused = other == class::RANDOM_ENCOUNTER && info.max_random_encounters == 0;
        let has_records = Dialect::Original.has_records(other) && !is_unused;
        has_records && directory.records[usize::from(other)] == offset
    };
    let claimants: Vec<u8> = (0..CLASSES).filter(claims).collect();
    let first = |test: &dyn Fn(u8) -> bool| claimants.iter().copied().find(|&other| test(other));
    let owner = first(&|other| claimants.len() == 1 || in_grid & 1 << other != 0)
        .or_else(|| first(&|other| OWNERS.contains(&(disk, offset, other))))
        .or_else(|| first(&|other| other == class::RANDOM_ENCOUNTER));
    offset != directory.monster_names && owner == Some(class)
}

impl Body<'_> {
    /// The pointers at `offset`, if they end just where the nearest of their records begins.
    fn measure(&self, offset: usize) -> Option<Vec<usize>> {
        let mut reader = self.reader.at(offset, TABLE).ok()?;
        let (mut pointers, mut end) = (Vec::new(), usize::MAX);
        while self.sections.contains(&reader.position())
            && reader.position() < end
            && pointers.len() < MAX_POINTERS
        {
            let pointer = reader.u16(TABLE).ok()?.into();
            if (reader.position()..self.sections.end).contains(&pointer) {
                end = end.min(pointer);
            }
            pointers.push(pointer);
        }
        (reader.position() == end).then_some(pointers)
    }

    /// Where a record is, or `None` if the map says that there is none.
    fn find(&self, Tail { class, action }: Tail) -> Result<Option<Reader<'_>>, Error> {
        let table = usize::from(self.directory.records[usize::from(class)]);
        if table == 0 {
            return Ok(None);
        }
        let slot = self.reader.at(table + 2 * usize::from(action), TABLE)?;
        match usize::from({ slot }.u16(TABLE)?) {
            0 => Ok(None),
            pointer if self.sections.contains(&pointer) => self.reader.at(pointer, TABLE).map(Some),
            pointer => Err(slot.invalid(format!("its pointer, {pointer:#x}, leads to no record"))),
        }
    }

    fn look_up(&self, name: Tail) -> (Option<Record>, Option<Warning>) {
        let warning = |error, bytes: &[u8]| {
            Some(Warning { error, record: Some(name), bytes: bytes.to_vec() })
        };
        let start = match self.find(name) {
            Ok(Some(start)) => start,
            Ok(None) => return (None, None),
            Err(error) => return (None, warning(error, &[])),
        };
        let next = self.starts.range(start.position() + 1..).next().unwrap_or(&self.sections.end);
        let bytes = &start.rest()[..(next - start.position()).min(character::SIZE)];
        let mut reader = start;
        match Record::read(&mut reader, name.class, Dialect::Original, self.directory.specials) {
            Err(error) => (None, warning(start.error(error.problem().clone()), bytes)),
            // The lengths of script steps are too little known to hold them to.
            Ok(record) if reader.position() > *next && !matches!(record, Record::Step(_)) => {
                (Some(record), warning(start.invalid("it runs on into what follows it"), bytes))
            }
            Ok(record) => (Some(record), None),
        }
    }
}

/// The map's people, if `offset` leads to a well-formed table of them. It is often 0 or stale.
pub(super) fn read_npcs(body: Reader, offset: u16) -> Option<Vec<Character>> {
    const WHAT: &str = "the map's people";
    let mut table = body.at(offset.into(), WHAT).ok().filter(|_| offset != 0)?;
    table.u16(WHAT).ok().filter(|&placeholder| placeholder == 0)?;
    let first = usize::from({ table }.u16(WHAT).ok()?);
    let count = first.checked_sub(table.position()).filter(|len| len.is_multiple_of(2))? / 2;
    (0..u8::try_from(count).ok()?)
        .map(|index| {
            let pointer = table.u16(WHAT).ok()?.into();
            let is_in_step = pointer == first + usize::from(index) * character::SIZE;
            Character::read(&mut body.at(pointer, WHAT).ok().filter(|_| is_in_step)?).ok()
        })
        .collect()
}
