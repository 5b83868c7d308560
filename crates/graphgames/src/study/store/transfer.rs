//! A board's answers on their way from one store to another.

use super::record::{Checksum, Record};
use super::{Store, key};
use crate::{Board, Error, Monitor};

/// A record's question, answer, limits and checksum. The checksum ties it to its board.
type Row = (String, String, Option<String>, i64);

impl Store {
    /// All that is stored about `board`, as text for [`Self::merge`] in this version of the library.
    ///
    /// With these two a machine that cannot reach the file can work from a store of its own.
    ///
    /// # Errors
    /// If the file is damaged.
    pub fn export(&self, board: &Board) -> Result<String, Error> {
        let structure = key::board(board);
        let mut rows: Vec<Row> = Vec::new();
        if let Some(shelf) = self.file.shelf(&structure)? {
            let sum = Checksum::of(&structure);
            for question in self.file.questions(&shelf)? {
                rows.extend(self.file.read(&shelf, question)?.map(|record| {
                    let checksum = record.checksum(sum);
                    (record.question, record.answer, record.limits, checksum)
                }));
            }
        }
        Ok(key::json(&rows))
    }

    /// Keeps the answers that another store [exported](Self::export), as [`Self::put`] would.
    ///
    /// # Errors
    /// If the text was not exported for this board, or the file cannot be written.
    pub fn merge(&self, board: &Board, exported: &str) -> Result<(), Error> {
        let structure = key::board(board);
        let sum = Checksum::of(&structure);
        let record = |(question, answer, limits, checksum): Row| {
            Some(Record { question, answer, limits }).filter(|it| it.checksum(sum) == checksum)
        };
        let rows = serde_json::from_str::<Vec<Row>>(exported).ok();
        let records: Option<Vec<_>> = rows.and_then(|rows| rows.into_iter().map(record).collect());
        let records = records.ok_or_else(|| {
            let cause = format!("these are not answers about {}", board.name());
            Error::refusal(cause, "give what another store exported for this board, unchanged")
        })?;
        self.file.write(&structure, &records, &Monitor::default())
    }
}
