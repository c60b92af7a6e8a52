#include "plugins/Csv/Source/tracks/fcd_xml.h"

#include <set>

#include "runtime/io/xml/line_counter.h"

namespace nearmiss::csv {
namespace {

/// "vehicle_x" for the attribute x of a vehicle.
std::string heading_for(pugi::xml_node element, pugi::xml_attribute attribute) {
    return std::string(element.name()) + '_' + attribute.name();
}

bool is_road_user(pugi::xml_node element) {
    return element.name() == std::string_view("vehicle") || element.name() == std::string_view("person");
}

}  // namespace

TracksTable fcd_table(pugi::xml_node root, std::string_view bytes, const ReadOptions& options) {
    // Every row has a cell for each.
    constexpr std::size_t most_columns = 200;
    if (root.name() != std::string_view("fcd-export"))
        throw Error("is not SUMO's floating car data: its root element is <{}>", root.name());
    Row header{1, {"timestep_time"}};
    std::map<std::string, std::size_t> columns;
    std::set<std::string> other_elements;
    for (const pugi::xml_node step : root.children("timestep")) {
        for (const pugi::xml_node element : step.children()) {
            if (!is_road_user(element)) {
                other_elements.insert(fmt::format("<{}>", element.name()));
                continue;
            }
            for (const pugi::xml_attribute attribute : element.attributes()) {
                if (columns.try_emplace(heading_for(element, attribute), header.cells.size()).second)
                    header.cells.push_back(heading_for(element, attribute));
            }
        }
    }
    if (columns.size() > most_columns)
        throw Error("has more than the limit of {} kinds of attribute", most_columns);
    std::optional<Layout> layout = layout_of(header, options);
    if (!layout) throw Error("has no vehicle or person with an id, x and y");
    layout->unread.insert(layout->unread.end(), other_elements.begin(), other_elements.end());

    const auto visit_rows = [root, bytes, columns](const TracksTable::Visit& visit) {
        Row row{.width = columns.size() + 1};
        xml::LineCounter lines(bytes);
        for (const pugi::xml_node step : root.children("timestep")) {
            for (const pugi::xml_node element : step.children()) {
                if (!is_road_user(element)) continue;
                row.line = lines.line_of(element);
                row.cells.assign(row.width, "");
                row.cells.front() = step.attribute("time").value();
                for (const pugi::xml_attribute attribute : element.attributes())
                    row.cells[columns.at(heading_for(element, attribute))] = attribute.value();
                if (!visit(row)) return;
            }
        }
    };
    return {std::move(*layout), ',', visit_rows};
}

}  // namespace nearmiss::csv
