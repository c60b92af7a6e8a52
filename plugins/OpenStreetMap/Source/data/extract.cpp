#include "plugins/OpenStreetMap/Source/data/extract.h"

#include <charconv>

#include "runtime/core/input_files.h"
#include "runtime/core/process.h"
#include "runtime/geometry/extent.h"
#include "runtime/io/map_projection.h"
#include "runtime/io/xml/element.h"

namespace nearmiss::osm {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t megabyte = 1 << 20;
/// Larger XML is streamed, since a parsed document takes several times its size.
constexpr std::uintmax_t most_parsed_bytes = 100 * megabyte;
/// PBF, gzip and bzip2 shrink XML about so many times.
constexpr std::uintmax_t compression = 10;
constexpr std::uintmax_t most_uncropped_bytes = 250 * megabyte, most_cropped_bytes = 10'240 * megabyte;
constexpr std::size_t most_elements = 2'000'000;
/// Nodes this far outside the radius are kept, since a straight road's next node may be that far off.
constexpr double crop_margin = 1000;
constexpr double metres_per_degree = 111'320;

Id id_in(std::string_view digits) {
    Id id = 0;
    std::from_chars(digits.begin(), digits.end(), id);
    return id;
}

/// Keeps the elements that concern the crop. Overpass may give one twice, once without its tags.
class Collector {
public:
    explicit Collector(const Crop& crop) : crop_(crop) {}

    /// Null if the node is not wanted. Its tags are to be filled in.
    Tags* add_node(Id id, std::string_view longitude, std::string_view latitude) {
        const auto east = xml::parse_number(longitude), north = xml::parse_number(latitude);
        if (!east || !north || !is_on_the_globe({*east, *north})) return nullptr;
        const Vec2 degrees{*east, *north};
        file_extent_.add(degrees);
        if (crop_.place) {
            const Vec2 away{std::remainder(degrees.x - crop_.place->x, 360) * east_share_,
                            degrees.y - crop_.place->y};
            if (norm(away) * metres_per_degree > *crop_.radius + crop_margin) return nullptr;
        }
        require_room();
        Node& node = extract_.nodes[id];
        node.position = degrees;
        return &node.tags;
    }

    Tags* add_way(Id id, std::vector<Id> nodes) {
        const bool follows_nodes = !file_extent_.empty();
        if (follows_nodes &&
            std::ranges::none_of(nodes, [&](Id node) { return extract_.nodes.contains(node); }))
            return nullptr;
        require_room();
        Way& way = extract_.ways[id];
        way.nodes = std::move(nodes);
        return &way.tags;
    }

    Tags* add_relation(Id id, std::vector<Member> members) {
        const auto is_kept = [&](const Member& member) {
            return member.kind == 'w' && extract_.ways.contains(member.id);
        };
        if (std::ranges::none_of(members, is_kept)) return nullptr;
        require_room();
        Relation& relation = extract_.relations[id];
        relation.members = std::move(members);
        return &relation.tags;
    }

    Extract finish() {
        if (file_extent_.empty()) throw Error("has no nodes with a latitude and a longitude");
        if (extract_.nodes.empty()) {
            const auto [low, high] = file_extent_;
            throw OptionError(
                {"place", "radius"},
                Error("has nothing near that place: it covers latitudes {:.4f} to {:.4f} and longitudes "
                      "{:.4f} to {:.4f}, and a place has its latitude first",
                      low.y, high.y, low.x, high.x));
        }
        return std::move(extract_);
    }

private:
    void require_room() const {
        if (extract_.nodes.size() + extract_.ways.size() + extract_.relations.size() >= most_elements)
            throw too_large(fmt::format(phrase("has more than the limit of {} elements"), most_elements));
    }

    Crop crop_;
    double east_share_ = crop_.place ? std::cos(crop_.place->y * pi / 180) : 1;
    Extent file_extent_;
    Extract extract_;
};

/// Null if the element is not wanted.
Tags* collect(xml::Node element, Collector& collector) {
    const std::string_view kind = element.name();
    const Id id = id_in(element.attribute("id").value());
    if (kind == "node")
        return collector.add_node(id, element.attribute("lon").value(), element.attribute("lat").value());
    if (kind == "way") {
        std::vector<Id> nodes;
        for (const xml::Node reference : element.children("nd")) {
            nodes.push_back(id_in(reference.attribute("ref").value()));
            // Overpass's "out geom" puts the positions here.
            collector.add_node(nodes.back(), reference.attribute("lon").value(),
                               reference.attribute("lat").value());
        }
        return collector.add_way(id, std::move(nodes));
    }
    std::vector<Member> members;
    for (const xml::Node member : element.children("member"))
        members.push_back({*member.attribute("type").value(), id_in(member.attribute("ref").value()),
                           member.attribute("role").value()});
    return collector.add_relation(id, std::move(members));
}

void read_xml(xml::Node root, Collector& collector) {
    if (root.name() != std::string_view("osm"))
        throw Error("is neither OpenStreetMap nor Lanelet2: its root element is <{}>", root.name());
    for (const char* kind : {"node", "way", "relation"}) {
        for (const xml::Node element : root.children(kind)) {
            // JOSM keeps what was deleted until it is uploaded.
            if (element.attribute("action").value() == std::string_view("delete") ||
                !element.attribute("visible").as_bool(true))
                continue;
            Tags* tags = collect(element, collector);
            if (!tags) continue;
            for (const xml::Node tag : element.children("tag"))
                tags->add(tag.attribute("k").value(), tag.attribute("v").value());
        }
    }
}

/// OPL writes a character as its hexadecimal code point between two percent signs.
std::string unescaped(std::string_view text) {
    std::size_t percent = 0;
    std::string plain;
    while ((percent = text.find('%')) != text.npos) {
        unsigned code = 0;
        const char* end = std::from_chars(text.begin() + percent + 1, text.end(), code, 16).ptr;
        plain.append(text.substr(0, percent))
            .append(pugi::as_utf8(std::wstring(1, static_cast<wchar_t>(code))));
        text = {std::min(end + 1, text.end()), text.end()};
    }
    return plain.append(text);
}

/// One element in osmium's OPL format, such as "w7 Thighway=primary,lanes=2 Nn1,n2".
void read_opl(std::string_view line, Collector& collector) {
    const auto field = [&](const char* start) {
        const std::size_t found = line.find(start);
        return found == line.npos ? "" : line.substr(found + 2, line.find(' ', found + 1) - found - 2);
    };
    const Id id = id_in(line.substr(1));
    Tags* tags = nullptr;
    if (line.starts_with('n')) {
        tags = collector.add_node(id, field(" x"), field(" y"));
    } else if (line.starts_with('w')) {
        std::vector<Id> nodes;
        for (const std::string_view node : split(field(" N"), ',')) nodes.push_back(id_in(node.substr(1)));
        tags = collector.add_way(id, std::move(nodes));
    } else if (line.starts_with('r')) {
        std::vector<Member> members;
        for (const std::string_view member : split(field(" M"), ','))
            members.push_back(
                {member[0], id_in(member.substr(1)), unescaped(member.substr(member.find('@') + 1))});
        tags = collector.add_relation(id, std::move(members));
    }
    if (!tags) return;
    for (const std::string_view tag : split(field(" T"), ','))
        tags->add(unescaped(tag.substr(0, tag.find('='))), unescaped(tag.substr(tag.find('=') + 1)));
}

void stream(const fs::path& file, Collector& collector) {
    const std::string extension = extension_of(file);
    const std::string format = extension == "gz" || extension == "bz2" ? "osm." + extension : extension;
    InputFiles::note(file);
    // An absolute path cannot be taken for an option, or for a web address.
    const ProcessResult result = run_process({map_tools_prefix() / "bin/osmium", "cat", "--no-progress", "-F",
                                              format, "-f", "opl,add_metadata=false", fs::absolute(file)},
                                             [&](std::string_view line) { read_opl(line, collector); });
    if (result.status != 0)
        throw Error("is cut off or is not OpenStreetMap data ({})", xml::trimmed(result.errors));
}

}  // namespace

OptionError too_large(const std::string& cause) {
    return {
        {"place", "radius"},
        Error("{}; crop it to a place and a radius, such as place=52.4751,13.4295 and radius=300", cause)};
}

Extract read_extract(const fs::path& file, const Crop& crop) {
    std::error_code unreadable;
    const std::uintmax_t size = fs::file_size(file, unreadable);
    // `read_file` words the cause.
    if (unreadable) read_file(file);
    const bool is_xml = extension_of(file) == "osm";
    const std::uintmax_t shrunk = is_xml ? 1 : compression;
    if (size > most_cropped_bytes / shrunk)
        throw Error(
            "is larger than the limit of {} MB; cut out a part with: osmium extract --bbox "
            "WEST,SOUTH,EAST,NORTH FILE -o part.osm.pbf",
            most_cropped_bytes / shrunk / megabyte);
    if (!crop.place && size > most_uncropped_bytes / shrunk)
        throw too_large(fmt::format(phrase("is larger than the {} MB that open whole"),
                                    most_uncropped_bytes / shrunk / megabyte));

    Collector collector(crop);
    if (is_xml && size <= most_parsed_bytes) {
        xml::read_document(read_file(file), [&](xml::Node root) { read_xml(root, collector); });
    } else {
        stream(file, collector);
    }
    return collector.finish();
}

}  // namespace nearmiss::osm
