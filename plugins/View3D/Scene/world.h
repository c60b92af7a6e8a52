#pragma once

#include <filesystem>

#include "plugins/View3D/Scene/picture.h"
#include "runtime/render/drawing/draw_road.h"

namespace nearmiss::view3d {

/// A scenario in 3D. It keeps the shapes that a change of the scenario leaves the same.
class World {
public:
    /// The scenario and the rollout last until the next call. A relative path of a model counts from
    /// `folder`.
    void set(const Scenario& scenario, const Rollout& rollout, std::shared_ptr<const RoadPicture> road,
             const std::filesystem::path& folder = {});

    /// Nothing while the actor is absent. One on a pavement stands on top of it.
    std::optional<Body> body_of(std::string_view actor, double time) const;
    std::vector<Body> bodies_at(double time) const;
    const Terrain& terrain() const { return landscape_->terrain(); }

    /// Nothing if the camera goes with an actor that is absent.
    std::optional<Shot> shot_at(double time, CameraMode mode, const Aim& aim, std::string_view subject) const;
    /// `seat` is the actor from whose eye the shot is taken, if any. `aspect` is width over height.
    Picture picture_at(double time, const Shot& shot, double aspect, std::string_view seat = {});

    /// Why models could not be read, for each of which the built-in shape is shown.
    const std::vector<std::string>& problems() const { return problems_; }

private:
    struct Figure {
        const Actor* actor = nullptr;
        const Track* track = nullptr;
        std::optional<Animation> animation{};
    };
    /// What an actor looks like. It is made when the actor is first in sight.
    struct Look {
        Actor actor;  ///< With only what decides its look.
        bool tows = false;
        Shape shape{};  ///< Without its mesh.
        std::vector<MeshPtr> meshes{};
    };

    std::optional<Body> body_of(const Figure& figure, double time) const;
    void update_look(const Actor& actor, bool tows, const std::filesystem::path& folder,
                     std::map<std::string, Look>& before);
    void add_actor(Picture& picture, Figure& figure, const Body& body, double time, bool is_seat);
    void add_traffic_lights(Picture& picture, double time) const;

    const Scenario* scenario_ = nullptr;
    const Rollout* rollout_ = nullptr;
    std::shared_ptr<const RoadPicture> road_;
    std::shared_ptr<const RoadMap> map_;
    std::optional<Landscape> landscape_;
    std::vector<Figure> figures_;
    std::map<std::string, Look> looks_;
    std::vector<std::string> problems_;
};

}  // namespace nearmiss::view3d
