#include "runtime/plugin/host.h"

#include <algorithm>

#include <dlfcn.h>
#include <fmt/ranges.h>

#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/plugin/discovery.h"

namespace nearmiss {
namespace {

bool provides(const ModuleDescriptor& module, std::string_view point, std::string_view name) {
    const auto names = module.provides.find(point);
    return names != module.provides.end() && std::ranges::find(names->second, name) != names->second.end();
}

}  // namespace

PluginHost::PluginHost(const HostOptions& options)
    : editor_modules_(options.editor_modules), plugins_(discover_plugins(options)) {
    for (Plugin& plugin : plugins_) {
        for (const ModuleDescriptor& module : plugin.descriptor.modules) {
            if (module.phase == LoadingPhase::startup) start(plugin, module);
        }
    }
}

PluginHost::~PluginHost() {
    while (!started_.empty()) started_.pop_back();
}

std::vector<Plugin> PluginHost::plugins() const {
    const std::scoped_lock lock(mutex_);
    return plugins_;
}

void* PluginHost::extension(std::string_view point, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    if (void* found = registered(point, name)) return found;
    std::string excuse;
    for (Plugin& plugin : plugins_) {
        for (const ModuleDescriptor& module : plugin.descriptor.modules) {
            if (!loads(module) || !provides(module, point, name)) continue;
            start(plugin, module);
            if (void* found = registered(point, name)) return found;
            excuse = fmt::format(phrase("the {} \"{}\" is in the plugin {}, but {}"), point, name,
                                 plugin.descriptor.name,
                                 is_usable(plugin) ? phrase("that did not register it") : plugin.reason);
        }
    }
    if (!excuse.empty()) throw Error("{}", excuse);
    throw Error("there is no {} \"{}\"; the plugins offer: {}", point, name,
                fmt::join(names_at(point), ", "));
}

void* PluginHost::registered(std::string_view point, std::string_view name) const {
    for (const StartedModule& module : started_) {
        for (const Registration& entry : module.registrations) {
            if (entry.point == point && entry.name == name && usable(module.plugin))
                return entry.extension.get();
        }
    }
    return nullptr;
}

std::vector<std::string> PluginHost::names_at(std::string_view point) const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> names;
    for (const StartedModule& module : started_) {
        for (const Registration& entry : module.registrations) {
            if (entry.point == point && usable(module.plugin)) names.insert(entry.name);
        }
    }
    for (const Plugin& plugin : plugins_) {
        for (const ModuleDescriptor& module : plugin.descriptor.modules) {
            const auto promised = module.provides.find(point);
            if (!is_usable(plugin) || !loads(module) || promised == module.provides.end()) continue;
            names.insert(promised->second.begin(), promised->second.end());
        }
    }
    return {names.begin(), names.end()};
}

bool PluginHost::loads(const ModuleDescriptor& module) const {
    return editor_modules_ || module.type == ModuleType::runtime;
}

bool PluginHost::usable(std::string_view plugin) const {
    return std::ranges::any_of(plugins_,
                               [&](const Plugin& p) { return p.descriptor.name == plugin && is_usable(p); });
}

void PluginHost::start(Plugin& plugin, const ModuleDescriptor& module) {
    const bool started = std::ranges::any_of(started_, [&](const StartedModule& other) {
        return other.plugin == plugin.descriptor.name && other.name == module.name;
    });
    if (started || !is_usable(plugin) || !loads(module)) return;
    start_needs(plugin);
    if (!is_usable(plugin)) return;
    try {
        load(plugin, module);
    } catch (const std::exception& error) {
        // Its earlier extensions are no longer handed out, but stay alive for callers that hold one.
        plugin.state = PluginState::failed;
        plugin.reason = fmt::format(phrase("its module {} failed to start: {}"), module.name, error.what());
        fail_dependants(plugins_);
    }
}

void PluginHost::start_needs(const Plugin& plugin) {
    const auto& needs = plugin.descriptor.needs;
    for (Plugin& other : plugins_) {
        if (std::ranges::find(needs, other.descriptor.name) == needs.end()) continue;
        for (const ModuleDescriptor& module : other.descriptor.modules) start(other, module);
    }
}

void PluginHost::load(Plugin& plugin, const ModuleDescriptor& module) {
    // Never closed: LibTorch and Qt leave threads and static destructors that point into their code.
    void* library = dlopen((plugin.folder / ("lib" + module.name + ".so")).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = library ? dlsym(library, "nearmiss_start_module") : nullptr;
    if (!entry) throw Error("{}", dlerror());
    ModuleContext context{*this, plugin.folder};
    reinterpret_cast<decltype(&nearmiss_start_module)>(entry)(context);
    started_.push_back({plugin.descriptor.name, module.name, std::move(context.registrations)});
    plugin.state = PluginState::running;
}

}  // namespace nearmiss
