#include <catch2/catch_all.hpp>

#include "runtime/core/files.h"
#include "runtime/core/json.h"
#include "runtime/plugin/host.h"
#include "tests/runtime/fixtures/greeting.h"

using namespace nearmiss;
using Catch::Matchers::ContainsSubstring;
using testing::Greeting;

namespace {

struct Plugins {
    TemporaryFolder folder;

    /// `changes` is merged into the descriptor, and `module_changes` into its one module.
    void add(const std::string& name, const Json& changes = Json::object(),
             const Json& module_changes = Json::object()) const {
        Json module{{"name", "greeter"},
                    {"type", "Runtime"},
                    {"loading_phase", "Startup"},
                    {"provides", {{"greeting", {name}}}}};
        module.update(module_changes);
        Json descriptor{{"name", name},
                        {"version", "1"},
                        {"description", ""},
                        {"category", "Test"},
                        {"api_version", plugin_api_version},
                        {"modules", {module}}};
        descriptor.update(changes);
        write_file(folder / name / "plugin.json", descriptor.dump());
        const auto libraries = plugin_folders().front().parent_path().parent_path();
        std::filesystem::copy(libraries / "libgreeter.so", folder / name);
    }

    HostOptions options() const { return {.folders = {folder.path()}}; }
    std::string log() const {
        return std::filesystem::exists(folder / "log") ? read_file(folder / "log") : "";
    }
};

Json needs(const char* plugin) {
    return {{"needs", {plugin}}};
}

}  // namespace

TEST_CASE("Modules start in dependency order and stop in reverse") {
    const Plugins plugins;
    plugins.add("A", needs("C"));
    plugins.add("B");
    plugins.add("C", needs("B"));
    {
        PluginHost host(plugins.options());
        CHECK(host.get<Greeting>("A").text() == "hello from A");
    }
    CHECK(plugins.log() == "+B+C+A-A-C-B");
}

TEST_CASE("A module that loads on first use waits for it, and brings what it needs") {
    const Plugins plugins;
    const Json lazy{{"loading_phase", "OnFirstUse"}};
    plugins.add("A", needs("B"), lazy);
    plugins.add("B", Json::object(), lazy);
    PluginHost host(plugins.options());
    CHECK(host.names<Greeting>() == std::vector<std::string>{"A", "B"});
    CHECK(plugins.log().empty());
    host.get<Greeting>("A");
    host.get<Greeting>("A");
    CHECK(plugins.log() == "+B+A");
    CHECK_THROWS_WITH(host.get<Greeting>("Z"), ContainsSubstring("A, B"));
}

TEST_CASE("A plugin that fails disables itself and its dependants, and says why") {
    const Plugins plugins;
    plugins.add("Broken");
    plugins.add("Dependant", needs("Broken"));
    plugins.add("Orphan", needs("Absent"));
    plugins.add("Future", {{"api_version", plugin_api_version + 1}});
    plugins.add("Hen", needs("Egg"));
    plugins.add("Egg", needs("Hen"));
    plugins.add("Hollow", Json::object(), {{"name", "nothing"}});
    plugins.add("Sound");
    write_file(plugins.folder / "Garbled/plugin.json", "{\"name\": ");

    PluginHost host(plugins.options());
    CHECK(host.names<Greeting>() == std::vector<std::string>{"Sound"});
    CHECK_THROWS_WITH(host.get<Greeting>("Dependant"),
                      ContainsSubstring("needs Broken") && ContainsSubstring("no licence server"));
    CHECK_THROWS_WITH(host.get<Greeting>("Orphan"), ContainsSubstring("Absent: it is not installed"));
    CHECK_THROWS_WITH(host.get<Greeting>("Future"), ContainsSubstring("API"));
    CHECK_THROWS_WITH(host.get<Greeting>("Hen"), ContainsSubstring("cycle"));
    CHECK_THROWS_WITH(host.get<Greeting>("Hollow"), ContainsSubstring("libnothing.so"));
    CHECK(std::ranges::count(host.plugins(), PluginState::failed, &Plugin::state) == 8);
}

TEST_CASE("Plugins can be switched, and editor modules stay out of the command line") {
    const Plugins plugins;
    plugins.add("Optional", {{"enabled_by_default", false}});
    plugins.add("Panel", Json::object(), {{"type", "Editor"}});
    plugins.add("Usual");
    HostOptions options = plugins.options();
    CHECK(PluginHost(options).names<Greeting>() == std::vector<std::string>{"Usual"});
    options.editor_modules = true;
    options.enable = {"Optional"};
    options.disable = {"Usual"};
    CHECK(PluginHost(options).names<Greeting>() == std::vector<std::string>{"Optional", "Panel"});
}
