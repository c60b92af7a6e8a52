#pragma once

#include <array>
#include <vector>

#include "models/scene/data/survey.h"
#include "models/scene/features.h"

namespace nearmiss::scene {

/// One scene to train on.
struct Example {
    SceneRows rows;
    std::vector<std::array<int, 2>> links;  ///< From and to.
    Facts facts;                            ///< As the model is told them: for right-hand traffic.
    double room = 0;                        ///< Where all lanes are held; see `room_for_traffic`.
    CropType crop = CropType::layout_centred;
    int held_lanes = 0;  ///< The last so many.
    int caption = -1;    ///< Of the corpus, if it has one.
    bool links_known = true;

    int made_lanes() const { return rows.lane_count() - held_lanes; }
};

/// Makes up scenes that fit what a caption says, on procedural layouts and those of a survey.
class SceneMaker {
public:
    explicit SceneMaker(Survey survey);

    struct Made {
        Scene scene;
        Facts facts;
        std::vector<Pose> entries;
    };
    Made make(const Facts& said, Random& random) const;

    Example whole(const Facts& said, Random& random) const;
    Example on_held_lanes(const Facts& said, Random& random) const;
    /// What lies beyond the held end of a road.
    Example outpainted(Facts said, Random& random) const;

private:
    std::optional<DrawnLayout> surveyed_layout(const Facts& facts, Random& random) const;

    Survey survey_;
    std::vector<Facts> junction_facts_;
};

}  // namespace nearmiss::scene
