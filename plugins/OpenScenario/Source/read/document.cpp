#include "plugins/OpenScenario/Source/read/document.h"

#include <ranges>
#include <set>

#include "plugins/OpenScenario/Source/read/files.h"
#include "runtime/core/files.h"
#include "runtime/io/xml/reading.h"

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
        element.key = std::to_string(count_);
        // A repeated attribute and text between tags are kept under names that nobody asks for.
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string key = attribute.name();
            element.attributes[element.has(key) ? key + " (repeated)" : key].text = attribute.value();
        }
        if (!node.text().empty()) element.attributes["(text)"].text = node.text().get();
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

/// The parameters that an element can use.
struct Scope {
    story::Values values;
    /// What stands for each that is not one of the file's own: an expression of those, or else its value.
    story::Values locals;
};

using Attributes = std::map<std::string, Attribute, std::less<>>;

/// In terms of the file's own parameters. Empty if it depends on none of them.
std::string expression_of(const std::string& text, const Scope& scope) {
    // Chains of local parameters can double its length with each link.
    constexpr std::size_t longest = 2000;
    std::string expression = with_replaced(text, scope.locals);
    const bool is_constant = expression != text && story::parameters_in(expression).empty();
    return is_constant || expression.size() > longest ? "" : expression;
}

/// Puts in parameters and catalog entries.
class Resolver {
public:
    Resolver(StorySource& source, fs::path folder, Notes& notes)
        : source_(source), folder_(std::move(folder)), notes_(notes) {}

    void resolve(Element& element, const Scope& outer, Attributes given, int depth) {
        if (depth > deepest)
            throw PastLimit(
                element.fault(phrase("is in catalog entries that refer to each other without end")));
        std::optional<Scope> own;
        for (Element& list : element.children) {
            if (list.name != "ParameterDeclarations") continue;
            if (!own) own = outer;
            declare(list, *own, given, depth == 0);
        }
        for (const auto& [name, value] : given)
            notes_.not_done(phrase("A value is given for a parameter that is not declared: {}."), name);
        const Scope& scope = own ? *own : outer;
        put_in(element, scope);
        for (Element& child : element.children) {
            if (child.name == "ParameterDeclarations" || child.name == "FileHeader") continue;
            resolve(child, scope, {}, depth + 1);
            if (child.name == "CatalogLocations") add_catalogs(child);
            // A controller is not run, so its catalog need not be there.
            if (child.name == "CatalogReference" && element.name.find("Controller") == std::string::npos)
                notes_.attempt(child, [&] { child = entry_for(child, scope, depth); });
        }
    }

private:
    static void put_in(Element& element, const Scope& scope) {
        for (auto& [key, attribute] : element.attributes) {
            std::string& text = attribute.text;
            if (attribute.is_bad || !text.starts_with('$')) continue;
            std::vector<std::string> used = story::parameters_in(text);
            std::erase_if(used, [&](const std::string& name) { return scope.locals.contains(name); });
            try {
                if (key == "parameterRef" || key == "variableRef") {
                    text.erase(0, 1);
                } else if (key == "name" || key == "storyboardElementRef") {
                    text = story::resolved_name(text, scope.values);
                } else {
                    attribute = {.text = story::resolved(text, scope.values),
                                 .expression = expression_of(text, scope)};
                }
            } catch (const Error& error) {
                attribute = {error.what(), true};
            }
            attribute.own_parameters = std::move(used);
        }
    }

    /// Takes the values that it uses out of `given`.
    void declare(Element& list, Scope& scope, Attributes& given, bool is_files_own) {
        list.is_read = true;
        std::map<std::string, int> still_to_come;
        for (Element& each : list.children) {
            // As in esmini, the tag may be misspelt.
            if (!each.has("name")) continue;
            each.name = "ParameterDeclaration";
            std::string& name = each.attributes["name"].text;
            if (name.starts_with('$')) name.erase(0, 1);
            ++still_to_come[name];
        }
        for (Element& each : list.children) {
            if (!each.has("name")) continue;
            const std::string name = each.attributes["name"].text;
            // Of two with one name, the last counts.
            const bool is_local = --still_to_come[name] > 0 || !is_files_own;
            each.is_read = true;
            put_in(each, scope);
            if (given.contains(name) && still_to_come[name] == 0) {
                Attribute& value = each.attributes["value"];
                given.at(name).own_parameters = std::move(value.own_parameters);
                value = std::move(given.extract(name).mapped());
                if (is_files_own) put_in(each, scope);
            }
            notes_.attempt(each, [&] {
                // Values are kept as text, and take their type where they are used.
                each.text("parameterType", "");
                scope.values[each.text("name")] = each.text("value");
                scope.locals.erase(name);
                if (is_local) scope.locals[name] = each.field("value");
            });
        }
        // A constraint may name a parameter that is declared later.
        for (Element& each : list.children) {
            for (Element& group : each.children) {
                for (Element& constraint : group.children) put_in(constraint, scope);
            }
        }
    }

    void add_catalogs(const Element& locations) {
        locations.is_read = true;
        for (const Element& kind : locations.children) {
            kind.is_read = kind.name.ends_with("Catalog");
            for (const Element* directory : kind.all("Directory")) {
                notes_.attempt(*directory, [&] {
                    const std::string& path = directory->text("path");
                    if (!directories_.insert(key_of(path)).second) return;
                    if (!folder_.empty() && catalogs_in(source_, path).empty()) keep_catalogs(key_of(path));
                    for (const std::string& key : catalogs_in(source_, path)) catalogs_.try_emplace(key);
                });
            }
        }
    }

    /// Adds those of a directory to the source.
    void keep_catalogs(const fs::path& directory) {
        const fs::path path = (folder_ / directory).lexically_normal();
        std::error_code missing;
        std::map<std::string, fs::path> files;
        if (fs::is_regular_file(path, missing)) files.emplace(directory.string(), path);
        for (const fs::path& file : fs::directory_iterator(path, missing)) {
            if (extension_of(file) == "xosc" && !fs::equivalent(file, folder_ / source_.file, missing))
                files.emplace((directory / file.filename()).lexically_normal().string(), file);
        }
        files_seen_ += files.size();
        if (files_seen_ > most_catalog_files)
            throw PastLimit(Error("the catalogs' folders have more than {} files", most_catalog_files));
        for (const auto& [key, file] : files) {
            try {
                naming_file(file.filename(), [&] {
                    std::string bytes = read_file(file);
                    Element root = parsed(bytes, file);
                    if (!root.find("Catalog")) return;
                    catalogs_[key] = std::move(root);
                    source_.files[key] = std::move(bytes);
                });
            } catch (const Error& error) {
                unreadable_.emplace_back(error.what());
            }
        }
    }

    Element entry_for(const Element& reference, const Scope& scope, int depth) {
        Attributes given;
        for (const Element* list : reference.all("ParameterAssignments")) {
            for (const Element* each : list->all("ParameterAssignment")) {
                notes_.attempt(*each, [&] {
                    each->text("value");
                    given[each->text("parameterRef")] = each->attributes.at("value");
                });
            }
        }
        const std::string &catalog_name = reference.text("catalogName"), &name = reference.text("entryName");
        for (auto& [key, root] : catalogs_) {
            if (!root) root = parsed(source_.files.at(key), key);
            const Element& catalog = root->at("Catalog");
            // esmini goes by the name of the file.
            if (catalog.peek("name") != catalog_name && fs::path(key).stem() != catalog_name) continue;
            const auto found = std::ranges::find(catalog.children, std::string_view(name),
                                                 [](const Element& each) { return each.peek("name"); });
            if (found == catalog.children.end()) continue;
            Element entry = *found;
            entry.catalog = key;
            copied_ += prefix_keys(entry, fmt::format("{}/{}/", reference.key, name));
            if (copied_ > most_catalog_elements)
                throw PastLimit(reference.fault(fmt::format(
                    phrase("is past the limit of {} elements from catalogs"), most_catalog_elements)));
            resolve(entry, scope, std::move(given), depth + 1);
            // The reference stays, so that what it holds beyond the standard is listed.
            entry.children.push_back(reference);
            entry.children.back().is_read = true;
            return entry;
        }
        for (const std::string& cause : unreadable_)
            notes_.not_done(phrase("A catalog cannot be read: {}."), cause);
        throw reference.fault(
            fmt::format(phrase("names {} of the catalog {}, which is in none of the catalogs' folders"), name,
                        catalog_name));
    }

    /// Returns the number of elements.
    static std::size_t prefix_keys(Element& element, const std::string& prefix) {
        element.key.insert(0, prefix);
        std::size_t count = 1;
        for (Element& child : element.children) count += prefix_keys(child, prefix);
        return count;
    }

    StorySource& source_;
    fs::path folder_;
    Notes& notes_;
    std::set<std::string> directories_;
    std::map<std::string, std::optional<Element>> catalogs_;  ///< By key. Each is parsed when it is needed.
    std::vector<std::string> unreadable_;
    std::size_t files_seen_ = 0;
    std::size_t copied_ = 0;
};

}  // namespace

Element parsed(const std::string& bytes, const fs::path& file) {
    if (bytes.empty()) throw Error("is empty");
    // The mark overrules a declaration of the encoding that the text had.
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::string text = decoded(bytes).text;
    if (!text.starts_with(utf8_mark)) text.insert(0, utf8_mark);
    Element root = xml::read_document(text, [&](xml::Node node) {
        const bool is_scenario =
            node.child("Catalog").empty() && node.child("ParameterValueDistribution").empty();
        return Copier(text, is_scenario ? "" : " of " + file.filename().string()).copy(node);
    });
    if (root.name != "OpenSCENARIO") throw Error("is not OpenSCENARIO: its root element is <{}>", root.name);
    return root;
}

Element read_document(StorySource& source, const fs::path& folder, const story::Values& given, Notes& notes) {
    const auto bytes = source.files.find(source.file);
    if (bytes == source.files.end()) throw Error("the file that it was opened from is not kept in it");
    Element root = parsed(bytes->second, source.file);
    if (root.find("Catalog")) throw Error("is a catalog, and no scenario; open one that uses it");
    if (const Element* entities = root.find("Entities"); entities && entities->find("Object"))
        throw Error("is in the draft format before OpenSCENARIO 1.0; convert it to 1.0 or later");
    Attributes values;
    for (const auto& [name, value] : given) values[name].text = value;
    if (!root.find("ParameterValueDistribution"))
        Resolver(source, folder, notes).resolve(root, {}, std::move(values), 0);
    return root;
}

std::string with_replaced(std::string text, const story::Values& replacements) {
    std::vector<std::pair<std::string, std::string>> steps;
    for (const std::string& name : story::parameters_in(text)) {
        const auto found = replacements.find(name);
        if (found == replacements.end()) continue;
        // Some players cannot read two signs in a row.
        const bool needs_brackets = text.starts_with("${") && found->second.starts_with('-');
        steps.emplace_back(fmt::format("0_{}", steps.size()),
                           needs_brackets ? "${" + found->second + "}" : found->second);
        text = story::substituted(text, name, "$" + steps.back().first);
    }
    for (const auto& [stand_in, replacement] : steps) text = story::substituted(text, stand_in, replacement);
    return text;
}

}  // namespace nearmiss::openscenario
