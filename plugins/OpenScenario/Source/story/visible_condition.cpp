#include "plugins/OpenScenario/Source/story/visible_condition.h"

#include "plugins/OpenScenario/Source/story/standard_places.h"
#include "plugins/OpenScenario/Source/story/terms.h"
#include "runtime/core/phrase.h"
#include "runtime/scenario/story/sentences.h"
#include "runtime/sight/visibility.h"

namespace nearmiss::openscenario {
namespace {

using story::Category;

class StandIn {
public:
    StandIn(ExportContext& context, const Clause& condition)
        : context_(context),
          condition_(condition),
          viewers_(story::ids_in(story::field_of(condition, Category::condition, "actor"))),
          other_(text("other")) {}

    Trigger trigger(bool is_alone) const {
        const std::vector<FrameSpan> spans = spans_that_hold();
        const std::string sentence = story::sentence_of(condition_, Category::condition, context_.values);
        if (spans.empty()) {
            context_.lose(fmt::format(phrase("the condition \"{}\" never holds in the file"), sentence));
            return {{no_effect()}};
        }
        if (const auto near = is_alone ? distance_first_reached_in(spans.front().first) : std::nullopt) {
            context_.lose(fmt::format(
                phrase("the condition \"{}\" is written as the distance at which it held in the rollout"),
                sentence));
            return {{*near}};
        }
        context_.lose(fmt::format(
            phrase("the condition \"{}\" is written as the times at which it held in the rollout"),
            sentence));
        Trigger any;
        for (const FrameSpan span : spans) {
            std::vector<Clause>& group = any.emplace_back(1, delayed(time_reaches(span.first)));
            if (span.end == context_.rollout.frame_count) continue;
            group.push_back(delayed(time_reaches(span.end)));
            group.back().fields["rule"] = "less than";
        }
        return any;
    }

private:
    std::string text(std::string_view field) const {
        return context_.text(condition_, Category::condition, field);
    }

    Clause delayed(Clause clause) const {
        clause.fields["delay"] = story::field_of(condition_, Category::condition, "delay");
        return clause;
    }

    bool is_present(const std::string& id, int frame) const {
        return context_.track(id) && context_.track(id)->at(frame);
    }

    /// With its edge, and without its delay.
    std::vector<FrameSpan> spans_that_hold() const {
        std::vector<std::size_t> counts(context_.rollout.frame_count);
        const bool wants_sight = text("state") == "sees";
        for (const std::string& viewer : viewers_) {
            const Visibility visibility(context_.scenario, context_.rollout, viewer, other_);
            for (int frame = 0; frame < context_.rollout.frame_count; ++frame)
                counts[frame] += is_present(viewer, frame) && is_present(other_, frame) &&
                                 visibility.sees(other_, frame) == wants_sight;
        }
        const std::size_t needed = text("needs") == "all" ? viewers_.size() : 1;
        const std::string edge = text("edge");
        std::vector<FrameSpan> spans;
        for (int frame = 0; frame < context_.rollout.frame_count; ++frame) {
            const bool now = counts[frame] >= needed, before = counts[std::max(frame - 1, 0)] >= needed;
            if (edge == "none" ? now : now != before && (edge == "either" || now == (edge == "rising")))
                add_frame(spans, frame);
        }
        return spans;
    }

    /// A distance follows an ego that drives at another speed, which a time does not. Nothing unless the two
    /// are nearer in that frame than ever before.
    std::optional<Clause> distance_first_reached_in(int frame) const {
        constexpr double least_approach = 0.05;
        if (viewers_.size() != 1) return std::nullopt;
        const auto gap_in = [&](int each) {
            const auto box_in = [&](const std::string& id) {
                return box_of(context_.actor(id).size, *context_.track(id)->at(each));
            };
            return is_present(viewers_.front(), each) && is_present(other_, each)
                       ? clearance(box_in(viewers_.front()), box_in(other_))
                       : HUGE_VAL;
        };
        double earlier = HUGE_VAL;
        for (int each = 0; each < frame; ++each) earlier = std::min(earlier, gap_in(each));
        if (earlier == HUGE_VAL || earlier - gap_in(frame) < least_approach) return std::nullopt;
        Clause near = delayed({"distance",
                               {{"actor", viewers_.front()},
                                {"other", other_},
                                {"rule", "at most"},
                                {"value", measured((earlier + gap_in(frame)) / 2)}}});
        standardise_places(context_, near, Category::condition, viewers_.front());
        return near;
    }

    ExportContext& context_;
    const Clause& condition_;
    std::vector<std::string> viewers_;
    std::string other_;
};

}  // namespace

Trigger stand_in_for_visible(ExportContext& context, const Clause& condition, bool is_alone) {
    return StandIn(context, condition).trigger(is_alone);
}

}  // namespace nearmiss::openscenario
