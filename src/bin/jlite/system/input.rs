//! Lines from standard input, in whatever encoding and with whatever endings they were saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use jlite::Reading;

use super::allocator::MONITOR;
use super::output;

const CHUNK: usize = 64 << 10;

/// Where the console's lines come from.
pub trait Keyboard {
    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>>;

    fn read_rest(&mut self) -> io::Result<Vec<u8>>;
}

/// Standard input without a line editor.
#[derive(Default)]
pub struct StandardInput {
    /// It is opened when it is first read.
    source: Option<Box<dyn BufRead>>,
    has_started: bool,
    /// Whether a line feed that comes next belongs to the line before.
    follows_return: bool,
}

/// Standard input, which sends on the output before it waits.
struct Courteous;

impl Read for Courteous {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        output::flush();
        loop {
            match io::stdin().read(bytes) {
                Err(problem) if problem.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl StandardInput {
    fn source(&mut self) -> io::Result<&mut dyn BufRead> {
        let source =
            self.source.get_or_insert_with(|| Box::new(BufReader::with_capacity(CHUNK, Courteous)));
        if std::mem::take(&mut self.follows_return) && source.fill_buf()?.starts_with(b"\n") {
            source.consume(1);
        }
        Ok(source)
    }

    /// A decoder waits for three bytes, so it would hold up a first line such as `1`, which needs none.
    fn start_decoding(&mut self) -> io::Result<()> {
        if !self.source()?.fill_buf()?.is_ascii() {
            let decoder = |source| {
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
            };
            let decoded = |source| Box::new(BufReader::with_capacity(CHUNK, decoder(source))) as _;
            self.source = self.source.take().map(decoded);
        }
        Ok(())
    }
}

impl Keyboard for StandardInput {
    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        let is_first = !std::mem::replace(&mut self.has_started, true);
        if is_first {
            self.start_decoding()?;
        }
        let source = self.source()?;
        let mut line = Vec::new();
        let ending = loop {
            let bytes = source.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let (piece, ending) = (&bytes[..end.unwrap_or(bytes.len())], end.map(|end| bytes[end]));
            append(&mut line, piece)?;
            let taken = piece.len() + usize::from(ending.is_some());
            source.consume(taken);
            if ending.is_some() || taken == 0 {
                break ending;
            }
        };
        self.follows_return = ending == Some(b'\r');
        if ending.is_none() && line.is_empty() {
            return Ok(None);
        }
        if is_first {
            // A script that is piped in may name its interpreter, but `#!.0` is J.
            let is_shebang = line.strip_prefix(b"#!").is_some_and(|rest| !rest.starts_with(b"."));
            if is_shebang && reading == Reading::Sentence {
                line.clear();
            }
        }
        Ok(Some(line))
    }

    fn read_rest(&mut self) -> io::Result<Vec<u8>> {
        read_to_end(self.source()?, 0)
    }
}

/// Reads everything, within the memory budget, since a source may never end.
pub fn read_to_end(mut source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    make_room(&mut bytes, usize::try_from(expected).unwrap_or(usize::MAX).saturating_add(1))?;
    loop {
        let room = bytes.capacity() - bytes.len();
        if source.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        make_room(&mut bytes, CHUNK)?;
    }
}

fn append(bytes: &mut Vec<u8>, more: &[u8]) -> io::Result<()> {
    make_room(bytes, more.len())?;
    bytes.extend(more);
    Ok(())
}

fn make_room(bytes: &mut Vec<u8>, more: usize) -> io::Result<()> {
    let needed = bytes.len().saturating_add(more);
    // A short line is always read, since it may be the one that frees some memory.
    if needed > bytes.capacity().max(CHUNK) && !MONITOR.can_afford(needed.max(2 * bytes.capacity()))
    {
        return Err(io::ErrorKind::OutOfMemory.into());
    }
    Ok(bytes.try_reserve(more)?)
}
