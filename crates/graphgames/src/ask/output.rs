//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// A file that takes the place of any old one only when it is [finished](Self::finish).
pub struct Output(BufWriter<Target>);

enum Target {
    Whole(AtomicWriteFile),
    /// A pipe or a device, which cannot be replaced.
    Stream(File),
}

impl Output {
    /// It fails at once if the file cannot be written, so that a bad path costs no search.
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        // Opening it asks for the permission that a renaming would not.
        let opened = old.as_ref().map(|_| File::options().write(true).open(path)).transpose()?;
        let target = match opened.filter(|_| old.is_some_and(|old| !old.is_file())) {
            Some(stream) => Target::Stream(stream),
            None => {
                Target::Whole(AtomicWriteFile::open(path.canonicalize().unwrap_or(path.into()))?)
            }
        };
        Ok(Self(BufWriter::new(target)))
    }

    /// Writes a whole file.
    pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut output = Self::create(path)?;
        output.write_all(contents)?;
        output.finish()
    }

    /// Puts the file in its place.
    pub fn finish(self) -> io::Result<()> {
        match self.0.into_inner()? {
            Target::Whole(file) => file.commit(),
            Target::Stream(_) => Ok(()),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Whole(file) => file.write(bytes),
            Self::Stream(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
