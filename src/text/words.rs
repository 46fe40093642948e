//! The only words that the reader knows. All are matched in any letter case.
//!
//! The reserved headers may decide how a table is read, and docs/how-to/files.md lists them. The
//! other words only raise a doubt or put one to rest, so they never change a result.

use unicode_normalization::UnicodeNormalization;

use super::numeral::is_numeral;

/// Whether `word` is in a list of words, perhaps with a final `s`.
fn is_among(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    let mut known = list.as_bytes().split(|&byte| byte == b' ');
    known.any(|known| {
        [word, singular]
            .iter()
            .any(|form| form.as_bytes().eq_ignore_ascii_case(known))
    })
}

/// The words of `Face No.` or `face_no`.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '#')
        .filter(|word| !word.is_empty())
}

fn has_only(text: &str, list: &str) -> bool {
    words_of(text).next().is_some() && words_of(text).all(|word| is_among(word, list))
}

/// The stem and the number of a header such as `face 1`, `p_3` or `P(-1)`.
pub fn numbered(header: &str) -> Option<(&str, &str)> {
    let text = header.strip_suffix(')').unwrap_or(header);
    let mut stem =
        text.trim_end_matches(|letter: char| letter.is_ascii_digit() || "./".contains(letter));
    if let Some(unsigned) = stem
        .strip_suffix('-')
        .filter(|rest| !rest.ends_with(char::is_alphanumeric))
    {
        stem = unsigned;
    }
    let number = &text[stem.len()..];
    is_numeral(number).then(|| {
        (
            stem.trim_end_matches([' ', '_', '#', '(', '=', '-']),
            number,
        )
    })
}

// The reserved headers.

pub fn heads_names(header: &str) -> bool {
    words_of(header).any(|word| is_among(word, "name"))
}

pub fn heads_dice(header: &str) -> bool {
    is_among(header, "die dice")
}

/// What pandas and Arrow call an index that had no name.
pub fn is_program_index(header: &str) -> bool {
    ["Unnamed: ", "level_", "__index_level_"]
        .iter()
        .any(|start| {
            header
                .strip_prefix(start)
                .is_some_and(|rest| rest.starts_with(|x: char| x.is_ascii_digit()))
        })
}

pub fn heads_row_numbers(header: &str) -> bool {
    let is_compound =
        words_of(header).nth(1).is_some() && has_only(header, "# no number face side");
    header.is_empty()
        || is_compound
        || is_program_index(header)
        || is_among(header.trim_end_matches('.'), "# index id no face side")
}

/// `face1` or `Side 2`.
pub fn is_numbered_face(header: &str) -> bool {
    numbered(header).is_some_and(|(stem, _)| is_among(stem, "face side"))
}

pub fn heads_faces(header: &str) -> bool {
    has_only(header, "face side value roll")
}

pub fn heads_weights(header: &str) -> bool {
    has_only(
        header,
        "count weight frequency probability probabilities proportion chance",
    )
}

// The words of doubts.

/// `f1` or `2nd`, which may number the faces or name a die.
pub fn may_number_a_face(header: &str) -> bool {
    let is_ordinal = header.starts_with(|x: char| x.is_ascii_digit())
        && is_among(
            words_of(header)
                .next()
                .unwrap_or("")
                .trim_start_matches(char::is_numeric),
            "st nd rd th",
        );
    is_ordinal
        || is_numbered_face(header)
        || numbered(header).is_some_and(|(stem, _)| is_among(stem, "f"))
}

pub fn is_summary(name: &str) -> bool {
    has_only(
        name,
        "total subtotal grand sum pips mean average avg median",
    )
}

/// A header of numbers that are seldom faces.
pub fn heads_other_numbers(header: &str) -> bool {
    is_summary(header) || heads_weights(header) || is_among(header, "id index len size")
}

/// Beside the faces of a die. As a die's own name, `Max` is common.
pub fn heads_an_extreme(header: &str) -> bool {
    has_only(header, "min max minimum maximum")
}

pub fn heads_amounts(header: &str) -> bool {
    words_of(header).any(|word| is_among(word, "value amount price cost"))
}

pub fn heads_ids(header: &str) -> bool {
    has_only(header, "id index idx pos position order")
}

pub fn may_head_row_numbers(header: &str) -> bool {
    has_only(header, "# № nr num number idx pos position row rank order")
}

pub fn may_head_names(header: &str) -> bool {
    heads_names(header) || has_only(header, "die dice set label colour color player type")
}

pub fn heads_notes(header: &str) -> bool {
    has_only(
        header,
        "note remark comment description title source author by credit date exported",
    )
}

pub fn ends_a_title(word: &str) -> bool {
    is_among(word, "dice coins")
}

pub fn heads_a_column(header: &str) -> bool {
    words_of(header).any(|word| is_among(word, "value face coin amount price name"))
}

pub fn is_number_word(word: &str) -> bool {
    is_among(
        word,
        "zero one two three four five six seven eight nine ten",
    )
}

/// `A`, `d6`, `die1` or `Die B`.
pub fn is_serial(name: &str) -> bool {
    let is_capital = |text: &str| matches!(text.as_bytes(), [b'A'..=b'Z']);
    is_capital(name)
        || numbered(name).is_some_and(|(stem, _)| is_among(stem, "d die dice"))
        || name
            .split_once([' ', '_'])
            .is_some_and(|(stem, mark)| heads_dice(stem) && is_capital(mark))
}

/// Whether a name could not be any language's word for row numbers.
pub fn is_surely_a_die(name: &str) -> bool {
    let is_symbol =
        !name.contains(|letter: char| letter.is_alphanumeric() || "#№".contains(letter));
    let last_word = words_of(name).last().unwrap_or("");
    (is_symbol && !name.is_empty())
        || (is_serial(name) && !matches!(name, "I" | "N"))
        || numbered(name).is_some()
        || (is_among(last_word, "die") && last_word != name)
        || is_among(name, "x standard normal regular ordinary plain fair")
}

/// What two spellings of one name have in common: no case, spaces, accents or inner hyphens.
pub fn folded(name: &str) -> String {
    let is_accent = |letter| ('\u{300}'..='\u{36f}').contains(&letter);
    let has_inner_marks =
        name.starts_with(char::is_alphabetic) && name.ends_with(char::is_alphabetic);
    let is_mark = |letter| ".\0".contains(letter) || (has_inner_marks && "-_".contains(letter));
    let letters = name.nfkd().flat_map(char::to_lowercase);
    letters
        .filter(|&x| !x.is_whitespace() && !is_accent(x) && !is_mark(x))
        .collect()
}

/// Whether two headers are of one series, as `B` and `C` or `Seite 1` and `Seite 2` are.
pub fn are_alike(first: &str, second: &str) -> bool {
    let stems = numbered(first).zip(numbered(second));
    (first.len() == 1 && second.len() == 1 && first.as_bytes()[0] + 1 == second.as_bytes()[0])
        || (is_serial(first) && is_serial(second))
        || stems.is_some_and(|((first, _), (second, _))| first == second)
}
