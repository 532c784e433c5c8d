//! The three byte transforms that the files are built from.

pub mod huffman;
pub mod rotating_xor;
pub mod vertical_xor;
