//! Text as the terms that a search compares.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

/// Words that say nothing of what is wanted.
const STOP_WORDS: &str = "a about am an and another are as at be been by can could do does doing \
    equivalent for from get gets getting given has have how i if in into is it its j jlite just \
    like me my need of on only onto or please s should so some something t than that the their them \
    then there these they this those to together use using want was way we what whats when \
    whether which will with would you your";

/// Each line has words that a question may use for one another. A word is on one line at most.
const SYNONYMS: &str = "\
    list array vector sequence collection series
    item element entry member value atom thing
    text string str
    table matrix grid board
    character char letter symbol
    number integer int numeric float
    function verb func method routine
    remove delete drop discard eliminate erase rid exclude omit strip
    duplicate dupe dup
    unique distinct uniq dedupe dedup
    largest maximum max biggest highest greatest
    smallest minimum min lowest
    index position offset place
    find search locate look lookup
    test check verify determine tell detect
    make create build generate construct produce initialise define declare
    convert turn cast transform parse
    change modify update alter edit overwrite
    replace substitute
    join concatenate concat glue merge combine
    split cut break chop separate
    separator delimiter semicolon colon dash hyphen
    sort order arrange
    select pick extract access fetch retrieve grab choose
    keep filter retain
    sum total
    average mean avg
    count many
    length size long
    occur occurrence appear
    often frequency frequent
    each every
    contain include
    equal same identical
    read load import
    write save export
    folder directory dir
    print display show output
    blank space whitespace
    neighbour adjacent surrounding
    reverse backwards flip
    apply call map
    loop iterate
    path route
    node vertex
    condition predicate criterion
    error exception
    chunk piece batch part
    start begin beginning
    last final
    dictionary dict hashmap hashtable
    random randomise randomly
    running cumulative
    uppercase caps capital
    column col
    multiply multiplication
    invert inverse
    greater bigger larger higher above exceed
    less smaller lower below
    append attach tack
    nth second third fourth fifth
    n k two three four five six seven eight nine ten twenty hundred few several
    one 1 single
    zero 0";

/// Runs of words that mean something else together than apart.
const IDIOMS: [(&str, &str); 22] = [
    ("how many times", "count often"),
    ("number of times", "count often"),
    ("how big", "size"),
    ("how large", "size"),
    ("how long is", "length"),
    ("next to", "neighbour"),
    ("not in", "missing"),
    ("is in", "contains"),
    ("are in both", "both"),
    ("add up", "sum"),
    ("look up", "lookup"),
    ("take out", "remove"),
    ("throw out", "remove"),
    ("chop off", "remove"),
    ("cut off", "remove"),
    ("same time", "parallel"),
    ("out of", "from"),
    ("throw away", "remove"),
    ("filter out", "filter remove"),
    ("high to low", "descending"),
    ("low to high", "ascending"),
    ("more than once", "duplicate"),
];

/// Forms that no rule of endings brings to their word.
const IRREGULAR: [(&str, &str); 7] = [
    ("indices", "index"),
    ("matrices", "matrix"),
    ("vertices", "vertex"),
    ("axes", "axis"),
    ("maxima", "maximum"),
    ("minima", "minimum"),
    ("criteria", "criterion"),
];

/// A word, in the two ways in which it can agree with another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub stem: String,
    /// The stem that stands for all its synonyms.
    pub sense: String,
}

impl Term {
    pub fn of(word: &str) -> Term {
        static SENSES: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| senses().collect());
        let stem = stem(word);
        let is_digits = |text: &str| text.parse::<u64>().is_ok();
        let sense = match SENSES.get(&stem) {
            Some(sense) => sense,
            None if is_digits(word) => "n",
            None if ["nd", "rd", "th"]
                .iter()
                .any(|end| word.strip_suffix(end).is_some_and(is_digits)) =>
            {
                "nth"
            }
            None => &stem,
        };
        Term { sense: sense.into(), stem }
    }

    /// Whether it is common in questions, however few pages have it.
    pub fn is_vague(&self) -> bool {
        const VAGUE: &str =
            "all find give list make n new one out over put see select take up very item";
        static SENSES: LazyLock<Vec<Term>> =
            LazyLock::new(|| VAGUE.split(' ').map(Term::of).collect());
        SENSES.iter().any(|term| term.sense == self.sense)
    }
}

fn senses() -> impl Iterator<Item = (String, String)> {
    SYNONYMS.lines().flat_map(|line| {
        let sense = line.split_whitespace().next().map(stem).unwrap_or_default();
        line.split_whitespace().map(move |word| (stem(word), sense.clone()))
    })
}

pub fn synonyms() -> impl Iterator<Item = &'static str> {
    SYNONYMS.split_whitespace()
}

/// Whether a character is a sign of APL or of mathematics, and so a word by itself.
pub fn is_glyph(letter: char) -> bool {
    matches!(letter, '¨' | '¯' | '×' | '÷' | '←'..='⏿' | '○')
}

/// The words of a text that bear its meaning, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::from(' ');
    for letter in text.to_lowercase().chars() {
        match letter {
            _ if is_glyph(letter) => spaced.extend([' ', letter, ' ']),
            _ if letter.is_alphanumeric() => spaced.push(letter),
            _ => spaced.push(' '),
        }
    }
    spaced.push(' ');
    for (idiom, meaning) in IDIOMS {
        if spaced.contains(idiom) {
            spaced = spaced.replace(&format!(" {idiom} "), &format!(" {meaning} "));
        }
    }
    static STOPS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    spaced.split_whitespace().filter(|word| !STOPS.contains(word)).map(String::from).collect()
}

/// A word without its ending, and spelt alike for Britain and America. It need be no word itself.
fn stem(word: &str) -> String {
    fn without<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
        let has_vowel = |stem: &str| stem.contains(['a', 'e', 'i', 'o', 'u', 'y']);
        word.strip_suffix(ending).filter(|stem| stem.len() > 2 && has_vowel(stem))
    }
    let word = IRREGULAR.iter().find(|(form, _)| *form == word).map_or(word, |(_, word)| word);
    let word = without(word, "s").filter(|stem| !stem.ends_with(['s', 'u'])).unwrap_or(word);
    let word = match without(word, "ing").or_else(|| without(word, "ed")) {
        // As in "dropped", but not "filled" or "added".
        Some(stem) => match stem.as_bytes() {
            [_, _, .., one, two] if one == two && b"bdgmnprt".contains(one) => {
                &stem[..stem.len() - 1]
            }
            _ => stem,
        },
        None => word,
    };
    let is_verb = |stem: &&str| stem.len() > 4 && !stem.ends_with("pt");
    let word = word.strip_suffix("ion").filter(is_verb).unwrap_or(word);
    let word = ["e", "i", "y"].iter().fold(word, |word, end| without(word, end).unwrap_or(word));
    let respelt = [("isat", "is"), ("izat", "is"), ("iz", "is"), ("our", "or")]
        .iter()
        .find_map(|(ending, other)| Some(format!("{}{other}", without(word, ending)?)));
    respelt.unwrap_or_else(|| word.into())
}

/// The first of the known words that are the fewest slips of the finger away, if that is few.
pub fn corrected<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let most = match word.len() {
        0..=3 => return None,
        4..=7 => 1,
        _ => 2,
    };
    // The first letter is seldom the wrong one, and a short word with a letter changed is mostly
    // another word, as "disk" is to "dist".
    let is_rearranged = |other: &str| word.chars().all(|letter| other.contains(letter));
    known
        .filter(|other| other.len().abs_diff(word.len()) <= most)
        .filter(|other| other.chars().next() == word.chars().next())
        .filter(|other| word.len() > 4 || is_rearranged(other))
        .map(|other| (strsim::osa_distance(word, other), other))
        .filter(|&(slips, _)| slips <= most)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_share_a_stem() {
        for forms in [
            "sort sorts sorting sorted",
            "drop dropped dropping",
            "add adding added",
            "dictionary dictionaries",
            "index indexes indices",
            "rotate rotation rotations rotating",
            "neighbour neighbors",
            "normalise normalize normalization",
            "string strings",
            "pass passes",
        ] {
            let stems: Vec<String> = forms.split(' ').map(stem).collect();
            assert!(stems.iter().all(|other| *other == stems[0]), "{stems:?}");
        }
        assert_ne!(stem("string"), stem("str"));
    }

    #[test]
    fn a_synonym_has_one_sense() {
        for (stem, sense) in senses() {
            assert!(senses().all(|other| other.0 != stem || other.1 == sense), "{stem}");
        }
    }
}
