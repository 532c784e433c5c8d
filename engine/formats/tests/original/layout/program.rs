//! WL.EXE. Offsets are the specification's, which count a header of 512 bytes.

use super::{put, string_table, word};

const HEADER: usize = 0x200;
const UNPACKED: usize = 169_824;

/// A map as the program's tables know it: location, disk, offset, size and tile map offset.
pub(crate) type Listed = [usize; 5];

/// A load image that tells of `maps`, and of the offsets of each disk's savegame and portraits.
pub(crate) fn image(maps: &[Listed], savegames: [usize; 2], portraits: [&[usize]; 2]) -> Vec<u8> {
    let mut file = vec![0; UNPACKED];
    put(&mut file, HEADER, b"code that the packer leaves as it is");
    put(&mut file, 0x18EE9, &Vec::from_iter(0..50));
    let mut counts = [0, 0];
    for &[location, disk, offset, size, tile_map] in maps {
        let index = counts[disk];
        counts[disk] += 1;
        put(&mut file, 0x18C9A + 4 * (disk * 20 + index), &(offset as u32).to_le_bytes());
        put(&mut file, 0x18D42 + 2 * location, &word(tile_map));
        file[0x18EE9 + location] = [0x80, 0x40][disk] | index as u8;
        file[0x18F3C + location] = size as u8;
    }
    put(&mut file, 0x18FBC, &[[5; 64].as_slice(), &[11; 61]].concat());
    for (at, offset) in [0x880C, 0x8819].into_iter().zip(savegames) {
        put(&mut file, at, &[&word(offset & 0xFFFF)[..], &[0xBA], &word(offset >> 16)].concat());
    }
    put(&mut file, 0x8820, &word(0x1206));
    put(&mut file, 0x18E40, &[0, 0x2FE, 0x5FC, 0x8FA].map(word).concat());
    put(&mut file, 0x18E4A, &[0x80; 160]);
    for (disk, offsets) in portraits.into_iter().enumerate() {
        let mut offsets = offsets.to_vec();
        if disk == 0 && offsets.len() > 25 {
            offsets.insert(26, offsets[25]);
        }
        for (index, offset) in offsets.into_iter().enumerate() {
            put(&mut file, [0x18AB0, 0x18B38][disk] + 4 * index, &(offset as u32).to_le_bytes());
            file[[0x18E4A, 0x18E9A][disk] + index + 1] = index as u8;
        }
    }
    put(&mut file, 0x18A40, &[0, 0, 3 << 3 | 1, 0x12, 6 << 3 | 2, 0x0F]);

    let mut names = vec![""; 40];
    names[1..4].copy_from_slice(&["Brawl", "Haggle", "Climb"]);
    names[36..].copy_from_slice(&["Fists", "Crowbar", "Canteen", "Flare\n\ns\n"]);
    put(&mut file, 0x18290, &string_table(&names, Some(0)));
    put(&mut file, 0x17723, &string_table(&["", "A made-up desert.", "", ""], Some(0)));

    let in_image = |offset| HEADER + offset;
    put(&mut file, in_image(0x18BA6), &word(2345));
    file[in_image(0x17740) + 3] = 2;
    file[in_image(0x1A342) + 4] = 7;
    let letter = [0x18, 0x24, 0x42, 0x7E, 0x42, 0x42, 0x42, 0];
    put(&mut file, in_image(0x27880) + 8 * usize::from(b'A' - b' '), &letter);
    put(&mut file, in_image(0x29200) + 861, &[7, 8, 9]);
    file.split_off(HEADER)
}

/// A program that is not packed, behind a header of `header` bytes.
pub(crate) fn plain_program(image: &[u8], header: usize) -> Vec<u8> {
    let mut file = vec![0; header];
    put(&mut file, 0, b"MZ");
    put(&mut file, 0x08, &word(header / 16));
    [&file, image].concat()
}

/// The same under EXEPACK. Its first 40 bytes are left for the unpacker to leave alone.
pub(crate) fn exepack(image: &[u8]) -> Vec<u8> {
    let (front, rest) = image.split_at(40);
    let (mut packed, mut last) = (front.to_vec(), 1);
    for piece in rest.chunks(256) {
        let is_run = piece.iter().all(|&byte| byte == piece[0]);
        packed.extend(if is_run { &piece[..1] } else { piece });
        packed.extend(word(piece.len()));
        packed.push(if is_run { 0xB0 } else { 0xB2 } | std::mem::take(&mut last));
    }
    packed.resize((packed.len() + 1).next_multiple_of(16), 0xFF);

    let mut file = plain_program(&packed, HEADER);
    put(&mut file, 0x14, &[word(18), word(packed.len() / 16)].concat());
    file.extend([0, 0, 0, 300, 0x80, 0, image.len() / 16, 1].map(word).concat());
    file.extend(b"RB and the code that unpacks");
    file
}
