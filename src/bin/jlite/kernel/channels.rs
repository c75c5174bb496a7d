//! The five sockets. Their threads answer what cannot wait for a cell, and queue the rest.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::broadcast::{Broadcast, Printer};
use super::connection::{Connection, Listener};
use super::message::{Codec, Message, PROTOCOL_VERSION};
use super::zmtp::{self, Incoming, Peer, Peers};
use crate::system::{output, settle, spawn_aside, watchdog};

/// A message, and who is to have the reply.
pub struct Request {
    pub message: Message,
    pub peer: Arc<Peer>,
}

/// The channels as the interpreter's thread has them.
pub struct Channels {
    pub printer: Printer,
    shared: Arc<Shared>,
    requests: Receiver<Option<Request>>,
    answers: Receiver<Message>,
}

struct Shared {
    broadcast: Arc<Broadcast>,
    keyboards: Peers,
    /// `None` wakes the interpreter's thread to leave.
    requests: Sender<Option<Request>>,
    answers: Sender<Message>,
    is_closing: AtomicBool,
}

/// What is done with one connection, for as long as it lasts.
type Service = fn(&Shared, &Arc<Peer>, Incoming);

/// Each channel's name, its type of socket, and its service.
const CHANNELS: [(&str, &str, Service); 5] = [
    ("iopub", "PUB", |shared, peer, incoming| {
        // A subscriber filters by topic for itself.
        shared.broadcast.subscribers.include(peer, || incoming.for_each(drop));
    }),
    ("stdin", "ROUTER", |shared, peer, incoming| {
        let pass_on = |answer| drop(shared.answers.send(answer));
        shared.keyboards.include(peer, || shared.messages(incoming).for_each(pass_on));
    }),
    ("hb", "REP", |_, peer, incoming| incoming.for_each(|frames| peer.send(&frames))),
    ("control", "ROUTER", |shared, peer, incoming| {
        for message in shared.messages(incoming) {
            shared.control(&Request { message, peer: peer.clone() });
        }
    }),
    ("shell", "ROUTER", |shared, peer, incoming| {
        for message in shared.messages(incoming) {
            let _ = shared.requests.send(Some(Request { message, peer: peer.clone() }));
        }
    }),
];

impl Channels {
    pub fn open(connection: &Connection) -> io::Result<Channels> {
        let codec = Codec::new(connection.key());
        let broadcast = Arc::new(Broadcast { codec, subscribers: Peers::default() });
        let (requests, answers) = (mpsc::channel(), mpsc::channel());
        let shared = Arc::new(Shared {
            broadcast: broadcast.clone(),
            keyboards: Peers::default(),
            requests: requests.0,
            answers: answers.0,
            is_closing: AtomicBool::new(false),
        });
        for (name, socket_type, service) in CHANNELS {
            let (listener, shared) = (connection.listen(name)?, shared.clone());
            spawn_aside(move || accept(&listener, socket_type, service, &shared))?;
        }
        #[cfg(unix)]
        follow_parent(shared.clone())?;
        let printer = Printer::new(broadcast)?;
        Ok(Channels { printer, shared, requests: requests.1, answers: answers.1 })
    }

    /// The next request on the shell channel, unless none comes in time or the kernel is to end.
    pub fn next_request(&self, patience: Duration) -> Option<Request> {
        let is_open = !self.shared.is_closing.load(SeqCst);
        let request = is_open.then(|| self.requests.recv_timeout(patience).ok()?)?;
        settle();
        request
    }

    /// Forgets any interrupt, but for one that is to end the kernel.
    pub fn calm(&self) {
        watchdog::calm();
        if self.shared.is_closing.load(SeqCst) {
            watchdog::interrupt();
        }
    }

    /// Does some work for a request, and replies with what that gives.
    pub fn answer(&self, request: &Request, work: impl FnOnce() -> Value) {
        self.shared.answer(request, work);
    }

    /// Answers a request that needs no interpreter.
    pub fn control(&self, request: &Request) {
        self.shared.control(request);
    }

    /// Has the client that sent a request ask its user for a line.
    pub fn ask(&self, request: &Request, prompt: &str) -> io::Result<String> {
        self.printer.flush();
        let codec = &self.shared.broadcast.codec;
        let (identifier, content) =
            (codec.identifier(), json!({ "prompt": prompt, "password": false }));
        let question = codec.encode_as(&identifier, &request.message, "input_request", &content);
        // An answer to a question that was interrupted is not an answer to this one.
        self.answers.try_iter().for_each(|_stale| settle());
        let mut is_asked = false;
        while !watchdog::is_interrupted() {
            // The client may not have connected this channel yet.
            if !is_asked {
                let mut keyboards = self.shared.keyboards.all();
                keyboards.retain(|peer| peer.identity == request.peer.identity);
                keyboards.iter().for_each(|peer| peer.send(&question));
                is_asked = !keyboards.is_empty();
            }
            let Ok(answer) = self.answers.recv_timeout(watchdog::GLANCE) else { continue };
            settle();
            // Not every client says what it is answering.
            let is_ours = answer.parent["msg_type"] != "input_request"
                || answer.parent["msg_id"] == identifier;
            if answer.kind() == "input_reply" && is_ours {
                return Ok(answer.text("value").into());
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

fn accept(listener: &Listener, socket_type: &'static str, service: Service, shared: &Arc<Shared>) {
    loop {
        let shared = shared.clone();
        let started = listener().and_then(|duplex| {
            spawn_aside(move || {
                if let Ok((peer, incoming)) = zmtp::greet(duplex, socket_type) {
                    service(&shared, &peer, incoming);
                }
            })
        });
        // The process may be short of files or threads for now.
        if started.is_err() {
            thread::sleep(watchdog::GLANCE);
        }
    }
}

/// Ends the kernel if the Jupyter that started it has died without saying so.
#[cfg(unix)]
fn follow_parent(shared: Arc<Shared>) -> io::Result<()> {
    use std::os::unix::process::parent_id;
    if std::env::var_os("JPY_PARENT_PID").is_some() {
        let parent = parent_id();
        spawn_aside(move || {
            while parent_id() == parent {
                thread::sleep(Duration::from_secs(1));
            }
            shared.close();
        })?;
    }
    Ok(())
}

impl Shared {
    fn messages(&self, incoming: Incoming) -> impl Iterator<Item = Message> {
        let complain = |fault: &&str| output::complain(&format!("a message is ignored: {fault}"));
        incoming.filter_map(move |it| self.broadcast.codec.decode(&it).inspect_err(complain).ok())
    }

    fn answer(&self, Request { message, peer }: &Request, work: impl FnOnce() -> Value) {
        let Some(subject) = message.kind().strip_suffix("_request") else { return };
        let announce = |state: &str| {
            self.broadcast.publish(message, "status", &json!({ "execution_state": state }));
        };
        announce("busy");
        peer.send(&self.broadcast.codec.encode(message, &format!("{subject}_reply"), &work()));
        announce("idle");
    }

    fn control(&self, request: &Request) {
        let kind = request.message.kind();
        self.answer(request, || match kind {
            "kernel_info_request" => description(),
            "comm_info_request" => json!({ "status": "ok", "comms": {} }),
            "interrupt_request" => {
                watchdog::interrupt();
                json!({ "status": "ok" })
            }
            "shutdown_request" => {
                json!({ "status": "ok", "restart": request.message.flag("restart", false) })
            }
            _ => json!({ "status": "error", "ename": "unsupported", "evalue": kind, "traceback": [] }),
        });
        if kind == "shutdown_request" {
            self.close();
        }
    }

    fn close(&self) {
        self.is_closing.store(true, SeqCst);
        watchdog::interrupt();
        let _ = self.requests.send(None);
    }
}

fn description() -> Value {
    let version = env!("CARGO_PKG_VERSION");
    json!({
        "status": "ok",
        "protocol_version": PROTOCOL_VERSION,
        "implementation": "jlite",
        "implementation_version": version,
        "language_info": {
            "name": "J",
            "version": version,
            "mimetype": "text/x-j",
            "file_extension": ".ijs",
            "pygments_lexer": "j",
        },
        "banner": format!("jlite {version}. Type )help for help."),
        "help_links": [],
    })
}
