//! A program that uses every item of the Rust interface of 0.1.0.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use jlite::ndarray::{Array, Array0, Array1, Array2, ArrayD, arr0, array};
use jlite::{Entry, Error, Host, Interpreter, Monitor, Noun, Reading, Stream};
use num_complex::Complex64;

/// A host with only what it must have.
struct Bare;

impl Host for Bare {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// A host with every method. A file with no contents is a folder.
#[derive(Default)]
struct World {
    log: Rc<RefCell<Vec<String>>>,
    files: BTreeMap<PathBuf, Option<Vec<u8>>>,
    folder: PathBuf,
    slept: Duration,
}

impl Host for World {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let name = match stream {
            Stream::Output => "output",
            Stream::Error => "error",
        };
        self.log.borrow_mut().push(format!("{name} {}", String::from_utf8_lossy(bytes)));
        Ok(())
    }

    fn read_line(&mut self, reading: Reading) -> io::Result<Option<Vec<u8>>> {
        Ok(match reading {
            Reading::Answer => Some(b"an answer".into()),
            Reading::Continuation => Some(b")".into()),
            Reading::Sentence => None,
            _ => return Err(ErrorKind::Unsupported.into()),
        })
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        Ok(b"the rest".into())
    }

    fn monitor(&self) -> &'static Monitor {
        static MONITOR: Monitor = Monitor::new();
        &MONITOR
    }

    fn read_file(&mut self, path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
        let file = self.files.get(path).cloned().flatten().ok_or(ErrorKind::NotFound)?;
        Ok(file.into_iter().skip(start as usize).take(length as usize).collect())
    }

    fn write_file(&mut self, path: &Path, start: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        let file = self.files.entry(path.into()).or_default().get_or_insert_default();
        let place = start.map_or(0..file.len(), |start| {
            start as usize..file.len().min(start as usize + bytes.len())
        });
        file.splice(place, bytes.iter().copied());
        Ok(())
    }

    fn inspect(&mut self, path: &Path) -> io::Result<Entry> {
        let file = self.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(Entry {
            name: path.display().to_string(),
            size: file.as_ref().map_or(0, |file| file.len() as u64),
            is_folder: file.is_none(),
            modified: 86_400.0_f64,
            mode: 0o640_u32,
        })
    }

    fn list_folder(&mut self, _: &Path) -> io::Result<Vec<Entry>> {
        self.files.clone().keys().map(|path| self.inspect(path)).collect()
    }

    fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        self.files.insert(path.into(), None);
        Ok(())
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let file = self.files.remove(from).ok_or(ErrorKind::NotFound)?;
        self.files.insert(to.into(), file);
        Ok(())
    }

    fn current_folder(&mut self) -> io::Result<PathBuf> {
        Ok(self.folder.clone())
    }

    fn change_folder(&mut self, path: &Path) -> io::Result<()> {
        self.folder = path.into();
        Ok(())
    }

    fn environment(&mut self, name: &str) -> Option<String> {
        (name == "HOME").then(|| "/home/ada".into())
    }

    fn local_time(&mut self) -> f64 {
        3661.0
    }

    fn elapsed(&mut self) -> Duration {
        self.slept
    }

    fn sleep(&mut self, time: Duration) {
        self.slept += time;
    }

    fn terminal_size(&mut self) -> Option<(usize, usize)> {
        Some((30, 100))
    }

    fn has_colour(&mut self) -> bool {
        true
    }

    fn set_full_screen(&mut self, is_on: bool) -> io::Result<()> {
        self.log.borrow_mut().push(format!("screen {is_on}"));
        Ok(())
    }

    fn read_key(&mut self, patience: Duration) -> io::Result<Option<String>> {
        Ok((patience > Duration::ZERO).then(|| "up".into()))
    }
}

#[test]
fn each_method_of_a_host_gives_its_ability() -> Result<(), Error> {
    let world = World::default();
    let log = world.log.clone();
    let mut j = Interpreter::new(world);
    for (sentence, expected) in [
        ("1!:1 ] 1", "an answer"),
        ("1!:1 ] 3", "the rest"),
        ("'abc' fwrite 'a'", "3"),
        ("'de' fappend 'a'", "2"),
        ("'b' frename 'a'", "1"),
        ("(fread 'b') , 1!:11 'b' ; 1 2", "abcdebc"),
        ("1!:5 < 'c'", "1"),
        ("; 0 5 {\"1 ] 1!:0 '*'", "b-rw-r-----cdrw-r-----"),
        ("; 1 2 { , 1!:0 'b'", "1970 1 2 0 0 0 5"),
        ("(ferase 'b') , fexist 'b'", "1 0"),
        ("1!:43 '' [ 1!:44 'c'", "c"),
        ("(getenv 'HOME') , jpath '~/x'", "/home/ada/home/ada/x"),
        ("6!:0 ''", "1970 1 1 1 1 1"),
        ("6!:1 '' [ 6!:3 ] 2", "2"),
        ("size_jlite_ ''", "30 100"),
        ("key_jlite_ 1", "up"),
    ] {
        assert_eq!(j.evaluate(sentence)?.to_string(), expected, "{sentence}");
    }
    j.run("stdout 'a'\nstderr 'b'\nscreen_jlite_ 1\nrequire 'viewmat'\nviewmat i. 2 2")?;
    let log = log.borrow();
    assert_eq!(log[..3], ["output a", "error b", "screen true"]);
    assert!(log[3].contains('\x1b'));
    Ok(())
}

#[test]
fn a_host_needs_only_to_write() {
    let mut j = Interpreter::new(Bare);
    assert_eq!(
        j.evaluate("(fread 'a') , (getenv 'HOME') , 6!:1 ''").unwrap().to_string(),
        "_1 0 0"
    );
    let mut host: Box<dyn Host> = Box::new(Bare);
    assert_eq!(host.inspect(Path::new("a")).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn arrays_of_each_type_pass_both_ways() -> Result<(), Error> {
    let mut j = Interpreter::new(Bare);
    let mut reversed = |noun: Noun| j.set("a", noun).and_then(|()| j.evaluate("|. a"));
    assert_eq!(
        Array1::<bool>::try_from(reversed(array![true, false].into())?)?,
        array![false, true]
    );
    assert_eq!(Array2::<i64>::try_from(reversed(array![[1_i64], [2]].into())?)?, array![[2], [1]]);
    assert_eq!(Array0::<f64>::try_from(reversed(arr0(0.5).into())?)?, arr0(0.5));
    let complex = array![Complex64::new(1.0, 2.0)].into_dyn();
    assert_eq!(ArrayD::<Complex64>::try_from(reversed(complex.clone().into())?)?, complex);
    assert_eq!(Array1::<u8>::try_from(reversed("ab".into())?)?, array![b'b', b'a']);
    let boxes = array![Noun::from(array![b'a', b'b']), Noun::from("c")];
    let boxes: Array<Noun, _> = Array1::try_from(reversed(boxes.into())?)?;
    let shape: &[usize] = boxes[1].shape();
    assert_eq!((shape, format!("{} {:?}", boxes[0], boxes[1].clone())), (&[2][..], "c ab".into()));
    Ok(())
}

#[test]
fn an_error_has_a_class_a_message_and_perhaps_a_status() {
    let mut j = Interpreter::new(Bare);
    let error = j.run("kept =: 1\n1 2 + 1 2 3").unwrap_err();
    let class: &'static str = error.class();
    assert_eq!((class, error.exit_status()), ("length error", None));
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(error.to_string().starts_with("|length error"));
    assert_eq!(j.run("exit kept + 2").unwrap_err().exit_status(), Some(3_i32));
}

#[test]
fn a_monitor_stops_an_interpreter() {
    static MONITOR: Monitor = Monitor::new();
    struct Watched;
    impl Host for Watched {
        fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
            Ok(())
        }

        fn monitor(&self) -> &'static Monitor {
            &MONITOR
        }
    }
    let mut j = Interpreter::new(Watched);
    let mut class = || j.run("a =: 2 * i. 1e6").err().map(|error| error.class());
    MONITOR.interrupt();
    assert_eq!(class(), Some("break"));
    MONITOR.interrupt();
    MONITOR.calm();
    assert_eq!(class(), None);
    MONITOR.set_budget(1 << 30);
    MONITOR.allocated(1 << 30);
    assert_eq!(class(), Some("out of memory"));
    MONITOR.freed(1 << 30);
    assert_eq!(class(), None);
    MONITOR.time_out();
    assert_eq!(class(), Some("time limit"));
}

// The traits that programs may rely on.
const _: () = {
    const fn plain<T: Copy + Debug + Eq + Send + Sync>() {}
    const fn portable<T: Clone + Debug + Send + Sync>() {}
    const fn shared<T: Debug + Send + Sync>() {}
    const fn shown<T: Clone + Debug + Display>() {}
    plain::<Stream>();
    plain::<Reading>();
    portable::<Entry>();
    portable::<Error>();
    shared::<Monitor>();
    shown::<Noun>();
};
