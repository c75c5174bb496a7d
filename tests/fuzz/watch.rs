//! Interrupting long steps, and keeping what goes wrong.
//!
//! Time is the processor's, so that a busy machine makes no difference.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cpu_time::ProcessTime;

use crate::allocator::MONITOR;

/// How long a step runs before it is interrupted, once.
const PATIENCE: Duration = Duration::from_millis(30);
/// How long it then has to stop. A debug build is some thirty times slower than a release.
const GRACE: Duration = Duration::from_secs(10);

struct Record {
    steps: u64,
    step: String,
    findings: BTreeSet<String>,
}

static RECORD: Mutex<Record> =
    Mutex::new(Record { steps: 0, step: String::new(), findings: BTreeSet::new() });

pub fn begin_step(text: &[u8]) {
    let mut record = RECORD.lock().unwrap();
    record.steps += 1;
    record.step = String::from_utf8_lossy(text).into();
    MONITOR.calm();
}

pub fn steps() -> u64 {
    RECORD.lock().unwrap().steps
}

/// Prints each kind of finding once, at once, since the process may not live to the end.
pub fn report(finding: &str) {
    let mut record = RECORD.lock().unwrap();
    if record.findings.insert(finding.into()) {
        _ = writeln!(io::stderr(), "FINDING {finding}: {:?}", record.step);
    }
}

/// Watches a thread until it ends or ignores an interrupt, and gives the findings.
pub fn oversee(worker: &JoinHandle<()>) -> BTreeSet<String> {
    let (mut step, mut start, mut is_interrupted) = (0, ProcessTime::now(), false);
    while !worker.is_finished() {
        thread::sleep(PATIENCE);
        if step != steps() {
            (step, start, is_interrupted) = (steps(), ProcessTime::now(), false);
        } else if start.elapsed() > GRACE {
            report("an interrupt is ignored");
            break;
        } else if start.elapsed() > PATIENCE && !is_interrupted {
            MONITOR.interrupt();
            is_interrupted = true;
        }
    }
    RECORD.lock().unwrap().findings.clone()
}
