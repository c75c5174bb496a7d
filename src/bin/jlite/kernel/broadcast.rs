//! What every client is told, on the channel called IOPub.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use jlite::Stream;
use serde_json::{Value, json};

use super::message::{Codec, Message};
use super::zmtp::Peers;
use crate::system::{spawn_aside, watchdog};

/// Printed text waits until there is so much or it is so old, since clients choke on many messages.
const CAPACITY: usize = 64 << 10;
const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub struct Broadcast {
    pub codec: Codec,
    pub subscribers: Peers,
}

impl Broadcast {
    pub fn publish(&self, parent: &Message, kind: &str, content: &Value) {
        let frames = self.codec.encode(parent, kind, content);
        self.subscribers.all().iter().for_each(|peer| peer.send(&frames));
    }
}

/// The output of cells, in order.
pub struct Printer {
    queue: Arc<Mutex<Queue>>,
    /// It sends on the text that has waited, so that a long computation does not hold it back.
    courier: Thread,
}

struct Queue {
    broadcast: Arc<Broadcast>,
    /// The request that output belongs to, unless that is a silent one.
    parent: Option<Message>,
    stream: Stream,
    waiting: Vec<u8>,
}

impl Queue {
    fn publish(&self, kind: &str, content: &Value) {
        self.parent.iter().for_each(|parent| self.broadcast.publish(parent, kind, content));
    }

    fn send(&mut self, length: usize) {
        if length > 0 {
            let name = if self.stream == Stream::Output { "stdout" } else { "stderr" };
            let text = String::from_utf8_lossy(&self.waiting[..length]);
            self.publish("stream", &json!({ "name": name, "text": text }));
            self.waiting.drain(..length);
        }
    }

    /// Keeps back the start of a character, whose other bytes may be yet to come.
    fn send_characters(&mut self) {
        let unfinished = self.waiting.utf8_chunks().last().map_or(0, |it| it.invalid().len());
        self.send(self.waiting.len() - unfinished);
    }

    fn send_all(&mut self) {
        self.send(self.waiting.len());
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Printer {
    pub fn new(broadcast: Arc<Broadcast>) -> io::Result<Printer> {
        let queue = Queue { broadcast, parent: None, stream: Stream::Output, waiting: Vec::new() };
        let queue = Arc::new(Mutex::new(queue));
        let shared = queue.clone();
        let courier = spawn_aside(move || {
            loop {
                thread::park();
                thread::sleep(LONGEST_WAIT);
                lock(&shared).send_characters();
            }
        })?;
        Ok(Printer { queue, courier })
    }

    /// Says which request the output that follows belongs to. With none, it is dropped.
    pub fn attribute_to(&self, request: Option<&Message>) {
        lock(&self.queue).parent = request.map(Message::envelope);
    }

    pub fn print(&self, stream: Stream, bytes: &[u8]) {
        let mut queue = lock(&self.queue);
        if queue.stream != stream {
            queue.send_all();
            queue.stream = stream;
        }
        for piece in bytes.chunks(CAPACITY) {
            queue.waiting.extend(piece);
            if queue.waiting.len() >= CAPACITY {
                queue.send_characters();
                if watchdog::is_interrupted() {
                    break;
                }
            }
        }
        self.courier.unpark();
    }

    pub fn flush(&self) {
        lock(&self.queue).send_all();
    }

    /// Publishes something, after all that was printed before it.
    pub fn publish(&self, kind: &str, content: &Value) {
        self.flush();
        lock(&self.queue).publish(kind, content);
    }
}
