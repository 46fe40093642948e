//! How numbers are written.
//!
//! ```text
//! numeral = [sign] [currency] (digits "/" digits | decimal) [currency | "%"]
//! decimal = digits [("." | ",") digits] [("e" | "E") [sign] digits]
//! ```
//!
//! Digits may be in any script.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Pow, Zero};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::amounts::Amount;

pub const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '－'];
/// Any 18 digits fit an `i64`.
const SHORT_DIGITS: usize = 18;

#[derive(Default)]
pub struct Numeral<'a> {
    is_negative: bool,
    whole: &'a str,
    decimals: &'a str,
    denominator: &'a str,
    exponent: i64,
    pub mark: Option<char>,
    pub currency: Option<char>,
    pub is_percent: bool,
}

/// The short whole number that starts `bytes`, if it is written just as it prints, and its length.
#[inline]
pub fn leading_whole(bytes: &[u8]) -> Option<(i64, usize)> {
    let first = usize::from(bytes.first() == Some(&b'-'));
    let (mut value, mut end) = (0_i64, first);
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = value.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
        end += 1;
    }
    let is_plain =
        (1..=SHORT_DIGITS).contains(&(end - first)) && (bytes[first] != b'0' || end == 1);
    is_plain.then(|| (if first == 1 { -value } else { value }, end))
}

/// The same, if it is all of `text`.
#[inline]
pub fn plain_whole(text: &str) -> Option<i64> {
    let (value, length) = leading_whole(text.as_bytes())?;
    (length == text.len()).then_some(value)
}

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::DecimalNumber)
}

pub fn is_currency(letter: char) -> bool {
    letter == '$'
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::CurrencySymbol)
}

pub fn is_sign(letter: char) -> bool {
    letter == '+' || MINUS_SIGNS.contains(&letter)
}

/// Unicode keeps each script's digits in a run from 0 to 9, and some runs adjoin.
fn digit_value(digit: char) -> u8 {
    if digit.is_ascii() {
        return digit as u8 - b'0';
    }
    let before = ('\0'..digit).rev().take_while(|&other| is_digit(other));
    (before.count() % 10) as u8
}

/// Takes the first character off `rest`, if it passes the test.
fn take(rest: &mut &str, test: impl Fn(char) -> bool) -> Option<char> {
    let first = rest.chars().next().filter(|&first| test(first))?;
    *rest = &rest[first.len_utf8()..];
    Some(first)
}

/// Takes any digits off the start of `rest`.
pub fn take_digits<'a>(rest: &mut &'a str) -> &'a str {
    let end = rest.find(|letter| !is_digit(letter)).unwrap_or(rest.len());
    let digits;
    (digits, *rest) = rest.split_at(end);
    digits
}

/// The value of some digits, or `i64::MAX` if it is more.
fn short_value(digits: impl Iterator<Item = char>) -> i64 {
    digits.fold(0, |value: i64, digit| {
        value
            .saturating_mul(10)
            .saturating_add(digit_value(digit).into())
    })
}

fn long_value(digits: impl Iterator<Item = char>) -> BigInt {
    let values: Vec<u8> = digits.map(digit_value).collect();
    BigInt::from_radix_be(num_bigint::Sign::Plus, &values, 10).unwrap_or_default()
}

impl<'a> Numeral<'a> {
    /// The numeral that is the whole of `text`.
    pub fn parse(text: &'a str) -> Option<Self> {
        let rest = &mut { text };
        let mut numeral = Self::default();
        let mut sign = take(rest, is_sign);
        numeral.currency = take(rest, is_currency);
        if numeral.currency.is_some() {
            *rest = rest.trim_start();
            sign = sign.or_else(|| take(rest, is_sign));
        }
        numeral.is_negative = sign.is_some_and(|sign| sign != '+');
        numeral.whole = take_digits(rest);
        if take(rest, |letter| "/⁄".contains(letter)).is_some() {
            numeral.denominator = take_digits(rest);
            if numeral.whole.is_empty() || numeral.denominator.is_empty() {
                return None;
            }
        } else {
            numeral.take_decimals(rest)?;
        }
        if numeral.currency.is_none() && !rest.is_empty() {
            *rest = rest.trim_start();
            numeral.is_percent = take(rest, |letter| letter == '%').is_some();
            numeral.currency = take(rest, is_currency);
        }
        rest.is_empty().then_some(numeral)
    }

    fn take_decimals(&mut self, rest: &mut &'a str) -> Option<()> {
        self.mark = take(rest, |letter| ".,．".contains(letter));
        if self.mark.is_some() {
            self.decimals = take_digits(rest);
        }
        if self.decimals.is_empty() && (self.whole.is_empty() || self.mark == Some(',')) {
            return None;
        }
        if take(rest, |letter| "eE".contains(letter)).is_some() {
            let is_negative = take(rest, is_sign).is_some_and(|sign| sign != '+');
            let digits = Some(take_digits(rest)).filter(|digits| !digits.is_empty())?;
            let size = short_value(digits.chars()).min(i32::MAX.into());
            self.exponent = if is_negative { -size } else { size };
        }
        Some(())
    }

    /// How many digits it has when it is written out.
    pub fn length(&self) -> usize {
        let top = self.whole.chars().count() + self.decimals.chars().count();
        top.max(self.denominator.chars().count()) + self.exponent.unsigned_abs() as usize
    }

    /// `None` if it divides by zero. The caller has checked its `length`.
    pub fn value(&self) -> Option<Amount> {
        let digits = self.whole.chars().chain(self.decimals.chars());
        let denominator = if self.denominator.is_empty() {
            "1"
        } else {
            self.denominator
        };
        let hundredths = if self.is_percent { 2 } else { 0 };
        let power = self.exponent - self.decimals.chars().count() as i64 - hundredths;
        let (up, down) = (power.max(0) as u32, (-power).max(0) as u32);
        let sign = if self.is_negative { -1 } else { 1 };
        if self.length() + 2 <= SHORT_DIGITS {
            let top = sign * short_value(digits) * 10_i64.pow(up);
            let bottom = short_value(denominator.chars()) * 10_i64.pow(down);
            return (bottom != 0).then(|| Amount::ratio(top, bottom));
        }
        let ten = BigInt::from(10);
        let top = long_value(digits) * sign * Pow::pow(&ten, up);
        let bottom = long_value(denominator.chars()) * Pow::pow(&ten, down);
        (!bottom.is_zero()).then(|| BigRational::new(top, bottom).into())
    }
}

pub fn is_numeral(text: &str) -> bool {
    Numeral::parse(text).is_some()
}

/// The float as the shortest decimal that gives it back, if it is finite.
pub fn decimal_of(value: f64) -> Option<Amount> {
    Numeral::parse(ryu::Buffer::new().format(value))?.value()
}

/// Whether `text` could be one number with thousands separators, as `1,250` or `$1 250.50` is.
pub fn is_grouped(text: &str) -> bool {
    let around = |letter: char| is_sign(letter) || is_currency(letter) || letter.is_whitespace();
    let rest = &mut text.trim_matches(around);
    let first = take_digits(rest);
    let separates = |letter: char| ",.'’_".contains(letter) || letter.is_whitespace();
    let Some(separator) = rest.chars().next().filter(|&letter| separates(letter)) else {
        return false;
    };
    while take(rest, |letter| letter == separator).is_some() {
        if take_digits(rest).len() != 3 {
            return false;
        }
    }
    if take(rest, |letter| ".,".contains(letter)).is_some() {
        take_digits(rest);
    }
    rest.is_empty() && (1..=3).contains(&first.len()) && !first.starts_with('0')
}

/// Whether a word is what programs and people write in place of a number.
pub fn is_missing(word: &str) -> bool {
    const WORDS: [&str; 10] = [
        "nan", "inf", "infinity", "∞", "na", "n/a", "#n/a", "<na>", "null", "none",
    ];
    let unsigned = word.trim_start_matches(is_sign);
    WORDS
        .iter()
        .any(|known| unsigned.eq_ignore_ascii_case(known))
        || word.chars().all(|letter| "-–—?".contains(letter))
        || word.starts_with("###")
        || (word.starts_with('#') && word.ends_with(['!', '?']))
}

/// Whether a word is a date or a time, which is neither a number nor a name.
pub fn is_stamp(word: &str) -> bool {
    let rest = &mut { word };
    let first = take_digits(rest).len();
    let Some(mark) = take(rest, |letter| "-./:".contains(letter)) else {
        return false;
    };
    let second = take_digits(rest).len();
    if mark == ':' {
        return (1..=4).contains(&first) && second == 2;
    }
    let third = take(rest, |letter| letter == mark).map_or(0, |_| take_digits(rest).len());
    let goes_on = rest
        .strip_prefix(mark)
        .is_some_and(|more| more.starts_with(is_digit));
    matches!(
        (first, second, third),
        (4, 1..=2, 1..=2) | (1..=2, 1..=2, 2 | 4)
    ) && !goes_on
}

/// Whether a word was meant as a number, as `1O`, `5 kg`, `½` and `NaN` were.
/// Dates, `2nd` and `3-sided` were not.
pub fn is_broken_number(word: &str) -> bool {
    let opens =
        |letter: char| is_sign(letter) || is_currency(letter) || "([{.,~≈<>'\" ".contains(letter);
    let rest = &mut word.trim_start_matches(opens);
    if !rest.starts_with(char::is_numeric) || rest.starts_with(char::is_alphabetic) {
        return is_missing(word);
    }
    take_digits(rest);
    let is_ordinal = ["st", "nd", "rd", "th"]
        .iter()
        .any(|end| rest.starts_with(end));
    let is_compound = rest
        .strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_keycap = rest.starts_with('\u{fe0f}');
    !(is_ordinal || is_compound || is_keycap || is_stamp(word))
}
