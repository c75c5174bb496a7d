//! How much memory the interpreter may use.

use std::fs;
use std::path::Path;

use bstr::ByteSlice;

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
        control_group_limit(Path::new("/")).map_or(physical, |limit| limit.min(physical)) / 2
    });
    // No choice can lift this limit, and to run into it would end the process.
    let budget = addressable.map_or(budget, |bytes| budget.min(bytes / 2));
    MONITOR.set_budget(budget);
    allocator::tune(budget / 4, limit.map(|_| SMALL_STEP));
    #[cfg(target_os = "linux")]
    super::counted::ON_GROWTH.get_or_init(|| super::huge_pages::allow);
}

/// The tightest limit on a Linux control group that this process is in, of version 2 or 1.
fn control_group_limit(root: &Path) -> Option<usize> {
    let limit = |membership: &[u8]| {
        let (controllers, group) = membership.split_once_str(":")?.1.split_once_str(":/")?;
        let controllers = controllers.to_str().ok()?;
        let (mounts, file) = match controllers {
            "" => (&[""][..], "memory.max"),
            // Controllers that are mounted together may or may not have a link each.
            _ if controllers.split(',').any(|controller| controller == "memory") => {
                (&[controllers, "memory"][..], "memory.limit_in_bytes")
            }
            _ => return None,
        };
        let read = |mount: &str, group: &Path| {
            let path = root.join("sys/fs/cgroup").join(mount).join(group).join(file);
            fs::read_to_string(path).ok()?.trim().parse().ok()
        };
        let groups = group.to_path().ok()?.ancestors();
        groups.filter_map(|group| mounts.iter().find_map(|mount| read(mount, group))).min()
    };
    fs::read(root.join("proc/self/cgroup")).ok()?.lines().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_memory_controller_is_found_alone_or_in_a_list() {
        for (membership, file, limit) in [
            ("0::/a/b", "a/memory.max", Some(4096)),
            ("4:memory:/a/b", "memory/a/b/memory.limit_in_bytes", Some(4096)),
            ("4:cpu,memory:/a", "cpu,memory/a/memory.limit_in_bytes", Some(4096)),
            ("4:memory,pids:/a", "memory/memory.limit_in_bytes", Some(4096)),
            ("4:cpu,name=memory:/a", "memory/a/memory.limit_in_bytes", None),
        ] {
            let root = tempfile::tempdir().unwrap();
            for (path, text) in [
                ("proc/self/cgroup".into(), format!("5:blkio:/\n{membership}\n")),
                (format!("sys/fs/cgroup/{file}"), "4096\n".into()),
            ] {
                let path = root.path().join(path);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
            assert_eq!(control_group_limit(root.path()), limit, "{membership}");
        }
    }
}
