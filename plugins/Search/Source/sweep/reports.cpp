#include "plugins/Search/Source/sweep/reports.h"

#include <map>

#include <fmt/ranges.h>

#include "plugins/Search/Source/results/heat_map.h"
#include "runtime/io/csv_writing.h"
#include "runtime/io/xml/writing.h"
#include "runtime/scenario/story/units.h"

namespace nearmiss::search {
namespace {

using xml::add;

std::string name_of_variant(const Design& design, int variant) {
    std::vector<std::string> parts;
    for (const double value : design.values_of(variant)) {
        const Axis& axis = design.axes()[parts.size()];
        parts.push_back(fmt::format("{}={}", axis.name(), axis.text_of(value)));
    }
    return fmt::format("{}: {}", variant + 1, fmt::join(parts, ", "));
}

std::string note_of(const Row& row) {
    return row.failure + (row.failure.empty() || row.not_tested.empty() ? "" : "; ") + row.not_tested;
}

std::vector<std::string> variant_headings(const Design& design) {
    std::vector<std::string> headings{phrase("variant")};
    for (const Axis& axis : design.axes()) headings.push_back(axis.title());
    return headings;
}

std::vector<std::string> variant_cells(const Design& design, int variant) {
    std::vector<std::string> cells{std::to_string(variant + 1)};
    for (const double value : design.values_of(variant))
        cells.push_back(design.axes()[cells.size() - 1].text_of(value));
    return cells;
}

/// Whether each variant has a row.
std::vector<bool> variants_in(const Design& design, std::span<const Row> rows) {
    std::vector<bool> has_row(design.count());
    for (const Row& row : rows) has_row[row.variant] = true;
    return has_row;
}

}  // namespace

std::vector<std::string> headings_of(const Design& design) {
    std::vector<std::string> headings = variant_headings(design);
    headings.insert(headings.end(),
                    {phrase("result"), phrase("impact (m/s)"), phrase("TTC (s)"), phrase("PET (s)"),
                     phrase("clearance (m)"), phrase("nearest"), phrase("note")});
    return headings;
}

std::vector<std::string> cells_of(const Design& design, const Row& row) {
    std::vector<std::string> cells = variant_cells(design, row.variant);
    const Outcome& outcome = row.outcome;
    cells.insert(cells.end(),
                 {std::string(label_of(row.result)),
                  text_of(outcome.is_contact() ? outcome.impact_speed : none), text_of(outcome.ttc),
                  text_of(outcome.pet), text_of(outcome.clearance), outcome.other, note_of(row)});
    return cells;
}

std::string csv_table(const Design& design, std::span<const Row> rows) {
    std::string table = csv_line(headings_of(design));
    for (const Row& row : rows) table += csv_line(cells_of(design, row));
    return table;
}

std::string junit_report(const Sweeper& sweeper, std::span<const Row> rows) {
    ResultCounts counts;
    for (const Row& row : rows) counts.add(row.result);
    auto [text, end] = junit_frame("nearmiss sweep", counts, properties_of(sweeper.options()));
    for (const Row& row : rows) {
        text += junit_text({"sweep", name_of_variant(sweeper.design(), row.variant), row.result, row.failure,
                            row.not_tested});
    }
    return text + end;
}

std::string boundary_table(const Design& design, std::span<const Row> rows,
                           std::span<const TestStatus> estimates) {
    std::vector<std::string> headings = variant_headings(design);
    headings.insert(headings.end(), {"result", "basis"});
    std::string table = csv_line(headings);
    const std::vector<bool> was_run = variants_in(design, rows);
    for (int variant = 0; variant < design.count(); ++variant) {
        std::vector<std::string> cells = variant_cells(design, variant);
        cells.insert(cells.end(), {std::string(label_of(estimates[variant])), basis_of(was_run[variant])});
        table += csv_line(cells);
    }
    return table;
}

std::string heat_map(const Design& design, std::span<const Row> rows, std::span<const TestStatus> estimates) {
    HeatMap map(design.axes().front(), design.axes().size() > 1 ? &design.axes()[1] : nullptr);
    const auto count_in = [&](int variant, TestStatus status, bool is_estimate) {
        const std::vector<double> values = design.values_of(variant);
        map.add(values.front(), values.size() > 1 ? values[1] : 0, status, is_estimate);
    };
    for (const Row& row : rows) count_in(row.variant, row.result, false);
    const std::vector<bool> was_run = variants_in(design, rows);
    for (int variant = 0; variant < std::ssize(estimates); ++variant) {
        if (!was_run[variant]) count_in(variant, estimates[variant], true);
    }
    pugi::xml_document document;
    map.draw(document);
    return xml::bytes_of(document);
}

std::string exported_name(const Axis& axis, const std::string& test) {
    const std::string name = axis.target.actor == ego_id ? "ego_speed" : axis.name();
    // One that picks a catalog entry or a road is declared, and has no effect there.
    bool is_used = false;
    for (std::size_t at = test.find("$" + name); at != std::string::npos && !is_used;
         at = test.find("$" + name, at + 1)) {
        const auto next = static_cast<unsigned char>(test[at + 1 + name.size()]);
        is_used = std::isalnum(next) == 0 && next != '_';
    }
    return axis.subject == Axis::Subject::parameter && is_used ? name : "";
}

std::string distribution(const Design& design, const Story& story, const std::string& test,
                         const std::string& test_name) {
    std::map<const Axis*, std::string> names;
    for (const Axis& axis : design.axes()) names[&axis] = exported_name(axis, test);
    const auto is_parameter = [&](const Axis& axis) { return !names.at(&axis).empty(); };
    if (std::ranges::none_of(design.axes(), is_parameter)) return "";
    pugi::xml_document document;
    const pugi::xml_node root = add(document, "OpenSCENARIO");
    add(root, "FileHeader",
        {{"revMajor", 1},
         {"revMinor", 2},
         {"date", "1970-01-01T00:00:00"},
         {"author", "Nearmiss"},
         {"description", "The variants of a sweep."}});
    const pugi::xml_node values = add(root, "ParameterValueDistribution");
    add(values, "ScenarioFile", {{"filepath", test_name}});
    const pugi::xml_node list = add(values, "Deterministic");
    // The story's parameters keep their units. One that the export adds is in SI units.
    const auto text_for = [&](const Axis& axis, double value) {
        return std::ranges::count(story.parameters, axis.name(), &Parameter::name) > 0
                   ? axis.text_of(value)
                   : fmt::format("{:.10g}", axis.target.in_si(value));
    };
    for (const Axis& axis : design.axes()) {
        if (!design.is_grid() || !is_parameter(axis)) continue;
        const pugi::xml_node set =
            add(add(list, "DeterministicSingleParameterDistribution", {{"parameterName", names.at(&axis)}}),
                "DistributionSet");
        for (const double value : axis.values) add(set, "Element", {{"value", text_for(axis, value)}});
    }
    if (design.is_grid()) return xml::bytes_of(document);
    const pugi::xml_node sets =
        xml::nest(list, {"DeterministicMultiParameterDistribution", "ValueSetDistribution"});
    for (int variant = 0; variant < design.count(); ++variant) {
        const pugi::xml_node set = add(sets, "ParameterValueSet");
        for (std::size_t index = 0; const double value : design.values_of(variant)) {
            if (const Axis& axis = design.axes()[index++]; is_parameter(axis))
                add(set, "ParameterAssignment",
                    {{"parameterRef", names.at(&axis)}, {"value", text_for(axis, value)}});
        }
    }
    return xml::bytes_of(document);
}

}  // namespace nearmiss::search
