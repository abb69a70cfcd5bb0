//! The thread that writes the played games.
//!
//! A commit waits for the disk. Changes that arrive meanwhile share the next commit, so many
//! games at once cost little more than one.

use std::sync::mpsc;

use chuhe_store::error::Error;
use chuhe_store::played::{self, Change};
use rusqlite::Connection;
use tokio::sync::oneshot;

type Reply = oneshot::Sender<Result<(), Error>>;

pub(crate) struct Writer(mpsc::Sender<(Change, Reply)>);

impl Writer {
    pub(super) fn start(mut connection: Connection) -> Self {
        let (sender, queue) = mpsc::channel::<(Change, Reply)>();
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let (changes, replies): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(queue.try_iter()).unzip();
                let results = played::commit(&mut connection, &changes);
                for (reply, result) in replies.into_iter().zip(results) {
                    // Nobody may be waiting any more; the change stands all the same.
                    let _ = reply.send(result);
                }
            }
        });
        Self(sender)
    }

    /// Makes the whole change or none of it, and answers once it is on the disk.
    pub(crate) fn write(&self, change: Change) -> oneshot::Receiver<Result<(), Error>> {
        let (reply, written) = oneshot::channel();
        // If the thread has gone, so has the reply, which the caller hears of.
        let _ = self.0.send((change, reply));
        written
    }
}
