//! How much memory the interpreter may use.

use std::fs;
use std::path::Path;

use super::allocator::{self, MONITOR};
use super::platform;

/// The address space that holds no arrays: the interpreter's stack, the program, other threads.
const OVERHEAD: usize = 512 << 20;
/// What is assumed of a machine that does not say.
const MODEST_MACHINE: usize = 8 << 30;
/// Where address space is rationed, it is taken in steps of this size.
const SMALL_STEP: usize = 64 << 20;

/// The default is half of what the process may have, since blocks are rounded up and leave gaps.
pub fn set_budget(chosen: Option<usize>) {
    let limit = platform::address_space_limit();
    let addressable = limit.map(|limit| limit.saturating_sub(OVERHEAD).max(limit / 8));
    let budget = chosen.unwrap_or_else(|| {
        let physical = platform::physical_memory().unwrap_or(MODEST_MACHINE);
        control_group_limit().map_or(physical, |limit| limit.min(physical)) / 2
    });
    // No choice can lift this limit, and to run into it would end the process.
    let budget = addressable.map_or(budget, |bytes| budget.min(bytes / 2));
    MONITOR.set_budget(budget);
    allocator::tune(budget / 4, limit.map(|_| SMALL_STEP));
    #[cfg(target_os = "linux")]
    allocator::ON_GROWTH.get_or_init(|| super::huge_pages::allow);
}

/// The tightest limit on a Linux control group that this process is in, of version 2 or 1.
fn control_group_limit() -> Option<usize> {
    let limit = |membership: &str| {
        let (controllers, group) = membership.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group: &Path| fs::read_to_string(Path::new(root).join(group).join(file)).ok();
        Path::new(group).ancestors().filter_map(|group| read(group)?.trim().parse().ok()).min()
    };
    fs::read_to_string("/proc/self/cgroup").ok()?.lines().filter_map(limit).min()
}
