//! The row predictor of the pictures: each byte is stored as its difference from the one above.

/// Turns rows of `stride` bytes into differences, in place.
pub fn encode(data: &mut [u8], stride: usize) {
    for index in (stride..data.len()).rev() {
        data[index] ^= data[index - stride];
    }
}

/// Undoes [`encode`], in place.
pub fn decode(data: &mut [u8], stride: usize) {
    for index in stride..data.len() {
        data[index] ^= data[index - stride];
    }
}
