#pragma once

#include <vector>

#include "runtime/io/xml/text.h"

// Pages that need no other file. They are built as elements, so that a user's text stays text.

namespace nearmiss::html {

using Node = pugi::xml_node;

inline constexpr std::string_view common_style = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2027; max-width: 70em; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 1.6em; font-size: 1.15em }
h2::first-letter, th::first-letter { text-transform: uppercase }
table { border-collapse: collapse }
th, td { text-align: left; vertical-align: top; padding: .25em 1.2em .25em 0; border-bottom: 1px solid #e2e5ea; white-space: pre-wrap }
figure { margin: 0; break-inside: avoid }
svg { width: 100%; border-radius: 4px }
)";

inline Node add_text(Node parent, const char* tag, const std::string& text,
                     std::initializer_list<xml::Attribute> attributes = {}) {
    const Node element = xml::add(parent, tag, attributes);
    xml::set_text(element, text);
    return element;
}

/// `tag` is "td" or "th".
inline Node add_row(Node table, const char* tag, const std::vector<std::string>& cells) {
    const Node row = xml::add(table, "tr");
    for (const std::string& cell : cells) add_text(row, tag, cell);
    return row;
}

/// Starts a page with its heading, and returns its body. `style` is added to the common one, and may not hold
/// the characters <, > or &.
inline Node add_page(pugi::xml_document& document, const std::string& title, std::string_view style = {}) {
    const Node page = xml::add(document, "html", {{"lang", "en"}});
    const Node head = xml::add(page, "head");
    add_text(head, "title", title);
    add_text(head, "style", fmt::format("{}{}", common_style, style));
    const Node body = xml::add(page, "body");
    add_text(body, "h1", title);
    return body;
}

/// Of a part of a page. HTML has no self-closing tags.
inline std::string markup_of(Node node) {
    std::ostringstream bytes;
    node.print(bytes, "", pugi::format_raw | pugi::format_no_empty_element_tags);
    return std::move(bytes).str();
}

/// HTML takes its encoding from the byte order mark.
inline std::string bytes_of(const pugi::xml_document& page) {
    return "\xEF\xBB\xBF<!DOCTYPE html>\n" + markup_of(page);
}

}  // namespace nearmiss::html
