#include "runtime/plugin/descriptor.h"

#include "runtime/core/files.h"
#include "runtime/core/json.h"

namespace nearmiss {

PluginDescriptor read_descriptor(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        const Json json = parse_json(read_file(file));
        PluginDescriptor plugin;
        json.at("name").get_to(plugin.name);
        json.at("version").get_to(plugin.version);
        json.at("description").get_to(plugin.description);
        json.at("category").get_to(plugin.category);
        json.at("api_version").get_to(plugin.api_version);
        plugin.enabled_by_default = json.value("enabled_by_default", true);
        plugin.needs = json.value("needs", plugin.needs);
        for (const Json& entry : json.at("modules")) {
            ModuleDescriptor& module = plugin.modules.emplace_back();
            entry.at("name").get_to(module.name);
            entry.at("type").get_to(module.type);
            entry.at("loading_phase").get_to(module.phase);
            module.provides = entry.value("provides", module.provides);
        }
        return plugin;
    });
}

}  // namespace nearmiss
