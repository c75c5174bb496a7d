//! The command line. Help, completions and the man page all come from this definition.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, Parser, Subcommand as _};

const EXAMPLES: &str = "\
Examples:
  jlite                        Start the REPL
  jlite lesson.ijs             Run a script, and print the value of each sentence
  jlite -e '+/ i. 101'         Run one sentence
  jlite explain '+/ i. 5'      Show a sentence step by step
  jlite check notes.md         Check the J examples in your notes
  jlite example towers         Watch the Towers of Hanoi

Exit status:
  0 success, 1 a J error or a difference, 2 a usage error or an unreadable file,
  124 out of time, 130 interrupted, 141 the reader of the output left";

/// An interpreter for the J array language, for people who learn and teach it
#[derive(Parser, Default)]
#[command(name = "jlite", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,

    #[command(flatten)]
    pub program: Program,

    /// The most memory to use, such as 500M or 2G [default: half of what is available]
    #[arg(long, global = true, value_name = "SIZE", value_parser = parse_size)]
    pub max_memory: Option<usize>,

    /// Stop after this many seconds
    #[arg(long, global = true, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,

    /// Read the words that follow as J's jconsole does. A first word of -js does so too
    #[arg(long, value_name = "WORD", num_args = 0.., allow_hyphen_values = true)]
    pub jconsole: Option<Vec<OsString>>,
}

// What to run when there is no subcommand.
#[derive(Args, Default)]
pub struct Program {
    /// The script to run. Without one, sentences come from the keyboard or a pipe
    pub file: Option<PathBuf>,

    /// Words for the script, which finds them in ARGV
    #[arg(value_name = "ARG", trailing_var_arg = true, allow_hyphen_values = true)]
    pub words: Vec<OsString>,

    /// Run a sentence, before any script; may be repeated
    #[arg(short = 'e', long = "execute", value_name = "SENTENCE", allow_hyphen_values = true)]
    pub sentences: Vec<OsString>,

    /// Show each sentence before its value
    #[arg(long)]
    pub echo: bool,

    /// Show only what the script itself writes
    #[arg(short, long, conflicts_with = "echo")]
    pub quiet: bool,

    /// Stay in the REPL afterwards
    #[arg(short, long)]
    pub interactive: bool,

    /// Give the program no real file, environment variable or keyboard
    #[arg(long)]
    pub sandbox: bool,

    /// Copy a file or a folder into the sandbox; may be repeated
    #[arg(long, value_name = "PATH", requires = "sandbox")]
    pub data: Vec<PathBuf>,
}

// What jlite does besides running a program. Only the options of the one that is chosen are built.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Take a course in array thinking, from where you left off
    Learn(Learn),

    /// Run a sentence, and show how it is read and each step that it takes
    Explain(Explain),

    /// Describe a word of J, search by English, or with no word list them all
    Doc {
        /// A primitive, a control word, a foreign, a library name, or English
        #[arg(value_name = "WORD", allow_hyphen_values = true)]
        words: Vec<String>,
    },

    /// Run transcripts, and show where the results differ from those written down
    Check(Check),

    /// Mark students' scripts against the exercises of a lesson
    Mark(Mark),

    /// Write a lesson as one page of HTML
    Handout(Handout),

    /// List the scripts that come with jlite, or run one
    Example(Sample),

    /// Open the playground in a browser, or write it as one file
    Web(Web),

    /// Run J in Jupyter notebooks; --install registers the kernel
    Kernel(Kernel),

    /// Indent scripts, and trim the ends of their lines
    Fmt(Fmt),

    /// Serve an editor by the Language Server Protocol
    Lsp {
        /// Speak on standard input and output, as it does anyway. Some editors add this
        #[arg(long)]
        stdio: bool,
    },

    /// Print a script that makes a shell complete jlite's options
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },

    /// Print the man page, as roff
    Man,
}

// The options of `jlite learn`.
#[derive(Args)]
pub struct Learn {
    /// A lesson's name or number, a Markdown file of your own, a J lab (.ijt), or `practice`
    pub lesson: Option<PathBuf>,

    /// After `practice`: a level, a topic, or a problem's name or number
    pub choice: Option<String>,

    /// List the lessons or the problems, and how far you have come
    #[arg(long)]
    pub list: bool,
}

// The options of `jlite mark`.
#[derive(Args)]
#[command(
    after_help = "--timeout and --max-memory are for each try. They are 2 seconds and 500M unless given."
)]
pub struct Mark {
    /// A lesson, whose exercises name what each student is to define
    #[arg(value_name = "HOMEWORK.md")]
    pub homework: PathBuf,

    /// A student's script, or a folder of them
    #[arg(value_name = "SUBMISSION", required = true)]
    pub submissions: Vec<PathBuf>,

    /// A file or a folder that the homework and the submissions may read; may be repeated
    #[arg(long, value_name = "PATH")]
    pub data: Vec<PathBuf>,

    /// What to print
    #[arg(long, value_enum, default_value_t = Sheet::Table)]
    pub format: Sheet,

    /// Write a page for each student in this folder
    #[arg(long, value_name = "FOLDER")]
    pub feedback: Option<PathBuf>,

    /// Mark the one submission in this process, without these steps, and report to another
    #[arg(long, hide = true, num_args = 0.., value_delimiter = ',', require_equals = true)]
    pub worker: Option<Vec<usize>>,
}

/// The forms of a sheet of marks.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Sheet {
    /// Columns for a terminal
    Table,
    /// Columns for a spreadsheet
    Csv,
    /// Every try, for a program
    Json,
}

// The options of `jlite handout`.
#[derive(Args)]
pub struct Handout {
    /// The lesson
    #[arg(value_name = "LESSON.md")]
    pub lesson: PathBuf,

    /// Leave the answers out
    #[arg(long)]
    pub student: bool,

    /// Write the page here instead of printing it
    #[arg(short, long, value_name = "FILE.html")]
    pub output: Option<PathBuf>,
}

// The options of `jlite explain`.
#[derive(Args)]
pub struct Explain {
    /// The sentence, in quotes so that the shell leaves it alone
    #[arg(allow_hyphen_values = true)]
    pub sentence: OsString,

    /// Run a script first, for its definitions; may be repeated
    #[arg(long, value_name = "FILE")]
    pub load: Vec<PathBuf>,

    /// How many explicit definitions deep to look [default: 0]
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,

    /// Leave nothing out: show every step, inside every definition, and every array in full
    #[arg(long)]
    pub all: bool,

    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// Print the instructions that the optimiser makes of the sentence, and run nothing
    #[arg(long, conflicts_with_all = ["format", "depth", "all"])]
    pub optimised: bool,
}

/// The forms of an explanation.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Lines for a terminal
    Text,
    /// One self-contained page, for a handout or a slide
    Html,
    /// The tree of steps, for a program
    Json,
}

// The options of `jlite check`.
#[derive(Args)]
pub struct Check {
    /// Transcripts, or Markdown (.md) with transcripts in fences marked `j`
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Write the actual results into the files
    #[arg(long)]
    pub update: bool,

    /// Count blank lines, and spaces at the ends of lines
    #[arg(long)]
    pub exact: bool,

    /// Run without the optimiser, to test the interpreter's general path
    #[arg(long, hide = true)]
    pub literal: bool,
}

// The options of `jlite fmt`.
#[derive(Args)]
pub struct Fmt {
    /// The scripts, which are changed in place
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Change nothing, and fail with the names of the files that would change
    #[arg(long)]
    pub check: bool,
}

// The options of `jlite example`.
#[derive(Args)]
pub struct Sample {
    /// The script to run
    pub name: Option<String>,

    /// Words for the script
    #[arg(value_name = "ARG", trailing_var_arg = true, allow_hyphen_values = true)]
    pub words: Vec<OsString>,

    /// Print the script instead
    #[arg(long, requires = "name")]
    pub source: bool,
}

// The options of `jlite web`.
#[derive(Args)]
pub struct Web {
    /// Write the page here, to hand out, instead of opening it
    #[arg(long, value_name = "FILE.html")]
    pub export: Option<PathBuf>,

    /// Lessons of your own, to put inside the page
    #[arg(value_name = "LESSON.md")]
    pub lessons: Vec<PathBuf>,
}

// The options of `jlite kernel`.
#[derive(Args)]
pub struct Kernel {
    /// Tell Jupyter of this program, as the kernel `jlite`
    #[arg(long, conflicts_with = "connection")]
    pub install: bool,

    /// Install in this Python environment, instead of for this user
    #[arg(long, value_name = "DIR", conflicts_with = "connection")]
    pub prefix: Option<PathBuf>,

    /// Serve the client that wrote this file. Jupyter does this for you
    #[arg(value_name = "CONNECTION.json", required_unless_present = "install")]
    pub connection: Option<PathBuf>,

    /// Some clients pass on their own arguments, which mean nothing here
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    pub ignored: Vec<OsString>,
}

/// How Jupyter says `kernel`. It starts jlite in a notebook's folder, where a file may have that name.
pub const KERNEL_OPTION: &str = "--kernel";

/// The subcommands that the first release did not have. It would have run a file of such a name.
const LATER_SUBCOMMANDS: [&str; 6] = ["web", "mark", "handout", "kernel", "fmt", "lsp"];

/// The options that go with every command. Each has a value.
const LIMITS: [&str; 2] = ["--timeout", "--max-memory"];

impl Arguments {
    /// Those of this process.
    pub fn read() -> Arguments {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let name = words.first().and_then(|command| Path::new(command).file_stem());
        if name.is_some_and(|name| name == "jconsole" || name == "ijconsole") {
            return Arguments { jconsole: Some(words.split_off(1)), ..Arguments::default() };
        }
        // With nothing to parse, there is no need to spend time on building the parser.
        if words.len() <= 1 {
            return Arguments::default();
        }
        let place = after_limits(&words);
        let word = words.get(place).and_then(|word| word.to_str()).unwrap_or_default();
        let is_script = Path::new(word).is_file();
        match word {
            "-js" | "--jconsole" => {
                let theirs = words.split_off(place + usize::from(word == "--jconsole"));
                words.truncate(place);
                return Arguments { jconsole: Some(theirs), ..Arguments::parse_from(words) };
            }
            KERNEL_OPTION => {
                words.remove(place);
                words.insert(1, "kernel".into());
            }
            _ if is_script && LATER_SUBCOMMANDS.contains(&word) => {
                let name = PathBuf::from(std::mem::replace(&mut words[place], "./script".into()));
                let mut arguments = Arguments::parse_from(words);
                arguments.program.file = Some(name);
                return arguments;
            }
            // The parser takes a subcommand only as the first word.
            _ if !is_script && Subcommand::has_subcommand(word) => words[1..=place].rotate_right(1),
            _ => {}
        }
        Arguments::parse_from(words)
    }
}

/// The place of the first word that does not set a limit.
fn after_limits(words: &[OsString]) -> usize {
    let mut place = 1;
    while let Some(word) = words.get(place).and_then(|word| word.to_str()) {
        place += match word.split_once('=') {
            Some((option, _)) if LIMITS.contains(&option) => 1,
            None if LIMITS.contains(&word) => 2,
            _ => break,
        };
    }
    place
}

/// Less than this would not hold the interpreter itself.
const LEAST_MEMORY: f64 = (1 << 20) as f64;

fn parse_size(text: &str) -> Result<usize, &'static str> {
    const WANTED: &str = "give a size of at least 1M, such as 500M or 2G";
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.to_ascii_uppercase().as_str() {
        "" | "B" => 0,
        "K" | "KB" | "KIB" => 1,
        "M" | "MB" | "MIB" => 2,
        "G" | "GB" | "GIB" => 3,
        "T" | "TB" | "TIB" => 4,
        _ => return Err(WANTED),
    };
    let bytes = number.trim().parse::<f64>().map_err(|_| WANTED)? * 1024_f64.powi(power);
    if bytes >= LEAST_MEMORY { Ok(bytes as usize) } else { Err(WANTED) }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}
