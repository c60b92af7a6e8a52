#pragma once

#include <algorithm>
#include <string_view>

#include <pugixml.hpp>

namespace nearmiss::xml {

/// Gives the lines of elements that are asked for in the order of their file.
class LineCounter {
public:
    explicit LineCounter(std::string_view bytes) : bytes_(bytes) {}

    int line_of(pugi::xml_node element) {
        for (const auto end = std::min<std::size_t>(element.offset_debug(), bytes_.size()); counted_ < end;)
            line_ += bytes_[counted_++] == '\n' ? 1 : 0;
        return line_;
    }

private:
    std::string_view bytes_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

}  // namespace nearmiss::xml
