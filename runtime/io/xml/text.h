#pragma once

#include "runtime/io/xml/writing.h"

namespace nearmiss::xml {

/// Control characters, which XML has no way to write, become spaces. Line ends stay.
inline void set_text(pugi::xml_node element, std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    element.text() = text.c_str();
}

}  // namespace nearmiss::xml
