#include "plugins/Osi/Fmu/model_description.h"

#include <fmt/ranges.h>

#include "runtime/io/xml/reading.h"

namespace nearmiss::osi {
namespace {

/// FMI 2 has the type in a child of the variable, and FMI 3 in its tag. An enumeration is set as an integer.
std::string type_of(xml::Node variable, int fmi_version) {
    const xml::Node typed = fmi_version == 2 ? variable.first_child() : variable;
    const std::string type = typed.name();
    return type != "Enumeration" ? type : fmi_version == 2 ? "Integer" : "Int64";
}

void read_variables(xml::Node variables, ModelDescription& model) {
    std::map<std::string, std::uint32_t> references;
    for (const xml::Node variable : variables.children()) {
        const std::string name = variable.attribute("name").value(),
                          type = type_of(variable, model.fmi_version);
        const std::uint32_t reference = variable.attribute("valueReference").as_uint();
        references[name] = reference;
        if (type == "Binary") model.messages[name] = {reference};
        const bool is_scalar = type != "Binary" && !variable.child("Dimension") && !name.starts_with("OSMP");
        if (is_scalar && variable.attribute("causality").value() == std::string_view("parameter"))
            model.parameters[name] = {type, reference};
    }
    constexpr std::string_view size_suffix = ".size";
    for (const auto& [name, size] : references) {
        if (!name.ends_with(size_suffix)) continue;
        const std::string prefix = name.substr(0, name.size() - size_suffix.size());
        const auto low = references.find(prefix + ".base.lo"), high = references.find(prefix + ".base.hi");
        if (low != references.end() && high != references.end())
            model.messages[prefix] = {low->second, high->second, size};
    }
}

void require_traffic_participant(const ModelDescription& model) {
    std::vector<std::string> names;
    for (const auto& [name, references] : model.messages) names.push_back(name);
    if (names.empty()) throw Error("has no OSI messages, so it is no OSMP model");
    for (const char* needed : {sensor_view_in, traffic_update_out}) {
        if (!model.messages.contains(needed))
            throw Error("has no variable {}, which a planner needs; it has {}", needed,
                        fmt::join(names, ", "));
    }
}

ModelDescription description_in(xml::Node root) {
    const std::string fmi = root.attribute("fmiVersion").value();
    if (!fmi.starts_with("2.") && !fmi.starts_with("3."))
        throw Error("is of FMI version \"{}\", and not of 2 or 3", fmi);
    ModelDescription model{.fmi_version = fmi.starts_with("2.") ? 2 : 3,
                           .version = root.attribute("version").value()};
    model.token = root.attribute(model.fmi_version == 2 ? "guid" : "instantiationToken").value();
    model.identifier = root.child("CoSimulation").attribute("modelIdentifier").value();
    if (model.identifier.empty()) throw Error("is not for co-simulation; export it as such");
    model.step_size =
        xml::parse_number(root.child("CoSimulation").attribute("fixedInternalStepSize").value());
    if (const auto step = xml::parse_number(root.child("DefaultExperiment").attribute("stepSize").value()))
        model.step_size = step;
    read_variables(root.child("ModelVariables"), model);
    require_traffic_participant(model);
    return model;
}

}  // namespace

ModelDescription read_model_description(std::string_view text) {
    return xml::read_document(text, description_in);
}

}  // namespace nearmiss::osi
