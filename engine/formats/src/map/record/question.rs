//! Class 8: a question, whose answer decides what the cell becomes.

use super::{Tail, WHAT, join_flag, read_marked, split_flag, write_marked};
use crate::{Error, Reader, WriteError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// Whether the reply is one key, and not a typed line.
    pub single_key: bool,
    pub message: u8,
    pub cancel: Tail,
    /// At least one. The reply is put in capitals, and the first that equals it wins.
    pub answers: Vec<Answer>,
    /// For any other reply.
    pub otherwise: Tail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    /// An index into the map's strings.
    pub string: u8,
    pub tail: Tail,
}

impl Question {
    /// The most letters in a typed reply.
    pub const MAX_REPLY: usize = 16;

    pub(super) fn strings(&self) -> Vec<u8> {
        [self.message].into_iter().chain(self.answers.iter().map(|answer| answer.string)).collect()
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Error> {
        let (single_key, message) = split_flag(reader.u8(WHAT)?);
        let (cancel, mut answers) = (Tail::read_pair(reader)?, Vec::new());
        for string in read_marked(reader)? {
            answers.push(Answer { string, tail: Tail::read_pair(reader)? });
        }
        Ok(Self { single_key, message, cancel, answers, otherwise: Tail::read(reader)? })
    }

    /// Writes all but `otherwise`.
    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        out.push(join_flag(self.single_key, self.message, "the number of a question's message")?);
        out.extend(self.cancel.pair());
        write_marked(&self.strings()[1..], "a question's list of answers", out)?;
        out.extend(self.answers.iter().flat_map(|answer| answer.tail.pair()));
        Ok(())
    }
}
