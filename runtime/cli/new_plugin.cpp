#include <algorithm>
#include <regex>

#include "runtime/cli/commands.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"

namespace nearmiss::cli {

Json run_new_plugin(PluginHost& host, const Arguments& arguments) {
    namespace fs = std::filesystem;
    const std::string name = arguments.output.filename().string();
    if (name.size() > 64 || !std::regex_match(name, std::regex("[A-Za-z][A-Za-z0-9]*")))
        throw Error("a plugin's name is up to 64 letters and digits, such as MyPlanner, not \"{}\"", name);
    if (std::ranges::any_of(host.plugins(),
                            [&](const Plugin& other) { return other.descriptor.name == name; }))
        throw Error("there is a plugin called {} already", name);
    if (fs::exists(arguments.output)) throw Error("{}: is there already", arguments.output.string());

    const fs::path model = resource_folder() / "plugin-template";
    std::vector<OutputFile> files;
    Json written = Json::array();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(model)) {
        if (!entry.is_regular_file()) continue;
        files.push_back({arguments.output / entry.path().lexically_relative(model),
                         std::regex_replace(read_file(entry.path()), std::regex("PluginName"), name)});
        written.push_back(files.back().path.string());
    }
    write_files(files);
    return {{"wrote", written}};
}

}  // namespace nearmiss::cli
