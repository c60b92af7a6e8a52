#include "plugins/OpenDrive/Source/as_opened/original_bytes.h"

#include <map>
#include <sstream>
#include <vector>

#include "runtime/io/opendrive/seal.h"

namespace nearmiss::opendrive {
namespace {

struct Child {
    std::string meaning;     ///< Written in one fixed way.
    std::string_view bytes;  ///< With the white space before it.
};

struct Parts {
    std::string_view head;
    std::vector<Child> children;
    std::string_view tail;
    bool is_utf8 = true;
};

/// pugixml knows where a node's name or text starts, which is after these characters.
std::size_t start_of(pugi::xml_node node) {
    static const std::map<pugi::xml_node_type, std::string_view> openings{{pugi::node_element, "<"},
                                                                          {pugi::node_comment, "<!--"},
                                                                          {pugi::node_pi, "<?"},
                                                                          {pugi::node_cdata, "<![CDATA["}};
    const auto opening = openings.find(node.type());
    return node.offset_debug() - (opening == openings.end() ? 0 : opening->second.size());
}

Parts parts_of(std::string_view bytes) {
    pugi::xml_document document;
    if (document.load_buffer(bytes.data(), bytes.size(), parse_for_editing).encoding != pugi::encoding_utf8)
        return {.is_utf8 = false};
    const auto before_space = [&](std::size_t at) { return bytes.find_last_not_of(" \t\r\n", at - 1) + 1; };
    const pugi::xml_node root = document.document_element();
    const std::size_t last = root.next_sibling() ? start_of(root.next_sibling()) : bytes.size();
    const std::size_t end = before_space(bytes.rfind("</", last - 1));
    Parts parts{.head = bytes.substr(0, before_space(start_of(root.first_child()))),
                .tail = bytes.substr(end)};
    for (const pugi::xml_node node : root.children()) {
        const std::size_t from = before_space(start_of(node));
        const std::size_t to = node.next_sibling() ? before_space(start_of(node.next_sibling())) : end;
        std::ostringstream meaning;
        node.print(meaning, "", pugi::format_raw);
        parts.children.push_back({std::move(meaning).str(), bytes.substr(from, to - from)});
    }
    return parts;
}

}  // namespace

std::string with_original_bytes(const std::string& original, const std::string& edited) {
    const Parts old = parts_of(original), now = parts_of(edited);
    if (!old.is_utf8 || !now.is_utf8) return edited;
    std::map<std::string_view, std::string_view> known;
    for (const Child& child : old.children) known.emplace(child.meaning, child.bytes);
    std::string bytes(old.head);
    for (const Child& child : now.children) {
        const auto same = known.find(child.meaning);
        bytes += same == known.end() ? child.bytes : same->second;
    }
    bytes += old.tail;
    if (!is_sealed(original)) return bytes;
    bytes.resize(bytes.size() - seal_for("").size());
    return bytes + seal_for(bytes);
}

}  // namespace nearmiss::opendrive
