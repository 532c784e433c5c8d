//! Diagnostics as the studio lists and underlines them.

use dryfork_compiler::Diagnostic;
use dryfork_editor::Files;
use serde_json::{Value, json};

use crate::{json::path_at, units};

pub(crate) fn described(problem: &Diagnostic, files: &Files) -> Value {
    let (file, span) = (problem.file(), problem.span());
    let text = file.and_then(|file| files.text(file).ok()).unwrap_or_default();
    let place = span.as_ref().map(|span| {
        let path = file.and_then(|file| path_at(&files.tree(file)?, span.bytes.start));
        json!({
            "line": span.line,
            "column": span.column,
            "from": units(&text, span.bytes.start),
            "to": units(&text, span.bytes.end),
            "path": path.map(|(_, path)| path).unwrap_or_default(),
        })
    });
    json!({
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message,
        "fix": problem.fix(),
        "replacement": problem.replacement(),
        "file": file,
        "place": place,
    })
}
