#include "runtime/metrics/criteria/as_asked.h"

#include "runtime/metrics/hazards/continuation.h"
#include "runtime/metrics/request/request_checks.h"
#include "runtime/scenario/request/prompt_text.h"
#include "runtime/scenario/sentence_notes.h"

namespace nearmiss {
namespace {

/// These fields say how the event would end for an ego that did not react.
bool supposes_no_reaction(const Check& check) {
    return std::ranges::any_of(
        std::array{Key::impact, Key::pet, Key::clearance, Key::strikes, Key::contact_on},
        [&](Key key) { return check.subject.starts_with(slot_of(key).name); });
}

/// The outcome is left out: it is what the test is to find.
std::optional<Check> first_unmet_check(Evidence& evidence) {
    const Scenario& scenario = evidence.scenario;
    const bool may_have_reacted = evidence.is_planned(ego_id) && evidence.rollout.find_track(ego_id);
    std::optional<std::vector<Check>> unreacting;
    for (const Check& check : evidence.rollout.account.checks) {
        if (check.met || check.subject == slot_of(Key::outcome).name || check.subject == avoidability_subject)
            continue;
        if (may_have_reacted && scenario.request && is_of_reaction(*scenario.request, check)) continue;
        if (!may_have_reacted || !scenario.request || !supposes_no_reaction(check)) return check;
        if (!unreacting) {
            Encounters& encounters = evidence.encounters();
            unreacting =
                checks_of(*scenario.request, scenario,
                          without_reaction(scenario, evidence.rollout, encounters.reference().route(),
                                           encounters.first_reached()));
        }
        const auto same = std::ranges::find(*unreacting, check.subject, &Check::subject);
        if (same == unreacting->end()) return check;
        if (!same->met) return *same;
    }
    return std::nullopt;
}

std::string text_of(const Check& check) {
    return fmt::format(phrase("{}: {}, not {}"), check.subject, check.measured, check.asked);
}

}  // namespace

std::optional<std::string> why_not_as_asked(Evidence& evidence) {
    const Scenario& scenario = evidence.scenario;
    for (const Part& part : scenario.request ? scenario.request->others() : std::span<const Part>()) {
        if (part.actors.empty())
            return fmt::format(phrase("the {} could not be placed"), name_of(part.kind()));
    }
    const auto unread = std::ranges::find_if(scenario.account.not_done, says_not_understood);
    if (unread != scenario.account.not_done.end()) return *unread;
    // On a map of the user's, the road is the user's choice.
    const auto unmet_in_scene = std::ranges::find(scenario.account.checks, false, &Check::met);
    if (scenario.account.source.empty() && unmet_in_scene != scenario.account.checks.end())
        return text_of(*unmet_in_scene);
    if (const auto check = first_unmet_check(evidence)) return text_of(*check);
    const std::vector<std::string>& not_done = evidence.rollout.account.not_done;
    if (const auto line = std::ranges::find_if(not_done, says_part_left_out); line != not_done.end())
        return *line;
    return std::nullopt;
}

}  // namespace nearmiss
