//! The primitive adverbs and conjunctions, a file to a family.

pub mod adverse;
pub mod amend;
pub mod bitwise;
pub mod compose;
pub mod cut;
pub mod definition;
pub mod dot;
pub mod facts;
pub mod fit;
pub mod fix;
pub mod fold;
pub mod gerund;
pub mod hypergeometric;
pub mod insert;
pub mod key;
pub mod levels;
pub mod memo;
pub mod modular;
mod neutral;
mod pieces;
pub mod power;
pub mod rank;
pub mod tacit;
pub mod trains;
pub mod under;
pub mod windows;
