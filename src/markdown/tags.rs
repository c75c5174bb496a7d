//! What HTML in running text is taken for.

use super::is_comment;

/// Tags that only dress their text. Any other may be a word in angle brackets, so it is shown.
const DRESSING: &str = "a b code del details em i kbd mark s small span strong sub summary sup u";

pub enum Inline {
    Break,
    Hidden,
    Text,
}

impl Inline {
    pub fn of(html: &str) -> Inline {
        let name = html.trim_start_matches(['<', '/']).split([' ', '\n', '/', '>']).next();
        match &name.unwrap_or_default().to_ascii_lowercase()[..] {
            "br" => Inline::Break,
            name if is_comment(html) || DRESSING.split(' ').any(|tag| tag == name) => {
                Inline::Hidden
            }
            _ => Inline::Text,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::markdown::blocks;

    #[test]
    fn a_heading_keeps_its_words_in_angle_brackets() {
        let heading = blocks("# <b>Sums</b> of <n><br>terms<!-- draft -->");
        assert_eq!(heading[0].text(), "Sums of <n> terms");
    }
}
