#include "plugins/OpenScenario/Source/read/element.h"

#include "runtime/io/xml/reading.h"

namespace nearmiss::openscenario {

const Element* Element::find(std::string_view child) const {
    const auto found = std::ranges::find(children, child, &Element::name);
    if (found == children.end()) return nullptr;
    found->is_read = true;
    return &*found;
}

const Element& Element::at(std::string_view child) const {
    if (const Element* found = find(child)) return *found;
    throw fault(fmt::format(phrase("has no <{}>"), child));
}

std::vector<const Element*> Element::all(std::string_view child) const {
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (each.name != child) continue;
        each.is_read = true;
        found.push_back(&each);
    }
    return found;
}

const Element& Element::choice() const {
    if (children.empty()) throw fault(phrase("is empty"));
    children.front().is_read = true;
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

const std::string& Element::text(std::string_view attribute) const {
    const auto found = attributes.find(attribute);
    if (found == attributes.end()) throw fault(fmt::format(phrase("has no {}"), attribute));
    found->second.is_read = true;
    if (found->second.is_bad) throw Error("{}: {}", place, found->second.text);
    return found->second.text;
}

double Element::number(std::string_view attribute) const {
    constexpr double largest = 1e12;
    const auto value = xml::parse_number(text(attribute));
    if (!value || std::abs(*value) > largest)
        throw fault(fmt::format(phrase("has {}=\"{}\", which is not a usable number"), attribute,
                                shortened(text(attribute))));
    return *value;
}

int Element::integer(std::string_view attribute) const {
    return static_cast<int>(std::lround(std::clamp(number(attribute), -1e9, 1e9)));
}

const std::string& Element::field(std::string_view attribute) const {
    const std::string& value = text(attribute);
    const std::string& expression = attributes.find(attribute)->second.expression;
    return expression.empty() ? value : expression;
}

std::string_view Element::word(std::string_view attribute,
                               std::initializer_list<std::string_view> known) const {
    const auto found = attributes.find(attribute);
    if (found == attributes.end()) return *known.begin();
    // One that is bad throws.
    const std::string& value = found->second.is_bad ? text(attribute) : found->second.text;
    for (const std::string_view each : known) {
        if (!equal_ignoring_case(each, value)) continue;
        found->second.is_read = true;
        return each;
    }
    return *known.begin();
}

bool Element::flag(std::string_view attribute) const {
    const std::string_view value = word(attribute, {"false", "0", "true", "1"});
    return value == "true" || value == "1";
}

std::string_view Element::peek(std::string_view attribute) const {
    const auto found = attributes.find(attribute);
    if (found == attributes.end() || found->second.is_bad) return {};
    return found->second.text;
}

void Element::mark_all_read() const {
    is_read = true;
    for (const auto& [unused, each] : attributes) each.is_read = true;
    for (const Element& child : children) child.mark_all_read();
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string shortened(std::string_view text) {
    constexpr std::size_t longest = 40;
    if (text.size() <= longest) return std::string(text);
    std::size_t end = longest;
    // Not within a character of UTF-8.
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
    return std::string(text.substr(0, end)) + "…";
}

}  // namespace nearmiss::openscenario
