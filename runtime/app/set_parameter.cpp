#include "runtime/app/set_parameter.h"

#include <utility>

#include "runtime/core/error.h"
#include "runtime/extension/story_format.h"
#include "runtime/scenario/story/validate.h"
#include "runtime/story/starts.h"

namespace nearmiss {

void set_parameter(PluginHost& host, Scenario& scenario, std::string_view name, const std::string& value) {
    const std::string& source = scenario.story.source.format;
    const auto* format =
        source.empty() ? nullptr : dynamic_cast<const StoryFormat*>(&host.get<FileFormat>(source));
    if (!format) return story::set_parameter(scenario, name, value);
    // The story is valid only once it has followed the new value, so that is first checked alone.
    Scenario changed = scenario, declarations;
    story::adopt_edited_starts(changed);
    declarations.story.parameters = changed.story.parameters;
    story::set_parameter(declarations, name, value);
    const std::vector<Parameter> before =
        std::exchange(changed.story.parameters, declarations.story.parameters);
    try {
        format->follow_parameters(changed, before);
    } catch (const Error& error) {
        throw Error("the parameter {} cannot be {}: {}", name, value, error.what());
    }
    story::validate(changed.story, changed.actors);
    story::update_starts(changed);
    validate(changed);
    scenario = std::move(changed);
}

}  // namespace nearmiss
