#include "runtime/road/free_ids.h"

namespace nearmiss {
namespace {

/// The digits of each attribute `id`. Text that only looks like one costs a number and no more.
std::set<std::string> numbers_in(std::string_view xml) {
    constexpr std::size_t longest_attribute = 32;
    std::set<std::string> numbers;
    std::string narrow;
    if (xml.substr(0, 4).find('\0') != std::string_view::npos) {
        // UTF-16 is ASCII with zeros between.
        std::erase(narrow = xml, '\0');
        xml = narrow;
    }
    for (std::size_t at = xml.find("id"); at != std::string_view::npos; at = xml.find("id", at + 2)) {
        const std::string_view rest = xml.substr(at + 2, longest_attribute);
        const std::size_t first = rest.find_first_not_of(" \t\r\n=\"'");
        if (first != 0 && first != std::string_view::npos)
            numbers.emplace(rest.substr(first, rest.find_first_not_of("0123456789", first) - first));
    }
    return numbers;
}

}  // namespace

FreeIds::FreeIds(const RoadNetwork& network)
    : of_signals_(numbers_in(network.opendrive_source)), last_(network.roads.size()) {
    for (const Junction& junction : network.junctions) of_roads_.insert(junction.id);
    for (const Road& road : network.roads) {
        of_roads_.insert(road.id);
        for (const Signal& signal : road.signals) of_signals_.insert(signal.id);
        // A link that leads nowhere must not come to lead to a new road.
        for (const auto& link : {road.predecessor, road.successor}) {
            if (link) of_roads_.insert(link->id);
        }
    }
}

std::string FreeIds::next() {
    std::string id;
    while (id.empty() || of_roads_.contains(id) || of_signals_.contains(id)) id = std::to_string(++last_);
    return id;
}

std::string FreeIds::next_for_signal() {
    while (of_signals_.contains(std::to_string(++last_of_signal_))) continue;
    return std::to_string(last_of_signal_);
}

}  // namespace nearmiss
