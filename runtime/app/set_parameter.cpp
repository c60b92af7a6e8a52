#include "runtime/app/set_parameter.h"

#include "runtime/extension/story_format.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/story/starts.h"

namespace nearmiss {

void set_parameter(PluginHost& host, Scenario& scenario, std::string_view name, const std::string& value) {
    const std::string& source = scenario.story.source.format;
    const auto* format =
        source.empty() ? nullptr : dynamic_cast<const StoryFormat*>(&host.get<FileFormat>(source));
    if (!format) return story::set_parameter(scenario, name, value);
    Scenario changed = scenario;
    story::set_parameter(changed, name, value);
    format->follow_parameters(changed, scenario.story.parameters);
    validate(changed);
    scenario = std::move(changed);
}

}  // namespace nearmiss
