#include <fmt/ranges.h>

#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/core/files.h"
#include "runtime/extension/command.h"

namespace nearmiss::cli {
namespace {

namespace fs = std::filesystem;

/// One that is `"like"` another states only what differs.
Json read_recipe(const std::string& verb, const std::string& name) {
    const fs::path file = resource_folder() / "recipes" / fmt::format("{}-{}.json", verb, name);
    if (!fs::exists(file)) return Json::object();
    Json own = naming_file(file, [&] { return parse_json(read_file(file)); });
    if (!own.contains("like")) return own;
    Json recipe = read_recipe(verb, own["like"]);
    own.erase("like");
    recipe.update(own);
    return recipe;
}

/// `setting` is KEY=VALUE, with dots in the key for nested objects. A mistyped key must not pass as applied.
void apply(const std::string& setting, Json& recipe) {
    const auto equals = setting.find('=');
    if (equals == std::string::npos) throw Error("--set {}: write it as KEY=VALUE", setting);
    std::string path = "/" + setting.substr(0, equals);
    std::ranges::replace(path, '.', '/');
    const Json::json_pointer key(path);
    if (!recipe.contains(key))
        throw Error("--set {}: the recipe has no such key; it is {}", setting, recipe.dump());
    const std::string value = setting.substr(equals + 1);
    recipe[key] = recipe[key].is_string()
                      ? Json(value)
                      : naming_file("--set " + setting, [&] { return parse_json(value); });
}

std::vector<std::string> jobs_of(const PluginHost& host, const std::string& verb) {
    std::vector<std::string> names;
    for (const std::string& command : host.names<Command>()) {
        if (command.starts_with(verb + ' ')) names.push_back(command.substr(verb.size() + 1));
    }
    return names;
}

/// A recipe with `steps_of` runs those recipes, and has `--set STEP.KEY=VALUE` reach them.
Json with_steps(const std::string& verb, Json recipe) {
    for (const std::string& step : recipe.value("steps_of", std::vector<std::string>())) {
        Json own = with_steps(verb, read_recipe(verb, step));
        own.update(recipe.value(step, Json::object()));
        recipe[step] = std::move(own);
    }
    return recipe;
}

Json run_recipe(PluginHost& host, const std::string& verb, const std::string& name, Json recipe,
                const Arguments& arguments) {
    if (recipe.contains("steps_of")) {
        Json results = Json::object();
        for (const std::string& step : recipe["steps_of"].get<std::vector<std::string>>()) {
            // What the whole is told, such as where the logs are, goes to each step that has such a key.
            Json own = recipe[step];
            for (const auto& [key, value] : recipe.items()) {
                if (key != "steps_of" && own.contains(key)) own[key] = value;
            }
            results[step] = run_recipe(host, verb, step, std::move(own), arguments);
        }
        return results;
    }
    const Job job{.recipe = std::move(recipe),
                  .data = arguments.data ? arguments.data : path_from_environment("NEARMISS_DATA"),
                  .work = arguments.work.value_or(fs::path("build") / "work"),
                  .weights = arguments.weights.value_or(weights_folder()),
                  .seed = arguments.rollout.seed,
                  .device = arguments.rollout.device};
    return host.get<Command>(verb + ' ' + name).run(job, console_progress());
}

Json run_named(PluginHost& host, const std::string& verb, const std::string& name,
               const Arguments& arguments) {
    Json recipe = with_steps(verb, read_recipe(verb, name));
    for (const std::string& setting : arguments.settings) apply(setting, recipe);
    return run_recipe(host, verb, name, std::move(recipe), arguments);
}

}  // namespace

Json run_job(PluginHost& host, const std::string& verb, const Arguments& arguments) {
    if (!arguments.job.empty()) return run_named(host, verb, arguments.job, arguments);
    // Training takes long and replaces weights, so it never starts unnamed.
    if (verb == "train")
        throw Error("name what to train: all, corpus, traffic, fine-tune, {}",
                    fmt::join(jobs_of(host, verb), ", "));
    Json results = Json::object();
    for (const std::string& name : jobs_of(host, verb))
        results[name] = run_named(host, verb, name, arguments);
    return results;
}

}  // namespace nearmiss::cli
