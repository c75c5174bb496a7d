//! The public interface.

use crate::eval::{self, Echo};
use crate::runtime::{Dictionary, Host, Reading, Runtime, Stream};
use crate::{library, limits, primitives, teach};

const DICTIONARY: Dictionary = Dictionary {
    primitive: primitives::meaning,
    train: primitives::modifiers::trains::train,
    idiom: primitives::idioms::recognise,
    sparse: primitives::sparse::apply,
    library: library::supply,
    describe: |runtime, error| teach::messages::describe(runtime, error, false),
};

pub struct Interpreter {
    runtime: Runtime,
}

impl Interpreter {
    pub fn new(host: impl Host + 'static) -> Interpreter {
        Interpreter { runtime: Runtime::new(Box::new(host), DICTIONARY) }
    }

    /// Answers each line of the console, and says whether all succeeded.
    pub fn converse(&mut self) -> bool {
        let runtime = &mut self.runtime;
        limits::supervise(runtime.host.monitor(), || {
            let mut is_clean = true;
            while let Ok(Some(line)) = runtime.next_line(Reading::Sentence) {
                if let Err(error) = eval::run_line(runtime, &line, Echo::Results) {
                    let message = teach::messages::describe(runtime, &error, false);
                    let _ = runtime.write(Stream::Error, message.as_bytes());
                    runtime.last_error = Some(error);
                    is_clean = false;
                }
            }
            is_clean
        })
    }
}
