//! A request's body, wherever the host keeps it.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub trait Body: Send + Sync {
    fn size(&self) -> u64;

    /// As [`Read::read`], from `offset`.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize>;
}

impl Body for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        self.get(offset as usize..).unwrap_or_default().read(buffer)
    }
}

/// A body that is read in sections.
pub(crate) struct Upload(pub(super) Arc<dyn Body>);

impl Upload {
    pub(crate) fn size(&self) -> u64 {
        self.0.size()
    }

    pub(crate) fn section(&self, start: u64, bytes: u64) -> Section {
        Section { body: self.0.clone(), offset: Arc::new(start.into()), end: start + bytes }
    }
}

/// Its clones share its place, so one can be read while another tells how far that has got.
#[derive(Clone)]
pub(crate) struct Section {
    body: Arc<dyn Body>,
    offset: Arc<AtomicU64>,
    end: u64,
}

impl Section {
    /// The share of the whole body that lies before this place.
    pub(crate) fn share_read(&self) -> f64 {
        self.offset.load(Relaxed) as f64 / self.body.size().max(1) as f64
    }
}

impl Read for Section {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let offset = self.offset.load(Relaxed);
        let room = (self.end - offset).min(buffer.len() as u64) as usize;
        let read = self.body.read_at(offset, &mut buffer[..room])?;
        self.offset.store(offset + read as u64, Relaxed);
        Ok(read)
    }
}
