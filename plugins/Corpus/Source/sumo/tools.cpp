#include "plugins/Corpus/Source/sumo/tools.h"

#include <sstream>

#include "runtime/core/error.h"
#include "runtime/core/files.h"
#include "runtime/core/process.h"

namespace nearmiss::corpus {

void run_sumo_tool(std::vector<std::string> command) {
    command.insert(command.end(),
                   {"--xml-validation", "never", "--xml-validation.net", "never", "--no-warnings"});
    ProcessResult result;
    try {
        result = run_process(command);
    } catch (const Error& error) {
        throw Error("{}; install SUMO (the package \"sumo\" on Debian and Ubuntu)", error.what());
    }
    if (result.status != 0)
        throw Error("{} ended with status {}: {}", command[0], result.status, result.errors);
}

pugi::xml_document load_xml(const std::filesystem::path& file) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_file(file.c_str());
    if (!result) throw Error("{}: {}", file.string(), result.description());
    return document;
}

void save_xml(const pugi::xml_document& document, const std::filesystem::path& file) {
    std::ostringstream text;
    document.save(text, "");
    write_file(file, std::move(text).str());
}

void set(pugi::xml_node node, const Attribute& attribute) {
    node.remove_attribute(attribute.name);
    node.append_attribute(attribute.name) = attribute.text.c_str();
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           std::initializer_list<Attribute> attributes) {
    const pugi::xml_node element = parent.append_child(name);
    for (const Attribute& attribute : attributes) set(element, attribute);
    return element;
}

}  // namespace nearmiss::corpus
