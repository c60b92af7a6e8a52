#include "plugins/OpenScenario/Source/read/document.h"

#include <ranges>
#include <set>

#include "plugins/Shared/xml_reading.h"
#include "runtime/core/files.h"

namespace nearmiss::openscenario {
namespace {

namespace fs = std::filesystem;

constexpr int deepest = 100;
constexpr std::size_t most_elements = 20'000'000;
/// Catalogs that refer to each other can multiply.
constexpr std::size_t most_catalog_elements = 1'000'000;
constexpr std::size_t most_catalog_files = 1000;

class Copier {
public:
    Copier(std::string_view bytes, std::string of_file) : bytes_(bytes), of_file_(std::move(of_file)) {}

    Element copy(xml::Node node, int depth = 0) {
        if (depth > deepest || ++count_ > most_elements)
            throw xml::BadElement(
                node, fmt::format(phrase("is past the limit of {} elements, nested {} deep"), most_elements,
                                  deepest));
        const auto offset = std::clamp<std::size_t>(node.offset_debug(), counted_, bytes_.size());
        line_ += std::ranges::count(bytes_.substr(counted_, offset - counted_), '\n');
        counted_ = offset;
        Element element{node.name(), fmt::format("line {}{}", line_, of_file_)};
        for (const pugi::xml_attribute attribute : node.attributes())
            element.attributes[attribute.name()] = attribute.value();
        for (const xml::Node child : node.children()) {
            if (child.type() == pugi::node_element) element.children.push_back(copy(child, depth + 1));
        }
        return element;
    }

private:
    std::string_view bytes_;
    std::string of_file_;
    std::size_t counted_ = 0;
    std::ptrdiff_t line_ = 1;
    std::size_t count_ = 0;
};

Element parsed(const fs::path& file, const std::string& of_file) {
    const std::string bytes = read_file(file);
    Element root =
        xml::read_document(bytes, [&](xml::Node node) { return Copier(bytes, of_file).copy(node); });
    if (root.name != "OpenSCENARIO") throw Error("is not OpenSCENARIO: its root element is <{}>", root.name);
    return root;
}

class Resolver {
public:
    explicit Resolver(fs::path file) : file_(std::move(file)) {}

    void resolve(Element& element, const Parameters& outer, const Parameters& given, int depth) {
        if (depth > deepest)
            throw element.fault(phrase("is in catalog entries that refer to each other without end"));
        std::optional<Parameters> own;
        if (const auto list = std::ranges::find(element.children, "ParameterDeclarations", &Element::name);
            list != element.children.end())
            own = declared(*list, outer, given);
        const Parameters& parameters = own ? *own : outer;
        put_in(element, parameters);
        for (Element& child : element.children) {
            if (child.name == "ParameterDeclarations" || child.name == "FileHeader") continue;
            resolve(child, parameters, {}, depth + 1);
            if (child.name == "CatalogLocations") folders_ = child;
            // A controller is not run, so its catalog need not be there.
            if (child.name == "CatalogReference" && element.name.find("Controller") == std::string::npos)
                child = entry_for(child, parameters, depth);
        }
    }

private:
    static void put_in(Element& element, const Parameters& parameters) {
        for (auto& [key, text] : element.attributes) {
            try {
                text = key == "parameterRef" && text.starts_with('$')   ? text.substr(1)
                       : key == "name" || key == "storyboardElementRef" ? resolved_name(text, parameters)
                                                                        : resolved(text, parameters);
            } catch (const Error& error) {
                throw Error("{}: {}", element.place, error.what());
            }
        }
    }

    static Parameters declared(Element& list, Parameters parameters, const Parameters& given) {
        for (Element& each : list.children) {
            std::string& name = each.attributes["name"];
            if (name.starts_with('$')) name.erase(0, 1);
            put_in(each, parameters);
            if (given.contains(name)) each.attributes["value"] = resolved(given.at(name), parameters);
            parameters[name] = each.text("value");
        }
        return parameters;
    }

    Element entry_for(const Element& reference, const Parameters& parameters, int depth) {
        Parameters given;
        for (const Element* each : reference.descendants("ParameterAssignment"))
            given[each->text("parameterRef")] = each->text("value");
        for (const Element& catalog : catalogs()) {
            if (catalog.text("name", "") != reference.text("catalogName") &&
                catalog.text("file") != reference.text("catalogName"))
                continue;
            for (Element entry : catalog.children | std::views::filter([&](const Element& each) {
                                     return each.text("name", "") == reference.text("entryName");
                                 })) {
                copied_ += size_of(entry);
                if (copied_ > most_catalog_elements)
                    throw reference.fault(fmt::format(
                        phrase("is past the limit of {} elements from catalogs"), most_catalog_elements));
                resolve(entry, parameters, given, depth + 1);
                return entry;
            }
        }
        throw reference.fault(
            fmt::format(phrase("names {} of the catalog {}, which is in none of the catalogs' folders"),
                        reference.text("entryName"), reference.text("catalogName")));
    }

    static std::size_t size_of(const Element& element) {
        std::size_t size = 1;
        for (const Element& child : element.children) size += size_of(child);
        return size;
    }

    const std::vector<Element>& catalogs() {
        if (catalogs_) return *catalogs_;
        std::set<fs::path> files;
        for (const Element* folder : folders_.descendants("Directory")) {
            std::error_code missing;
            for (const fs::path& file :
                 fs::directory_iterator(path_from(file_, folder->text("path")), missing)) {
                if (extension_of(file) == "xosc" && !fs::equivalent(file, file_, missing)) files.insert(file);
            }
        }
        if (files.size() > most_catalog_files)
            throw folders_.fault(
                fmt::format(phrase("names folders with more than {} files"), most_catalog_files));
        catalogs_.emplace();
        for (const fs::path& file : files) {
            const Element root =
                naming_file(file, [&] { return parsed(file, " of " + file.filename().string()); });
            // esmini goes by the name of the file.
            if (const Element* catalog = root.find("Catalog"))
                catalogs_->emplace_back(*catalog).attributes["file"] = file.stem();
        }
        return *catalogs_;
    }

    fs::path file_;
    Element folders_;
    std::optional<std::vector<Element>> catalogs_;
    std::size_t copied_ = 0;
};

}  // namespace

Element read_document(const fs::path& file, const Parameters& given) {
    Element root = parsed(file, "");
    if (root.find("Catalog")) throw Error("is a catalog, and no scenario; open one that uses it");
    if (!root.find("ParameterValueDistribution")) Resolver(file).resolve(root, {}, given, 0);
    return root;
}

fs::path path_from(const fs::path& file, std::string written) {
    std::ranges::replace(written, '\\', '/');
    return (fs::absolute(file).parent_path() / written).lexically_normal();
}

}  // namespace nearmiss::openscenario
