#include "plugins/Places/Source/editor/underlay.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include "editor/widgets/wording.h"
#include "runtime/core/json.h"
#include "runtime/extension/places.h"

namespace nearmiss::editor {
namespace {

namespace fs = std::filesystem;

constexpr auto data_key = "underlay";
constexpr auto reader_name = "gdal";
/// Along its longer side. That keeps a saved scenario to a few megabytes.
constexpr int most_pixels = 4096;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Underlay)
};

Json json_of(const Placement& placement) {
    return {{"x", placement.centre.position.x},
            {"y", placement.centre.position.y},
            {"heading", placement.centre.heading},
            {"metres_per_pixel", placement.metres_per_pixel},
            {"opacity", placement.opacity}};
}

std::string encoded(const QImage& image) {
    constexpr int quality = 88;
    QBuffer buffer;
    if (!image.save(&buffer, "webp", quality)) throw Error("the picture cannot be encoded");
    return buffer.data().toBase64().toStdString();
}

QImage read_picture(const fs::path& file) {
    QImageReader reader(text_of(file));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > most_pixels)
        reader.setScaledSize(size.scaled(most_pixels, most_pixels, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull()) throw Error("cannot be read as a picture ({})", reader.errorString().toStdString());
    return image;
}

struct Loaded {
    QImage image;
    Placement placement;
    std::optional<GeoReference> reference;  ///< For a map that has none yet.
    QString news;
};

Loaded load(PluginHost& host, const fs::path& file, const Snapshot& snapshot, const Extent& shown) {
    if (!is_map_picture(host, file)) {
        const QImage image = read_picture(file);
        const Vec2 span = shown.high - shown.low;
        return {image,
                {{shown.centre()}, std::min(span.x / image.width(), span.y / image.height())},
                {},
                Words::tr("Click two points of the picture, and type the distance between them.")};
    }
    const RoadNetwork& road = snapshot.scenario.road;
    const MapPicture picture = host.get<MapPictureReader>(reader_name)
                                   .read(file, road.geo_reference, snapshot.road->extent(), most_pixels);
    Loaded loaded{
        QImage(reinterpret_cast<const uchar*>(picture.rgba.data()), picture.width, picture.height,
               QImage::Format_RGBA8888)
            .copy(),
        {{picture.extent.centre()}, (picture.extent.high.x - picture.extent.low.x) / picture.width}};
    if (!road.geo_reference.projection.empty()) return loaded;
    if (road.roads.empty() && !picture.reference.projection.empty()) {
        loaded.reference = picture.reference;
    } else if (!picture.reference.projection.empty() ||
               !picture.extent.meets(road.roads.empty() ? shown : snapshot.road->extent())) {
        loaded.placement.centre.position = shown.centre();
        loaded.news = Words::tr(
            "The picture has its true size, but its place on this map is not known. Drag it there.");
    }
    return loaded;
}

}  // namespace

bool Underlay::follow(const Scenario& scenario) {
    const auto stored = scenario.plugin_data.find(data_key);
    if (stored == scenario.plugin_data.end()) return false;
    if (stored->second == stored_) return !image_.isNull();
    stored_ = stored->second;
    try {
        const Json json = Json::parse(stored_);
        placement_ = {{{json.at("x"), json.at("y")}, json.at("heading")},
                      json.at("metres_per_pixel"),
                      json.at("opacity")};
        const QByteArray picture = QByteArray::fromStdString(json.at("picture").get<std::string>());
        if (std::exchange(encoded_, picture) != picture)
            image_ = QImage::fromData(QByteArray::fromBase64(picture), "webp")
                         .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    } catch (const Json::exception&) {
        // What another program has put under this key is kept, and not shown.
        image_ = {};
        encoded_.clear();
    }
    return !image_.isNull();
}

bool Underlay::covers(Vec2 point) const {
    const Vec2 pixel = (1 / placement_.metres_per_pixel) * (inverse(placement_.centre) * point);
    return 2 * std::abs(pixel.x) <= image_.width() && 2 * std::abs(pixel.y) <= image_.height();
}

void load_underlay(Session& session, const fs::path& file, const Extent& shown) {
    const auto work = [&session, file, shown,
                       snapshot = session.document().snapshot()](const Progress&) -> Worker::Finish {
        const Loaded loaded = naming_file(file, [&] { return load(session.host(), file, *snapshot, shown); });
        Json json = json_of(loaded.placement);
        json["picture"] = encoded(loaded.image);
        return [&session, loaded, stored = json.dump()] {
            session.annotate(Words::tr("Load Underlay"), [&](Scenario& scenario) {
                scenario.plugin_data[data_key] = stored;
                if (loaded.reference) scenario.road.geo_reference = *loaded.reference;
            });
            Q_EMIT session.revealed(loaded.placement.centre.position);
            if (!loaded.news.isEmpty()) Q_EMIT session.announced(loaded.news);
        };
    };
    session.worker().start(Worker::Thread::files, Words::tr("Loading the underlay"), work);
}

void place_underlay(Session& session, const QString& title, const Placement& placement) {
    session.annotate(title, [&](Scenario& scenario) {
        Json json = Json::parse(scenario.plugin_data.at(data_key));
        json.update(json_of(placement));
        scenario.plugin_data[data_key] = json.dump();
    });
}

void remove_underlay(Session& session) {
    session.annotate(Words::tr("Remove Underlay"),
                     [](Scenario& scenario) { scenario.plugin_data.erase(data_key); });
}

bool is_map_picture(PluginHost& host, const fs::path& file) {
    return host.get<MapPictureReader>(reader_name).is_geo_referenced(file);
}

}  // namespace nearmiss::editor
