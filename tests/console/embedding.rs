//! The public interface.

use std::io;

use jlite::ndarray::{Array1, Array2, array};
use jlite::{Host, Interpreter, Noun, Stream};

/// It panics if anything is printed.
struct Faulty;

impl Host for Faulty {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        panic!("a fault")
    }
}

#[test]
fn arrays_keep_their_logical_order_both_ways() {
    let mut j = Interpreter::new(Faulty);
    j.set("a", array![[1_i64, 2, 3], [4, 5, 6]].reversed_axes()).unwrap();
    let a = j.evaluate("a").unwrap();
    assert_eq!((a.shape(), a.to_string().as_str()), (&[3, 2][..], "1 4\n2 5\n3 6"));
    assert_eq!(Array2::<f64>::try_from(a.clone()).unwrap(), array![[1., 4.], [2., 5.], [3., 6.]]);
    assert_eq!(Array1::<i64>::try_from(a.clone()).unwrap_err().class(), "rank error");
    assert_eq!(Array2::<u8>::try_from(a).unwrap_err().class(), "domain error");
}

#[test]
fn boxes_are_arrays_of_nouns() {
    let boxes: Array1<Noun> =
        Interpreter::new(Faulty).evaluate("1 ; 'ab'").unwrap().try_into().unwrap();
    assert_eq!(boxes[1].to_string(), "ab");
}

#[test]
fn errors_have_classes() {
    let mut j = Interpreter::new(Faulty);
    assert_eq!(j.evaluate("+").unwrap_err().class(), "noun result was required");
    assert_eq!(j.evaluate("absent").unwrap_err().class(), "value error");
    assert_eq!(j.set("1a", "text").unwrap_err().class(), "ill-formed name");
    assert_eq!(j.run("exit 3").unwrap_err().exit_status(), Some(3));
}

#[test]
fn a_panic_is_reported_as_a_bug_and_names_survive() {
    let mut j = Interpreter::new(Faulty);
    let error = j.run("kept =: 7\n{{ echo kept =. y }} 1").unwrap_err();
    assert!(error.to_string().contains("jlite's bug"), "{error}");
    assert_eq!(j.evaluate("kept").unwrap().to_string(), "7");
}
