#include "plugins/Bench/Source/sumo.h"

#include "runtime/app/files.h"
#include "runtime/core/error.h"
#include "runtime/core/process.h"
#include "runtime/core/random.h"

namespace nearmiss::bench {
namespace {

std::string output_of(std::vector<std::string> command) {
    // Validating would fetch schemas.
    command.insert(command.end(), {"--xml-validation", "never", "--no-warnings"});
    const ProcessResult result = run_process(command);
    if (result.status != 0) throw Error("{} failed: {}", command.front(), result.errors);
    return result.output;
}

/// What follows each `key`, up to `end`.
std::vector<std::string> values_after(const std::string& text, std::string_view key, char end) {
    std::vector<std::string> values;
    for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at)) {
        at += key.size();
        values.push_back(text.substr(at, text.find(end, at) - at));
    }
    return values;
}

}  // namespace

double sumo_steps_per_second(PluginHost& host, const Scenario& scenario) {
    constexpr int seconds = 1000, trips_per_car = 30;
    const TemporaryFolder folder;
    const std::string network = folder / "road.net.xml", routes = folder / "routes.xml";
    save_scenario(host, scenario, folder / "road.xodr");
    output_of({"netconvert", "--opendrive-files", folder / "road.xodr", "-o", network});
    std::vector<std::string> edges = values_after(read_file(network), "<edge id=\"", '"');
    std::erase_if(edges, [](const std::string& id) { return id.starts_with(':'); });
    if (edges.empty()) throw Error("netconvert found no road");
    Random random(default_seed);
    std::string trips = "<routes>\n";
    for (int trip = 0; trip < trips_per_car * std::ssize(scenario.actors); ++trip) {
        const std::string& from = random.pick(edges);
        trips += fmt::format("<trip id=\"{}\" depart=\"{}\" from=\"{}\" to=\"{}\"/>\n", trip,
                             trip * seconds / (trips_per_car * std::ssize(scenario.actors)), from,
                             random.pick(edges));
    }
    write_file(folder / "trips.xml", trips + "</routes>\n");
    output_of({"duarouter", "-n", network, "-r", folder / "trips.xml", "-o", routes, "--ignore-errors"});
    const auto rates =
        values_after(output_of({"sumo", "-n", network, "-r", routes, "--step-length", "0.1", "--end",
                                std::to_string(seconds), "--max-num-vehicles",
                                std::to_string(scenario.actors.size()), "--no-step-log", "--verbose",
                                "--xml-validation.net", "never", "--xml-validation.routes", "never"}),
                     "UPS: ", '\n');
    if (rates.empty()) throw Error("sumo did not say how fast it was");
    return std::stod(rates.front());
}

}  // namespace nearmiss::bench
