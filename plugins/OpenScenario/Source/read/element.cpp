#include "plugins/OpenScenario/Source/read/element.h"

#include "plugins/Shared/xml_reading.h"

namespace nearmiss::openscenario {

const Element* Element::find(std::string_view child) const {
    const auto found = std::ranges::find(children, child, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

const Element& Element::at(std::string_view child) const {
    if (const Element* found = find(child)) return *found;
    throw fault(fmt::format(phrase("has no <{}>"), child));
}

std::vector<const Element*> Element::all(std::string_view child) const {
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (each.name == child) found.push_back(&each);
    }
    return found;
}

const Element& Element::choice() const {
    if (children.empty()) throw fault(phrase("is empty"));
    return children.front();
}

std::vector<const Element*> Element::descendants(std::string_view descendant) const {
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (each.name == descendant) found.push_back(&each);
        std::ranges::copy(each.descendants(descendant), std::back_inserter(found));
    }
    return found;
}

const std::string& Element::text(std::string_view key) const {
    const auto found = attributes.find(key);
    if (found == attributes.end()) throw fault(fmt::format(phrase("has no {}"), key));
    return found->second;
}

double Element::number(std::string_view key) const {
    constexpr double largest = 1e12;
    const auto value = xml::parse_number(text(key));
    if (!value || std::abs(*value) > largest)
        throw fault(
            fmt::format(phrase("has {}=\"{}\", which is not a usable number"), key, text(key).substr(0, 40)));
    return *value;
}

int Element::integer(std::string_view key) const {
    return static_cast<int>(std::lround(std::clamp(number(key), -1e9, 1e9)));
}

}  // namespace nearmiss::openscenario
