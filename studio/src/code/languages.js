// Colour for TOML and for conversations.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { tags } from "@lezer/highlight";
import { isYarn } from "../values.js";

const yarn = StreamLanguage.define({
  name: "yarn",
  languageData: { commentTokens: { line: "//" } },
  startState: () => ({ isInCommand: false }),
  token(stream, state) {
    if (stream.sol()) {
      state.isInCommand = false;
      if (stream.match(/^(---|===)\s*$/)) return "comment";
      if (stream.match(/^title:.*/)) return "heading";
      if (stream.match(/^\s*->/)) return "keyword";
      if (stream.match(/^\s*[^:<#/\\]{1,60}:(?= )/)) return "className";
    }
    if (stream.match(/^\/\/.*/)) return "comment";
    if (stream.match(state.isInCommand ? ">>" : /^<<\w*/)) {
      state.isInCommand = !state.isInCommand;
      return "keyword";
    }
    if (state.isInCommand && stream.match(/^"(\\.|[^"])*"?/)) return "string";
    if (state.isInCommand && stream.match(/^\d+/)) return "number";
    if (stream.match(state.isInCommand ? /^\$[\p{L}\p{N}_]+/u : /^(#\w+|\{[^}]*\})/)) return "atom";
    if (!stream.match(/^\\./)) stream.next();
    return null;
  },
});

const inks = HighlightStyle.define([
  { tag: tags.comment, color: "#6a5444", fontStyle: "italic" },
  { tag: tags.keyword, color: "#8f2a1e", fontWeight: "bold" },
  { tag: tags.string, color: "#2c5a30" },
  { tag: [tags.number, tags.atom], color: "#6b3587" },
  { tag: tags.propertyName, color: "#1f4a78" },
  { tag: [tags.className, tags.heading], color: "#1f4a78", fontWeight: "bold" },
]);

/** @param {string} file */
export const languageOf = (file) => [
  syntaxHighlighting(inks),
  isYarn(file) ? yarn : /\.toml$/i.test(file) ? StreamLanguage.define(toml) : [],
];
