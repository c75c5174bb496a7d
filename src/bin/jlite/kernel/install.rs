//! Telling Jupyter how to start the kernel.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use jlite::{Ending, printable};
use serde_json::json;

use crate::arguments::KERNEL_OPTION;
use crate::system::{files, output, status};

pub fn install(prefix: Option<&Path>, max_memory: Option<usize>) -> Ending {
    let Some(data) = prefix.map(|prefix| prefix.join("share/jupyter")).or_else(user_folder) else {
        output::complain("there is no home folder; try --prefix");
        return Ending::MISUSE;
    };
    let folder = data.join("kernels/jlite");
    let name = printable(folder.as_os_str().as_encoded_bytes());
    match write_specification(&folder, max_memory) {
        Ok(()) => status::print(format!("The kernel jlite is installed in {name}\n").as_bytes()),
        Err(problem) => {
            output::complain(&format!("cannot install the kernel in {name}: {problem}"));
            Ending::MISUSE
        }
    }
}

fn write_specification(folder: &Path, max_memory: Option<usize>) -> io::Result<()> {
    let program = env::current_exe()?.into_os_string().into_string();
    let mut words = vec![program.map_err(|_| io::Error::other("jlite's path is not Unicode"))?];
    words.extend(max_memory.map(|bytes| format!("--max-memory={bytes}")));
    words.extend([KERNEL_OPTION, "{connection_file}"].map(String::from));
    let specification = json!({
        "argv": words,
        "display_name": "J (jlite)",
        "language": "J",
        // Windows has no signal for it.
        "interrupt_mode": "message",
    });
    fs::create_dir_all(folder)?;
    files::replace(&folder.join("kernel.json"), format!("{specification:#}\n").as_bytes())
}

/// What `jupyter --data-dir` prints.
fn user_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    variable("JUPYTER_DATA_DIR").or_else(|| match env::consts::OS {
        "windows" => Some(variable("APPDATA")?.join("jupyter")),
        "macos" => Some(env::home_dir()?.join("Library/Jupyter")),
        _ => variable("XDG_DATA_HOME")
            .or_else(|| Some(env::home_dir()?.join(".local/share")))
            .map(|data| data.join("jupyter")),
    })
}
