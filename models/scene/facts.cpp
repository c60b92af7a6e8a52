#include "models/scene/facts.h"

#include <initializer_list>

#include "runtime/core/error.h"

namespace nearmiss::scene {
namespace {

/// In the order of the road's keys in a request, and then the extras.
template <class Visit>
void for_each_topic(Facts& facts, Visit visit) {
    const auto each = [&](auto&... members) { (visit(members), ...); };
    each(facts.layout, facts.lanes, facts.side_road, facts.arms, facts.turn, facts.sharpness, facts.ways,
         facts.driving_side, facts.priority, facts.setting, facts.angle, facts.median, facts.turn_lanes,
         facts.slope, facts.density);
    for (const ActorType type : optional_kinds) visit(facts.kind(type));
    each(facts.origin, facts.extras.event, facts.extras.number, facts.extras.weather, facts.extras.feature);
}

/// Leaves a said value alone; otherwise draws the enumeration's first values with these weights.
template <class Enum>
void fill(Enum& value, std::initializer_list<double> weights, Random& random) {
    if (value != Enum::unsaid) return;
    double total = 0;
    for (const double weight : weights) total += weight;
    double left = random.uniform(0, total);
    int code = 0;
    for (const double weight : weights) {
        ++code;
        left -= weight;
        if (left < 0) break;
    }
    value = static_cast<Enum>(code);
}

Layout drawn_layout(const Facts& said, Random& random) {
    const bool open =
        said.layout == Layout::unsaid || said.layout == Layout::road || said.layout == Layout::other;

    if (said.layout == Layout::junction || (open && speaks_of_a_junction(said))) {
        return said.angle == Angle::staggered || random.chance(0.7) ? Layout::crossroads : Layout::t_junction;
    }
    if (open) return random.chance(0.6) ? Layout::straight : Layout::bend;
    return said.layout;
}

void complete_setting(Facts& facts, Random& random) {
    const bool at_grade = is_at_grade(facts.layout);
    const bool people = facts.kind(ActorType::pedestrian) == Presence::present ||
                        facts.kind(ActorType::bicycle) == Presence::present;
    if (at_grade && facts.setting == Setting::motorway) facts.setting = Setting::country;
    if (people) fill(facts.setting, {1}, random);
    if (has_ramp(facts.layout)) fill(facts.setting, {0, 1, 4}, random);
    if (at_grade) fill(facts.setting, {6, 1}, random);
    if (facts.lanes == Lanes::one || facts.sharpness == Sharpness::sharp) fill(facts.setting, {1, 1}, random);
    fill(facts.setting, {2, 1, 1}, random);
}

void complete_origin(Facts& facts, Random& random) {
    const bool is_open = facts.layout == Layout::straight || facts.layout == Layout::bend;
    // The maps have few junctions of any other kind.
    const bool is_common = has_side_road(facts.layout) && facts.setting == Setting::town &&
                           facts.lanes == Lanes::unsaid && facts.side_road == SideRoad::unsaid &&
                           facts.priority != Priority::stop && facts.angle != Angle::staggered &&
                           facts.median != Presence::present;
    if (is_common || (is_open && facts.setting != Setting::motorway)) fill(facts.origin, {1, 1}, random);
    fill(facts.origin, {1}, random);
}

void complete_lanes(Facts& facts, Random& random) {
    // Whoever counts the lanes does not expect one more at the stop line.
    if (facts.lanes != Lanes::unsaid) fill(facts.turn_lanes, {0, 1}, random);
    if (facts.lanes != Lanes::unsaid) fill(facts.side_road, {1}, random);
    if (facts.layout == Layout::lane_drop && facts.lanes <= Lanes::one)
        facts.lanes = facts.lanes == Lanes::one || random.chance(0.6) ? Lanes::two : Lanes::three;
    if (facts.lanes == Lanes::more) facts.lanes = Lanes::three;
    if (facts.setting == Setting::motorway) fill(facts.lanes, {0, 1, 1}, random);
    if (facts.setting == Setting::country || facts.layout == Layout::roundabout)
        fill(facts.lanes, {4, 1}, random);
    fill(facts.lanes, {4, 5, 1}, random);
    fill(facts.side_road, {1, 1}, random);
    if (!has_side_road(facts.layout) || facts.lanes == Lanes::one) facts.side_road = SideRoad::unsaid;

    if (is_at_grade(facts.layout)) facts.ways = Ways::two_way;
    if (facts.median != Presence::unsaid) fill(facts.ways, {0, 1}, random);
    if (has_ramp(facts.layout) || facts.setting == Setting::motorway) fill(facts.ways, {1, 1}, random);
    fill(facts.ways, {1, 7}, random);

    if (has_ramp(facts.layout)) facts.median = Presence::present;
    if (facts.setting == Setting::motorway) fill(facts.median, {1}, random);
    if (facts.lanes == Lanes::one || facts.layout == Layout::roundabout) fill(facts.median, {0, 1}, random);
    fill(facts.median, {1, 2}, random);
    if (facts.ways == Ways::one_way) facts.median = Presence::unsaid;
}

void complete_shape(Facts& facts, Random& random) {
    if (facts.setting == Setting::motorway) fill(facts.sharpness, {1}, random);
    fill(facts.sharpness, {1, 1}, random);
    fill(facts.turn, {1, 1}, random);
    fill(facts.arms, {1, 2}, random);
    fill(facts.turn_lanes, {1, 2}, random);
    if (facts.layout != Layout::crossroads && facts.angle == Angle::staggered) facts.angle = Angle::skewed;
    fill(facts.angle, {6, 3, facts.layout == Layout::crossroads ? 1.0 : 0.0}, random);
    if (facts.lanes != Lanes::one) fill(facts.priority, {1, 0, 4}, random);
    fill(facts.priority, {5, 1, 3}, random);
    if (facts.layout != Layout::bend) {
        facts.turn = Hand::unsaid;
        facts.sharpness = Sharpness::unsaid;
    }
    if (facts.layout != Layout::roundabout) facts.arms = Arms::unsaid;
    if (has_side_road(facts.layout)) return;
    facts.priority = Priority::unsaid;
    facts.angle = Angle::unsaid;
    facts.turn_lanes = Presence::unsaid;
}

/// How often a kind of actor is in a busy scene unasked.
double usual_chance(ActorType type, Setting setting) {
    const bool town = setting == Setting::town;
    switch (type) {
        case ActorType::van:
            return 0.6;
        case ActorType::truck:
            return town ? 0.25 : 0.6;
        case ActorType::bus:
            return town ? 0.25 : 0.08;
        case ActorType::motorbike:
            return 0.15;
        case ActorType::bicycle:
            return town ? 0.2 : 0;
        case ActorType::pedestrian:
            return town ? 0.6 : 0;
        default:
            return 0;
    }
}

void complete_traffic(Facts& facts, Random& random) {
    fill(facts.density, {0, 1, 4}, random);
    const double share = facts.density == Density::empty ? 0 : facts.density == Density::sparse ? 0.25 : 1;
    for (const ActorType type : optional_kinds) {
        const double chance = share * usual_chance(type, facts.setting);
        fill(facts.kind(type), {chance, 1 - chance}, random);
    }
}

}  // namespace

const std::vector<Topic>& topics() {
    static const std::vector<Topic> all = [] {
        std::vector<Topic> list;
        static_assert(scene_topic_count == road_key_count);
        for (const Slot& slot : all_slots().first(road_key_count)) {
            list.push_back({slot.name, {"unsaid"}});
            std::ranges::copy(slot.choices, std::back_inserter(list.back().values));
        }
        list.push_back({"origin", {"unsaid", "procedural", "surveyed"}});
        for (const char* extra : {"event", "number", "weather", "feature"})
            list.push_back({extra, {"unsaid", "some"}});
        return list;
    }();
    return all;
}

FactCodes codes_of(Facts facts) {
    FactCodes codes{};
    int next = 0;
    for_each_topic(facts, [&](auto value) { codes[next++] = static_cast<int>(value); });
    return codes;
}

Facts facts_from(const FactCodes& codes) {
    Facts facts;
    int next = 0;
    for_each_topic(facts, [&]<class Enum>(Enum& value) { value = static_cast<Enum>(codes[next++]); });
    return facts;
}

Facts facts_in(const Fields& fields) {
    FactCodes codes{};
    for (int topic = 0; topic < scene_topic_count; ++topic)
        codes[topic] = 1 + fields.choice<int>(static_cast<Key>(topic)).value_or(-1);
    return facts_from(codes);
}

Fields fields_of(const Facts& facts) {
    const FactCodes codes = codes_of(facts);
    Fields fields;
    for (int topic = 0; topic < scene_topic_count; ++topic) {
        if (codes[topic] > 0) fields.choose(static_cast<Key>(topic), codes[topic] - 1);
    }
    return fields;
}

void set_fact(Facts& facts, std::string_view topic, std::string_view value) {
    const auto found = std::ranges::find(topics(), topic, &Topic::name);
    if (found == topics().end()) throw Error("\"{}\" is not a topic of prompts", topic);
    const auto named = std::ranges::find(found->values, value);
    if (named == found->values.end()) throw Error("\"{}\" is not a value of \"{}\"", value, topic);
    FactCodes codes = codes_of(facts);
    codes[found - topics().begin()] = static_cast<int>(named - found->values.begin());
    facts = facts_from(codes);
}

bool has_side_road(Layout layout) {
    return layout == Layout::t_junction || layout == Layout::crossroads;
}

bool has_ramp(Layout layout) {
    return layout == Layout::merge || layout == Layout::exit;
}

bool is_at_grade(Layout layout) {
    return has_side_road(layout) || layout == Layout::roundabout;
}

bool is_free_flowing(Layout layout) {
    return has_ramp(layout) || layout == Layout::lane_drop;
}

bool speaks_of_a_junction(const Facts& said) {
    return said.priority != Priority::unsaid || said.angle != Angle::unsaid ||
           said.turn_lanes == Presence::present;
}

bool is_kind_of(Layout specific, Layout general) {
    if (general == Layout::road && (specific == Layout::straight || specific == Layout::bend)) return true;
    return specific == general || (general == Layout::junction && has_side_road(specific));
}

Facts completed(const Facts& said, Random& random) {
    Facts facts = said;
    facts.layout = drawn_layout(said, random);
    facts.extras = {};
    complete_setting(facts, random);
    complete_origin(facts, random);
    if (facts.origin == Origin::procedural || !has_side_road(facts.layout)) {
        complete_lanes(facts, random);
        complete_shape(facts, random);
    }
    fill(facts.slope, {9, 1}, random);
    fill(facts.driving_side, {0, 1}, random);
    complete_traffic(facts, random);
    return facts;
}

Facts in_right_hand_traffic(Facts facts) {
    if (facts.driving_side == Hand::left && facts.turn != Hand::unsaid) {
        facts.turn = facts.turn == Hand::left ? Hand::right : Hand::left;
    }
    facts.driving_side = Hand::unsaid;
    return facts;
}

Facts traffic_only(const Facts& facts) {
    return with_traffic({}, facts);
}

Facts with_traffic(Facts road, const Facts& traffic) {
    road.density = traffic.density;
    road.kinds = traffic.kinds;
    return road;
}

}  // namespace nearmiss::scene
