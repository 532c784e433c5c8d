//! Reading a set. A failure is noted, and reading goes on with the next thing.

mod compiled;
mod original;
mod pictures;

use dryfork_core::scene;
use dryfork_formats::map::MapBlock;
use dryfork_formats::strings::StringTable;
use dryfork_formats::text::readable;
use dryfork_formats::{Dialect, Error, FileSet, Reader, tables};

use crate::lexicon::{class_name, short};
use crate::{Finding, MapEntry, Severity, Survey, TextTable};

/// The most letters that a stand-in is shown to stand for.
const MAX_SPELLED: usize = 4000;

impl Survey {
    pub(crate) fn read(files: &FileSet) -> Self {
        let dialect = match (files.get(tables::FILE), files.get(scene::file::FILE)) {
            (None, _) => Dialect::Original,
            (Some(_), None) => Dialect::Published,
            (Some(_), Some(_)) => Dialect::Richer,
        };
        let sizes = files.iter().map(|(name, bytes)| (short(name, 40), bytes.len()));
        let mut survey = Self { dialect, files: sizes.collect(), ..Self::default() };
        survey.read_side_files(files);
        match dialect {
            Dialect::Original => survey.read_original(files),
            _ => survey.read_compiled(files),
        }
        survey.read_pictures(files);
        survey.check_scenario(files);
        survey.maps.sort_by_key(|map| map.location.unwrap_or(u8::MAX));
        survey.findings.sort_by(|one, other| {
            let key = |finding: &Finding| (finding.severity, finding.file.clone(), finding.offset);
            key(one).cmp(&key(other))
        });
        survey.findings.dedup();
        survey
    }

    /// The value, or else a finding about `part`.
    fn ok_or_note<T>(&mut self, result: Result<T, Error>, part: &str) -> Option<T> {
        result.map_err(|error| self.findings.push(Finding::damage(&error, part))).ok()
    }

    /// Reads a file that need not be there.
    fn read_optional<T>(
        &mut self,
        files: &FileSet,
        name: &str,
        read: impl FnOnce(Reader) -> Result<T, Error>,
    ) -> Option<T> {
        self.ok_or_note(read(files.reader(name).ok()?), "")
    }

    fn note(&mut self, file: &str, problem: impl std::fmt::Display) {
        self.findings.push(Finding::new(Severity::Note, file, problem));
    }

    fn readable(&self, strings: &[String]) -> Vec<String> {
        // Play reaches only the first 256, so only those can be stand-ins.
        let texts = strings.iter().enumerate().map(|(index, text)| match self.spelled(text) {
            real if index <= u8::MAX.into() && real != text => {
                &real[..real.floor_char_boundary(MAX_SPELLED)]
            }
            _ => text,
        });
        texts.map(|text| readable(text, self.dialect)).collect()
    }

    fn add_texts(&mut self, name: &str, file: &'static str, table: StringTable) {
        let readable = self.readable(&table.strings);
        self.texts.push(TextTable { name: name.into(), file, strings: table.strings, readable });
    }

    fn add_map(&mut self, location: Option<u8>, file: &'static str, block: MapBlock) {
        let place = map_part(location);
        for warning in &block.warnings {
            self.findings.push(match warning.record {
                None => Finding::damage(&warning.error, &place),
                Some(record) => {
                    let class = class_name(record.class, self.dialect);
                    let part = format!("{place}, {class} {}", record.action);
                    Finding {
                        severity: Severity::Warning,
                        ..Finding::damage(&warning.error, &part)
                    }
                }
            });
        }
        let readable = self.readable(&block.map.strings.strings);
        self.maps.push(MapEntry { location, file, block, readable, changed_cells: None });
    }
}

fn map_part(location: Option<u8>) -> String {
    location.map_or_else(|| "a map".to_owned(), |location| format!("location {location}"))
}
