//! The names of the side files that hold pictures and music, which the rules never open.

pub const ART: &str = "ART.BIN";
pub const MUSIC: &str = "MUSIC.JSON";
pub const RECORDINGS: [&str; 12] = [
    "AUDIO0.BIN",
    "AUDIO1.BIN",
    "AUDIO2.BIN",
    "AUDIO3.BIN",
    "AUDIO4.BIN",
    "AUDIO5.BIN",
    "AUDIO6.BIN",
    "AUDIO7.BIN",
    "AUDIO8.BIN",
    "AUDIO9.BIN",
    "AUDIO10.BIN",
    "AUDIO11.BIN",
];
