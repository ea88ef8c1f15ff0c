//! Files that wait on the disk, one after the other in a single temporary file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// Its file has no name, so nothing of it is left behind, even after a crash.
#[derive(Debug)]
pub struct Spool(File);

/// Where one file lies in a spool.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub start: u64,
    pub length: u64,
}

impl Spool {
    /// `folder` is the database's, since the system's temporary folder is often in memory.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        Ok(Self(tempfile::tempfile_in(folder)?))
    }

    /// A handle that is ready to append, and where it will start. All handles share one position,
    /// so only one is used at a time.
    pub fn end(&self) -> io::Result<(File, u64)> {
        let mut file = self.0.try_clone()?;
        let start = file.seek(SeekFrom::End(0))?;
        Ok((file, start))
    }

    pub fn read(&self, extent: Extent) -> io::Result<Window> {
        let mut window = Window { file: self.0.try_clone()?, extent, position: 0 };
        window.rewind()?;
        Ok(window)
    }
}

/// One file of a spool, which reads as if it were alone.
pub struct Window {
    file: File,
    extent: Extent,
    position: u64,
}

impl Read for Window {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.extent.length.saturating_sub(self.position);
        let count = (&self.file).take(left).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Window {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.extent.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        self.file.seek(SeekFrom::Start(self.extent.start.saturating_add(self.position)))?;
        Ok(self.position)
    }
}
