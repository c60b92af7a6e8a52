#pragma once

#include <memory>

#include "runtime/extension/rig.h"
#include "runtime/render/camera/body.h"
#include "runtime/render/camera/wires.h"
#include "runtime/render/drawing/palette.h"

namespace nearmiss {

/// What a video model takes as its control video.
struct FilmStyle {
    std::string_view name;
    int width = 0;
    int height = 0;
    int rate = 0;    ///< Frames a second.
    int frames = 0;  ///< Of a clip.
    LensModel model = LensModel::pinhole;
    double fov = 0;

    double seconds() const { return (frames - 1.0) / rate; }
};

inline constexpr std::array film_styles{
    FilmStyle{"wan", 832, 480, 16, 81, LensModel::pinhole, 70 * pi / 180},
    FilmStyle{"cosmos", 1280, 704, 30, 121, LensModel::f_theta, 120 * pi / 180}};

/// A line, or a filled outline. Where two meet, the brighter of each channel shows.
struct Streak {
    std::vector<Vec2> pixels;
    Colour colour;
    double width = 0;  ///< 0 for a fill.
    int layer = 0;     ///< The streaks of one layer have one hue, and come furthest first.
};

/// A rollout through one camera. It refers to the scenario and the rollout.
class Film {
public:
    /// The default mount of a scenario from a photo is the photo's camera. Throws an `Error` if there is no
    /// such actor.
    Film(const Scenario& scenario, const Rollout& rollout, const FilmStyle& style, const Mount& mount);

    const Lens& lens() const { return lens_; }
    bool continues_photo() const { return continues_photo_; }
    /// Nothing while its actor is absent.
    std::optional<Pose3> camera_at(double time) const;
    std::optional<Body> carrier_at(double time) const { return body_of(carrier_, time); }
    /// All but the one that carries the camera.
    std::vector<Body> bodies_at(double time) const;
    /// In the order of their layers.
    std::vector<Streak> streaks_at(double time) const;

private:
    std::optional<Body> body_of(const Actor& actor, double time) const;

    const Scenario& scenario_;
    const Rollout& rollout_;
    FilmStyle style_;
    const Actor& carrier_;
    bool continues_photo_;
    Lens lens_;
    Pose3 carrier_from_camera_;
    std::shared_ptr<const RoadMap> map_;
    std::vector<Wire> road_;
};

}  // namespace nearmiss
