#pragma once

#include <array>
#include <span>
#include <vector>

#include "runtime/sight/eye.h"
#include "runtime/sight/silhouette.h"
#include "runtime/sight/surroundings.h"

namespace nearmiss {

/// Something is visible if this much of its outline shows, in square metres. It is about a head.
inline constexpr double least_visible_area = 0.05;

/// What one eye sees at one moment, past the scenery, the other actors and the ground. A target is divided
/// into narrow vertical strips, and the part of each strip that shows is worked out exactly.
class LineOfSight {
public:
    /// `viewer` is the index of the actor that looks, which hides nothing from itself. It may be past their
    /// end. `surroundings` and `actors` outlive this.
    LineOfSight(const Surroundings& surroundings, std::span<const ActorBox> actors, std::size_t viewer,
                const Eye& eye);
    /// Through the viewer's own eyes.
    LineOfSight(const Surroundings& surroundings, std::span<const ActorBox> actors, std::size_t viewer)
        : LineOfSight(surroundings, actors, viewer, eye_of(actors[viewer])) {}
    LineOfSight(const LineOfSight&) = delete;
    LineOfSight& operator=(const LineOfSight&) = delete;

    const Eye& eye() const { return eye_; }

    /// Whether the actor with that index is visible. The viewer is not.
    bool sees(std::size_t actor) const;
    /// The share of the actor's outline that shows, from 0 to 1.
    double visible_share(std::size_t actor) const;
    /// The objects that are visible, in the order of the road's.
    std::vector<const SceneryObject*> scenery() const;

    /// The distances at which an unlit point at `height` above the ground is hidden, in rising order. The
    /// last has no end. `direction` has length 1.
    std::vector<Interval> hidden_along(Vec2 direction, double height) const;
    /// The headings of the corners of whatever may hide something. Only there can a shadow's outline bend.
    std::vector<double> corner_headings() const;

private:
    /// The circle round the eye is divided into sectors, each of which lists the solids that reach into it.
    static constexpr int sector_count = 64;

    struct Solid {
        Silhouette shape;
        double nearest = 0;  ///< A lower bound on its distance.
        double footing = 0;  ///< How far its shape continues under its foot.
        const SceneryObject* object = nullptr;
        int first_sector = 0;
        int sectors = 0;  ///< 0 if it hides nothing.
    };
    /// What shows of a target, in square metres.
    struct Areas {
        double visible = 0;
        double whole = 0;
    };
    struct Query {
        double range = 0;
        double strip_width = 0;
        double enough = HUGE_VAL;  ///< Measuring ends once so much shows.
    };

    int add_solid(std::span<const Vec2> footprint, Interval heights, double nearest, double footing,
                  const SceneryObject* object);
    void fill_sectors();
    std::span<const int> solids_in(int sector) const;

    bool is_visible(const Solid& target, Query query) const;
    Areas areas_of(const Solid& target, const Query& query) const;
    /// False if one solid alone hides all of the target.
    bool find_occluders(const Solid& target, double nearest, std::vector<const Solid*>& occluders) const;
    bool is_in_field(Vec2 direction) const;
    double horizon_towards(Vec2 offset, double foot) const;

    const Surroundings& surroundings_;
    const GroundHeights& ground_;
    std::span<const ActorBox> actors_;
    Eye eye_;
    SightRange range_;
    Vec2 forward_;
    double least_cosine_;  ///< Of the angle between `forward_` and a direction in the field of view.
    double buried_ = 0;    ///< How far the ground lies above the viewer's foot.

    std::vector<std::array<Vec2, 4>> footprints_;  ///< By actor.
    std::vector<int> solid_of_;                    ///< By actor. -1 for the viewer and those out of range.
    std::vector<Solid> solids_;
    std::array<int, sector_count + 1> sector_starts_{};
    std::vector<int> sector_entries_;
};

}  // namespace nearmiss
