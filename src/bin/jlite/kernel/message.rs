//! Jupyter's messages, and their signatures.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde_json::{Value, json};
use sha2::Sha256;

use super::zmtp::Frames;

pub const PROTOCOL_VERSION: &str = "5.3";
const DELIMITER: &[u8] = b"<IDS|MSG>";

/// A message whose signature is right.
#[derive(Clone, Default)]
pub struct Message {
    /// The frames before the delimiter, by which a reply finds its way back.
    route: Frames,
    pub header: Value,
    pub parent: Value,
    pub content: Value,
}

impl Message {
    pub fn kind(&self) -> &str {
        self.header["msg_type"].as_str().unwrap_or_default()
    }

    /// A field of the content, or nothing if that is not text.
    pub fn text(&self, field: &str) -> &str {
        self.content[field].as_str().unwrap_or_default()
    }

    pub fn flag(&self, field: &str, default: bool) -> bool {
        self.content[field].as_bool().unwrap_or(default)
    }

    /// The message without what a reply to it has no need of.
    pub fn envelope(&self) -> Message {
        Message { route: self.route.clone(), header: self.header.clone(), ..Message::default() }
    }
}

/// Turns frames into messages and back.
pub struct Codec {
    /// An empty key means that messages are not signed.
    key: Option<Hmac<Sha256>>,
    session: String,
    sent: AtomicU64,
}

impl Codec {
    pub fn new(key: &str) -> Codec {
        Codec {
            key: (!key.is_empty())
                .then(|| Hmac::new_from_slice(key.as_bytes()).expect("a key may have any length")),
            session: format!("{:x}-{:x}", std::process::id(), Timestamp::now().as_nanosecond()),
            sent: AtomicU64::new(0),
        }
    }

    fn digest(&self, parts: &[Vec<u8>]) -> Option<Hmac<Sha256>> {
        Some(parts.iter().fold(self.key.clone()?, Mac::chain_update))
    }

    /// The message in some frames, or else what is wrong with it.
    pub fn decode(&self, frames: &[Vec<u8>]) -> Result<Message, &'static str> {
        const MALFORMED: &str = "it is malformed";
        let start = frames.iter().position(|frame| frame == DELIMITER).ok_or(MALFORMED)?;
        let [_, signature, parts @ ..] = frames[start..].first_chunk::<6>().ok_or(MALFORMED)?;
        if let Some(digest) = self.digest(parts) {
            let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
            let signature: Option<Vec<u8>> = signature.chunks(2).map(byte).collect();
            (digest.verify_slice(&signature.unwrap_or_default()))
                .map_err(|_| "its signature is wrong")?;
        }
        let object = |part: &Vec<u8>| serde_json::from_slice(part).ok().filter(Value::is_object);
        match parts.each_ref().map(object) {
            [Some(header), Some(parent), _, Some(content)] if header["msg_type"].is_string() => {
                Ok(Message { route: frames[..start].to_vec(), header, parent, content })
            }
            _ => Err(MALFORMED),
        }
    }

    /// A new identifier for a message.
    pub fn identifier(&self) -> String {
        format!("{}-{}", self.session, self.sent.fetch_add(1, Relaxed))
    }

    /// The frames of a message that another has caused.
    pub fn encode(&self, parent: &Message, kind: &str, content: &Value) -> Frames {
        self.encode_as(&self.identifier(), parent, kind, content)
    }

    pub fn encode_as(
        &self,
        identifier: &str,
        parent: &Message,
        kind: &str,
        content: &Value,
    ) -> Frames {
        let header = json!({
            "msg_id": identifier,
            "session": self.session,
            "username": "jlite",
            "date": format!("{:.6}", Timestamp::now()),
            "msg_type": kind,
            "version": PROTOCOL_VERSION,
        });
        let parts = [&header, &parent.header, &json!({}), content].map(|it| it.to_string().into());
        let digest = self.digest(&parts).into_iter().flat_map(|it| it.finalize().into_bytes());
        let signature = digest.flat_map(|byte| format!("{byte:02x}").into_bytes()).collect();
        parent.route.iter().cloned().chain([DELIMITER.to_vec(), signature]).chain(parts).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_read_only_if_it_is_whole_unchanged_and_signed_with_the_key() {
        let codec = Codec::new("secret");
        let parent = Message { header: json!({}), ..Message::default() };
        let frames = codec.encode(&parent, "execute_request", &json!({ "code": "1" }));
        assert_eq!(codec.decode(&frames).unwrap().text("code"), "1");
        assert!(Codec::new("other").decode(&frames).is_err());
        assert!(codec.decode(&Codec::new("").encode(&parent, "a", &json!({}))).is_err());
        assert!(codec.decode(&codec.encode(&parent, "a", &json!([]))).is_err());
        for place in 0..frames.len() {
            let mut changed = frames.clone();
            changed[place].push(b' ');
            assert!(codec.decode(&changed).is_err() && codec.decode(&frames[..place]).is_err());
        }
    }
}
