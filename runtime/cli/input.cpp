#include "runtime/cli/input.h"

#include <fmt/ranges.h>

#include "runtime/app/read_options.h"
#include "runtime/scenario/equipment_settings.h"

namespace nearmiss::cli {
namespace {

ReadOptions options_in(const std::vector<std::string>& pairs) {
    ReadOptions options;
    for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        if (equals == 0 || equals == pair.npos || equals + 1 == pair.size())
            throw Error("--read {}: write it as KEY=VALUE", pair);
        if (!options.emplace(pair.substr(0, equals), pair.substr(equals + 1)).second)
            throw Error("--read {}: it is given twice", pair.substr(0, equals));
    }
    return options;
}

}  // namespace

Scenario equipped(Scenario scenario, const Arguments& arguments) {
    for (const auto& setting : arguments.equipment) {
        naming_file(setting.first + '=' + setting.second,
                    [&] { set_equipment(scenario, setting.first, setting.second); });
    }
    return scenario;
}

Scenario open_input(PluginHost& host, const std::filesystem::path& file, const Arguments& arguments) {
    try {
        return equipped(open_scenario(host, file, options_in(arguments.read_options)), arguments);
    } catch (const OptionError& error) {
        std::vector<std::string> hints;
        for (const ReadOption& option : read_options_of(host, file)) {
            if (std::ranges::count(error.keys, option.key) > 0)
                hints.push_back(fmt::format("--read {}=VALUE ({})", option.key, option.help));
        }
        if (hints.empty()) throw;
        throw Error("{}. Options for that: {}", error.what(), fmt::join(hints, "; "));
    }
}

std::vector<Assignment> assignments_in(const Arguments& arguments, const Scenario& scenario) {
    std::vector<Assignment> assignments;
    std::set<std::string> names;
    for (const std::string& pair : arguments.parameters) {
        naming_file("--param " + pair, [&] {
            const std::size_t equals = pair.find('=');
            if (equals == 0 || equals == pair.npos) throw Error("write it as NAME=VALUE");
            assignments.push_back(
                {adjustable_named(scenario, pair.substr(0, equals)), pair.substr(equals + 1)});
            if (const std::string& name = assignments.back().target.name; !names.insert(name).second)
                throw Error("{} is given twice", name);
        });
    }
    return assignments;
}

}  // namespace nearmiss::cli
