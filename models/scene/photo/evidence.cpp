#include "models/scene/photo/evidence.h"

#include <algorithm>
#include <span>

namespace nearmiss::scene {
namespace {

enum class Cue { actor, line, sign, strip };
constexpr int place_column = 4;
constexpr int actor_column = 22;
constexpr int line_column = actor_column + actor_type_count + 2;
constexpr int sign_column = line_column + 4;
constexpr int paving_column = sign_column + 2;
static_assert(paving_column + strip_cells + look_width <= cue_width);

std::span<float> add_token(Cues& cues, Cue kind, Vec2 place) {
    cues.resize(cues.size() + cue_width);
    const std::span<float> token = std::span(cues).last(cue_width);
    token[static_cast<int>(kind)] = 2;
    int column = place_column;
    for (const auto& [metres, longest] : {std::pair(place.x, 16.0), {place.y, 6.0}}) {
        token[column++] = static_cast<float>(metres / longest);
        for (const double share : {1.0, 0.5, 0.25, 0.125}) {
            token[column++] = static_cast<float>(std::sin(metres / (share * longest)));
            token[column++] = static_cast<float>(std::cos(metres / (share * longest)));
        }
    }
    return token;
}

void put(std::span<float> token, int column, std::initializer_list<double> values) {
    for (const double value : values) token[column++] = static_cast<float>(value);
}

}  // namespace

Evidence mirrored(Evidence evidence) {
    evidence.actors = mirrored(Scene{{}, evidence.actors}).actors;
    evidence.course = {-evidence.course.slope, -evidence.course.bend};
    for (PaintedLine& line : evidence.lines) line.offset = -line.offset;
    for (Sign& sign : evidence.signs) sign.position.y = -sign.position.y;
    for (Strip& strip : evidence.strips) std::ranges::reverse(strip.paving);
    return evidence;
}

Cues cues_of(const Evidence& evidence) {
    Cues cues;
    for (const Actor& actor : evidence.actors) {
        const std::span<float> token = add_token(cues, Cue::actor, actor.start.position);
        token[actor_column + static_cast<int>(actor.type)] = 2;
        put(token, actor_column + actor_type_count,
            {actor.size.length / 5, std::cos(2 * actor.start.heading)});
    }
    const Course& course = evidence.course;
    for (const PaintedLine& line : evidence.lines)
        put(add_token(cues, Cue::line, {0, line.offset}), line_column,
            {20 * course.slope, 700 * course.bend, 2.0 * line.is_broken, 2.0 * line.is_yellow});
    for (const Sign& sign : evidence.signs)
        put(add_token(cues, Cue::sign, sign.position), sign_column,
            {2.0 * (sign.control == Control::stop), 2.0 * (sign.control == Control::traffic_light)});
    for (std::size_t i = 0; i < evidence.strips.size(); ++i) {
        const std::span<float> token = add_token(cues, Cue::strip, {strip_depths[i], 0});
        put(token, line_column, {20 * course.slope});
        std::ranges::copy(evidence.strips[i].paving, token.begin() + paving_column);
        std::ranges::copy(evidence.strips[i].look, token.end() - look_width);
    }
    return cues;
}

}  // namespace nearmiss::scene
