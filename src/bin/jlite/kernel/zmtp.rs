//! The listening side of ZeroMQ's wire protocol, ZMTP 3.0, with the NULL mechanism.
//!
//! The `zeromq` crate would bring an asynchronous runtime into every build, and it reserves whatever
//! length a frame claims, so that a few bytes from anyone could abort the process.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};

/// The parts of one message.
pub type Frames = Vec<Vec<u8>>;
/// The two directions of a connection.
pub type Duplex = (Box<dyn Read + Send>, Box<dyn Write + Send>);

const MORE: u8 = 1;
const LONG: u8 = 2;
const COMMAND: u8 = 4;
const READY: &[u8] = b"\x05READY";
/// A message is held whole before its signature can be checked, so it has limits.
const MOST_BYTES: u64 = 64 << 20;
const MOST_FRAMES: usize = 1000;

/// The way to send to one client's socket.
pub struct Peer {
    /// A client gives the same one on each of its channels.
    pub identity: Vec<u8>,
    writer: Mutex<Option<Box<dyn Write + Send>>>,
}

/// The messages from a peer, until it leaves or breaks the protocol.
pub struct Incoming(BufReader<Box<dyn Read + Send>>);

/// Greets a client as a socket of this type, such as `ROUTER`.
pub fn greet((reader, mut writer): Duplex, socket_type: &str) -> io::Result<(Arc<Peer>, Incoming)> {
    let mut ours = [0; 64];
    ours[..16].copy_from_slice(b"\xff\0\0\0\0\0\0\0\x01\x7f\x03\0NULL");
    writer.write_all(&ours)?;
    let (mut reader, mut theirs) = (BufReader::new(reader), [0; 64]);
    reader.read_exact(&mut theirs)?;
    if theirs[0] != 0xff || theirs[10] < 3 || theirs[12..32] != ours[12..32] {
        return Err(ErrorKind::InvalidData.into());
    }
    let length = (socket_type.len() as u32).to_be_bytes();
    let ready = [READY, b"\x0bSocket-Type", &length, socket_type.as_bytes()].concat();
    writer.write_all(&frame(COMMAND, &ready))?;
    let (_, ready) = read_frame(&mut reader, MOST_BYTES)?;
    let identity = identity(&ready).ok_or(ErrorKind::InvalidData)?.to_vec();
    Ok((Arc::new(Peer { identity, writer: Mutex::new(Some(writer)) }), Incoming(reader)))
}

/// The identity in a well-formed `READY` command, which is empty if it has none.
fn identity(ready: &[u8]) -> Option<&[u8]> {
    let mut properties = ready.strip_prefix(READY)?;
    while let Some((&length, rest)) = properties.split_first() {
        let (name, rest) = rest.split_at_checked(length.into())?;
        let (length, rest) = rest.split_first_chunk()?;
        let (value, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name.eq_ignore_ascii_case(b"Identity") {
            return Some(value);
        }
        properties = rest;
    }
    Some(&[])
}

fn frame(flags: u8, body: &[u8]) -> Vec<u8> {
    match u8::try_from(body.len()) {
        Ok(length) => [&[flags, length], body].concat(),
        Err(_) => [&[flags | LONG][..], &(body.len() as u64).to_be_bytes(), body].concat(),
    }
}

/// A frame's flags and its body. Memory is taken only as the bytes arrive.
fn read_frame(reader: &mut impl Read, room: u64) -> io::Result<(u8, Vec<u8>)> {
    let (mut flags, mut length, mut body) = ([0], [0; 8], Vec::new());
    reader.read_exact(&mut flags)?;
    reader.read_exact(&mut length[if flags[0] & LONG == 0 { 7 } else { 0 }..])?;
    let length = u64::from_be_bytes(length);
    if length > room || reader.take(length).read_to_end(&mut body)? as u64 != length {
        return Err(ErrorKind::InvalidData.into());
    }
    Ok((flags[0], body))
}

impl Iterator for Incoming {
    type Item = Frames;

    fn next(&mut self) -> Option<Frames> {
        let (mut frames, mut room) = (Vec::new(), MOST_BYTES);
        while frames.len() < MOST_FRAMES {
            let (flags, body) = read_frame(&mut self.0, room).ok()?;
            if flags & COMMAND == 0 {
                room -= body.len() as u64;
                frames.push(body);
                if flags & MORE == 0 {
                    return Some(frames);
                }
            }
        }
        None
    }
}

impl Peer {
    /// As in ZeroMQ, a message to a peer that has gone is lost.
    pub fn send(&self, frames: &[Vec<u8>]) {
        let mut bytes = Vec::new();
        for (index, body) in frames.iter().enumerate() {
            bytes.append(&mut frame(if index + 1 < frames.len() { MORE } else { 0 }, body));
        }
        // Nothing can follow half a message.
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        writer.take_if(|writer| writer.write_all(&bytes).is_err());
    }
}

/// All who are connected to one socket.
#[derive(Default)]
pub struct Peers(Mutex<Vec<Arc<Peer>>>);

impl Peers {
    pub fn all(&self) -> Vec<Arc<Peer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Counts a peer among them during some work.
    pub fn include(&self, peer: &Arc<Peer>, work: impl FnOnce()) {
        let peers = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        peers().push(peer.clone());
        work();
        peers().retain(|other| !Arc::ptr_eq(other, peer));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn received(bytes: &[&[u8]]) -> Vec<Frames> {
        Incoming(BufReader::new(Box::new(io::Cursor::new(bytes.concat())))).collect()
    }

    #[test]
    fn frames_of_either_length_make_a_message_and_commands_are_passed_over() {
        let long = vec![7; 256];
        let bytes = [b"\x04\x02hi\x01\x01a\x02\0\0\0\0\0\0\x01\0", &long[..], b"\0\0"];
        assert_eq!(received(&bytes), [vec![b"a".to_vec(), long.clone()], vec![vec![]]]);
        assert_eq!(frame(0, &long)[..9], *b"\x02\0\0\0\0\0\0\x01\0");
    }

    #[test]
    fn a_message_that_is_cut_short_or_too_large_ends_the_connection() {
        let endless = [b"\x01\0".repeat(MOST_FRAMES), b"\0\0".to_vec()].concat();
        for bad in [&b"\0\x05ab"[..], b"\x02\x3f\xff\xff\xff\xff\xff\xff\xffab", &endless] {
            assert_eq!(received(&[b"\0\x01a", bad]), [[b"a"]]);
        }
    }

    proptest::proptest! {
        #[test]
        fn any_bytes_give_no_more_than_was_sent(bytes in proptest::collection::vec(proptest::prop_oneof![0..8_u8, 0..=255_u8], 0..200)) {
            let sent: usize = received(&[&bytes]).iter().flatten().map(Vec::len).sum();
            let ready = [READY, &bytes].concat();
            proptest::prop_assert!(sent.max(identity(&ready).map_or(0, <[u8]>::len)) <= bytes.len());
        }
    }

    #[test]
    fn an_identity_is_found_among_whole_properties() {
        let ready = b"\x05READY\x01k\0\0\0\x01v\x08identity\0\0\0\x02me";
        assert_eq!(identity(ready), Some(&b"me"[..]));
        assert_eq!(identity(&ready[..13]), Some(&b""[..]));
        assert_eq!(identity(&ready[..ready.len() - 1]), None);
    }
}
