//! The connection file, in which a client says where the kernel is to listen.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
#[cfg(unix)]
use std::os::unix::net::{UnixListener, UnixStream};
use std::time::Duration;

use jlite::printable;
use serde_json::Value;

use super::zmtp::Duplex;

/// A client that reads nothing for so long is cut off, lest it hold up the others. It will reconnect.
const PATIENCE: Option<Duration> = Some(Duration::from_secs(10));

/// Waits for the next client.
pub type Listener = Box<dyn Fn() -> io::Result<Duplex> + Send>;

pub struct Connection(Value);

/// The sending side of a stream, which ends the whole connection when it is dropped.
struct Outgoing<S>(S, fn(&S, Shutdown) -> io::Result<()>);

impl<S: Write> Write for Outgoing<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<S> Drop for Outgoing<S> {
    fn drop(&mut self) {
        let _ = (self.1)(&self.0, Shutdown::Both);
    }
}

impl Connection {
    pub fn parse(text: &[u8]) -> io::Result<Connection> {
        let fields: Value = serde_json::from_slice(text)?;
        if let Some(name) = ["ip", "key"].into_iter().find(|name| !fields[name].is_string()) {
            return Err(io::Error::other(format!("it has no `{name}`")));
        }
        if fields.get("signature_scheme").is_some_and(|scheme| scheme != "hmac-sha256") {
            return Err(io::Error::other("its `signature_scheme` is not hmac-sha256"));
        }
        Ok(Connection(fields))
    }

    pub fn key(&self) -> &str {
        self.0["key"].as_str().unwrap_or_default()
    }

    /// Listens at the address of a channel, such as `shell`.
    pub fn listen(&self, channel: &str) -> io::Result<Listener> {
        let (field, ip) = (format!("{channel}_port"), self.0["ip"].as_str().unwrap_or_default());
        let port = self.0[&field].as_u64().and_then(|port| u16::try_from(port).ok());
        let port = port.ok_or_else(|| io::Error::other(format!("`{field}` is not a port")))?;
        let transport = self.0["transport"].as_str().unwrap_or("tcp");
        bind(transport, ip, port).map_err(|problem| {
            io::Error::other(printable(format!("{transport}://{ip}:{port}: {problem}").as_bytes()))
        })
    }
}

fn bind(transport: &str, ip: &str, port: u16) -> io::Result<Listener> {
    match transport {
        "tcp" => {
            let listener = TcpListener::bind((if ip == "*" { "0.0.0.0" } else { ip }, port))?;
            Ok(Box::new(move || {
                let (stream, _) = listener.accept()?;
                stream.set_nodelay(true)?;
                stream.set_write_timeout(PATIENCE)?;
                Ok((Box::new(stream.try_clone()?), Box::new(Outgoing(stream, TcpStream::shutdown))))
            }))
        }
        #[cfg(unix)]
        "ipc" => {
            use std::os::unix::fs::FileTypeExt;
            let path = format!("{ip}-{port}");
            // A kernel that is restarted finds its old socket there.
            let is_socket = std::fs::metadata(&path).is_ok_and(|it| it.file_type().is_socket());
            if is_socket && UnixStream::connect(&path).is_err() {
                std::fs::remove_file(&path)?;
            }
            let listener = UnixListener::bind(path)?;
            Ok(Box::new(move || {
                let (stream, _) = listener.accept()?;
                stream.set_write_timeout(PATIENCE)?;
                Ok((
                    Box::new(stream.try_clone()?),
                    Box::new(Outgoing(stream, UnixStream::shutdown)),
                ))
            }))
        }
        _ => Err(io::Error::other("there is no such transport here")),
    }
}
