#include "runtime/plugin/module.h"

#include "runtime/extension/places.h"
#include "runtime/io/map_projection.h"

namespace nearmiss {
namespace {

class ProjGeodesy final : public Geodesy {
public:
    Locator locator_for(const GeoReference& reference) const override {
        return [projection = std::make_shared<MapProjection>(reference)](Vec2 place) {
            const Vec2 degrees = projection->degrees_at(place);
            return is_on_the_globe(degrees) ? std::optional(degrees) : std::nullopt;
        };
    }
};

}  // namespace
}  // namespace nearmiss

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::Geodesy, nearmiss::ProjGeodesy>("proj");
}
