#include "runtime/app/endpoint_reading.h"

#include "runtime/extension/request_reader.h"
#include "runtime/scenario/request/corrections.h"
#include "runtime/scenario/request/prompt_text.h"

namespace nearmiss {
namespace {

/// It does not name the endpoint, because a file that is handed on should not.
constexpr const char* read_by_model = phrase("The text was read by a language model of the user's choice.");

bool was_read_by_model(const Scenario& scenario) {
    return std::ranges::count(scenario.account.assumed, read_by_model) > 0;
}

/// As for another seed.
bool repeats_open(const GenerateOptions& options) {
    return options.open && options.open->request && !options.fields &&
           options.prompt == options.open->account.prompt;
}

ReadText reading_in(const Scenario& scenario) {
    ReadText reading{*scenario.request};
    std::ranges::copy_if(scenario.account.not_done, std::back_inserter(reading.not_done),
                         says_not_understood);
    return reading;
}

}  // namespace

Scenario generate_with_reader(PluginHost& host, GenerateOptions options, const Progress& progress) {
    const ReaderEndpoint endpoint = *std::exchange(options.reader, std::nullopt);
    const bool may_follow_up = options.open && !options.open->road.roads.empty() && !repeats_open(options);
    const std::optional<ReadText> reading =
        repeats_open(options) && was_read_by_model(*options.open)
            ? reading_in(*options.open)
            : host.get<RequestReader>(endpoint_reader)
                  .read(endpoint, options.prompt, may_follow_up, progress);
    if (!reading) return generate(host, options, progress);

    // With `open`, fields would be taken for an edit of it.
    if (options.open && !options.ego_equipment) options.ego_equipment = options.open->ego_equipment;
    options.open.reset();
    options.fields = reading->request;
    Scenario scenario = generate(host, options, progress);
    Account& account = scenario.account;
    account.prompt = options.prompt;
    account.assumed.insert(account.assumed.begin(), read_by_model);
    account.not_done.insert(account.not_done.begin(), reading->not_done.begin(), reading->not_done.end());
    return scenario;
}

void keep_reading_of(const Scenario& before, const GenerateOptions& options, Scenario& scenario) {
    if (!before.request || !(options.fields || repeats_open(options) || is_follow_up(scenario, before)))
        return;
    if (was_read_by_model(before) && !was_read_by_model(scenario))
        scenario.account.assumed.insert(scenario.account.assumed.begin(), read_by_model);
    if (options.fields) forget_settled_doubts(*before.request, scenario);
    if (!repeats_open(options)) return;
    // The text has been read again, but the request is the one that the user has corrected.
    std::erase_if(scenario.account.not_done, [&](const std::string& line) {
        return says_not_understood(line) && std::ranges::count(before.account.not_done, line) == 0;
    });
}

}  // namespace nearmiss
