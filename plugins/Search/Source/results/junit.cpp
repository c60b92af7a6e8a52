#include "plugins/Search/Source/results/junit.h"

#include "runtime/extension/planner.h"
#include "runtime/io/xml/text.h"

namespace nearmiss::search {
namespace {

using xml::add;

void add_properties(pugi::xml_node parent, const JUnitProperties& properties) {
    if (properties.empty()) return;
    const pugi::xml_node list = add(parent, "properties");
    for (const auto& [name, value] : properties) add(list, "property", {{"name", name}, {"value", value}});
}

}  // namespace

JUnitProperties properties_of(const SimulateOptions& options) {
    JUnitProperties properties{{"planner", options.planner.empty() ? "model" : options.planner}};
    if (options.planner == process_planner)
        properties.emplace_back("planner.command", options.planner_command);
    return properties;
}

std::pair<std::string, std::string> junit_frame(const std::string& suite, const ResultCounts& counts,
                                                const JUnitProperties& properties) {
    pugi::xml_document document;
    pugi::xml_node node = document;
    for (const char* tag : {"testsuites", "testsuite"}) {
        node = add(node, tag,
                   {{"name", suite},
                    {"tests", counts.total()},
                    {"failures", counts.failed},
                    {"errors", counts.errors}});
    }
    add_properties(node, properties);
    const std::string whole = xml::bytes_of(document);
    const std::size_t end = whole.rfind("  </testsuite>");
    return {whole.substr(0, end), whole.substr(end)};
}

std::string junit_text(const JUnitCase& test) {
    constexpr unsigned depth = 2;
    pugi::xml_document document;
    const pugi::xml_node node =
        add(document, "testcase", {{"classname", test.class_name}, {"name", test.name}});
    add_properties(node, test.properties);
    if (test.status != TestStatus::pass) {
        const bool fails = test.status == TestStatus::fail;
        const pugi::xml_node cause =
            add(node, fails ? "failure" : "error", {{"message", fails ? test.failure : test.not_tested}});
        if (!test.details.empty()) xml::set_text(cause, test.details);
        if (fails && !test.not_tested.empty()) xml::set_text(add(node, "system-out"), test.not_tested);
    }
    std::ostringstream text;
    node.print(text, "  ", pugi::format_indent, pugi::encoding_utf8, depth);
    return std::move(text).str();
}

}  // namespace nearmiss::search
