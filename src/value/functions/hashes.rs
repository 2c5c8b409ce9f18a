//! HASHBYTES. The digests are written as plain loops, since the usual crates unroll them and the page must stay small.

use std::sync::LazyLock;

use super::Parameter::*;
use super::Returns::*;
use super::{Call, Definition, define};
use crate::value::{SqlError, SqlResult, SqlType, Value, encoding};

pub(super) const FUNCTIONS: &[Definition] =
    &[define("hashbytes", &[Text, TextOrBytes], Always(SqlType::varbinary(8000)), hash)];

fn hash(call: &Call) -> SqlResult<Value> {
    let input = match call.value(1).as_bytes() {
        Some(bytes) => bytes.to_vec(),
        None if call.type_of(1).is_unicode() => encoding::to_utf16(call.text(1)),
        None => encoding::to_code_page(call.text(1)),
    };
    let digest: Vec<u8> = match &*call.text(0).to_ascii_uppercase() {
        "MD5" => digest(input, &START[..4], false, md5),
        "SHA" | "SHA1" => digest(input, &START, true, sha1),
        "SHA2_256" => digest(input, &prime_roots(libm::sqrt)[..8], true, sha256),
        name @ ("MD2" | "MD4" | "SHA2_512") => {
            return Err(SqlError::not_simulated(format!("the hash {name}")));
        }
        _ => return Ok(Value::Null),
    };
    Ok(digest.into())
}

const START: [u32; 5] = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476, 0xC3D2_E1F0];

/// What the three share: the padding, and adding each block's result to the state.
fn digest(mut input: Vec<u8>, start: &[u32], big_endian: bool, mix: fn(&mut [u32], Vec<u32>)) -> Vec<u8> {
    let bits = input.len() as u64 * 8;
    input.push(0x80);
    input.resize((input.len() + 8).next_multiple_of(64) - 8, 0);
    input.extend(if big_endian { bits.to_be_bytes() } else { bits.to_le_bytes() });
    let ordered = |word: u32| if big_endian { word.swap_bytes() } else { word };
    let mut state = start.to_vec();
    for block in input.chunks(64) {
        let mut mixed = state.clone();
        mix(&mut mixed, block.as_chunks().0.iter().map(|word| ordered(u32::from_le_bytes(*word))).collect());
        state.iter_mut().zip(mixed).for_each(|(word, mixed)| *word = word.wrapping_add(mixed));
    }
    state.into_iter().flat_map(|word| ordered(word).to_le_bytes()).collect()
}

fn sum(words: &[u32]) -> u32 {
    words.iter().fold(0, |sum, word| sum.wrapping_add(*word))
}

/// The first 32 bits after the point.
fn fraction(number: f64) -> u32 {
    (number * 4_294_967_296.0) as u64 as u32
}

fn prime_roots(root: fn(f64) -> f64) -> Vec<u32> {
    let primes = (2..312_u32).filter(|number| (2..18.min(*number)).all(|factor| number % factor != 0));
    primes.map(|prime| fraction(root(prime.into()))).collect()
}

fn md5(state: &mut [u32], words: Vec<u32>) {
    const SHIFTS: [[u32; 4]; 4] = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];
    static SINES: LazyLock<Vec<u32>> =
        LazyLock::new(|| (1..=64).map(|step| fraction(libm::sin(step.into()).abs())).collect());
    for (step, sine) in SINES.iter().enumerate() {
        let (b, c, d) = (state[1], state[2], state[3]);
        let (mixed, word) = match step / 16 {
            0 => (b & c | !b & d, step),
            1 => (d & b | !d & c, 5 * step + 1),
            2 => (b ^ c ^ d, 3 * step + 5),
            _ => (c ^ (b | !d), 7 * step),
        };
        let total = sum(&[state[0], mixed, words[word % 16], *sine]);
        state[0] = b.wrapping_add(total.rotate_left(SHIFTS[step / 16][step % 4]));
        state.rotate_right(1);
    }
}

fn sha1(state: &mut [u32], mut words: Vec<u32>) {
    for step in 0..80 {
        words.push((words[step + 13] ^ words[step + 8] ^ words[step + 2] ^ words[step]).rotate_left(1));
        let (b, c, d) = (state[1], state[2], state[3]);
        let (mixed, constant) = match step / 20 {
            0 => (b & c | !b & d, 0x5A82_7999),
            1 => (b ^ c ^ d, 0x6ED9_EBA1),
            2 => (b & c | b & d | c & d, 0x8F1B_BCDC),
            _ => (b ^ c ^ d, 0xCA62_C1D6),
        };
        state[4] = sum(&[state[0].rotate_left(5), mixed, state[4], constant, words[step]]);
        state[1] = b.rotate_left(30);
        state.rotate_right(1);
    }
}

fn sha256(state: &mut [u32], mut words: Vec<u32>) {
    static CONSTANTS: LazyLock<Vec<u32>> = LazyLock::new(|| prime_roots(libm::cbrt));
    let turns = |word: u32, first: u32, second: u32| word.rotate_right(first) ^ word.rotate_right(second);
    for (step, constant) in CONSTANTS.iter().enumerate() {
        let (early, late) = (words[step + 1], words[step + 14]);
        let spread = [turns(early, 7, 18) ^ early >> 3, turns(late, 17, 19) ^ late >> 10];
        words.push(sum(&[words[step], words[step + 9], spread[0], spread[1]]));
        let (a, b, c, e) = (state[0], state[1], state[2], state[4]);
        let choice = e & state[5] | !e & state[6];
        let total = sum(&[state[7], turns(e, 6, 11) ^ e.rotate_right(25), choice, *constant, words[step]]);
        state[3] = state[3].wrapping_add(total);
        state[7] = sum(&[total, turns(a, 2, 13) ^ a.rotate_right(22), a & b | a & c | b & c]);
        state.rotate_right(1);
    }
}
