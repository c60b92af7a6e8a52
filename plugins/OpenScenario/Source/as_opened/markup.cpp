#include "plugins/OpenScenario/Source/as_opened/markup.h"

#include <algorithm>

#include "runtime/core/error.h"

namespace nearmiss::openscenario {
namespace {

constexpr std::string_view spaces = " \t\r\n";

std::string_view without_last_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string escaped(std::string_view value, char quote) {
    std::string text;
    for (const char letter : value) {
        if (letter == '&' || letter == '<' || letter == quote) {
            text += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : quote == '"' ? "&quot;" : "&apos;";
        } else {
            // XML has no way to write most control characters.
            text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return text;
}

}  // namespace

/// pugixml says where each element starts, and this finds where its tags end.
class Markup::Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    Markup element(pugi::xml_node node) {
        Markup markup;
        markup.before_ = take_until(node.offset_debug() - 1);
        std::size_t end = at_;
        while (text_[end = text_.find_first_of("\"'>", end)] != '>')
            end = text_.find(text_[end], end + 1) + 1;
        markup.tag_ = take_until(end + 1);
        if (markup.tag_.ends_with("/>")) return markup;
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) markup.children_.push_back(element(child));
        }
        markup.inside_ = take_until(next_end_tag());
        markup.end_tag_ = take_until(text_.find('>', at_) + 1);
        return markup;
    }

    std::string_view take_until(std::size_t end) {
        const std::size_t start = std::exchange(at_, end);
        return text_.substr(start, end - start);
    }

private:
    std::size_t next_end_tag() const {
        std::size_t at = text_.find('<', at_);
        while (at != std::string_view::npos && text_[at + 1] != '/') {
            const std::string_view rest = text_.substr(at);
            const char* const close = rest.starts_with("<!--") ? "-->"
                                      : rest.starts_with("<?") ? "?>"
                                                               : "]]>";
            at = text_.find('<', text_.find(close, at + 2));
        }
        if (at == std::string_view::npos) throw Error("is cut off or is not XML");
        return at;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

Markup Markup::document_of(const std::string& text) {
    pugi::xml_document parsed;
    if (!parsed.load_buffer(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8))
        throw Error("is cut off or is not XML");
    Parser parser(text);
    Markup document;
    document.children_.push_back(parser.element(parsed.document_element()));
    document.inside_ = parser.take_until(text.size());
    return document;
}

Markup Markup::copy_of(pugi::xml_node element) {
    Markup markup(element.name());
    for (const pugi::xml_attribute attribute : element.attributes())
        markup.set(attribute.name(), attribute.value());
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) markup.insert(markup.children_.end(), copy_of(child));
    }
    return markup;
}

Markup::Markup(std::string_view name) : tag_(name.empty() ? "" : fmt::format("<{}/>", name)) {}

std::string Markup::text() const {
    std::string text;
    append_to(text);
    return text;
}

void Markup::append_to(std::string& text) const {
    if (is_removed_) {
        text += without_last_spaces(before_);
        return;
    }
    text += before_;
    text += tag_;
    for (const Markup& child : children_) child.append_to(text);
    text += inside_;
    text += end_tag_;
}

std::string_view Markup::name() const {
    return tag_.empty() ? "" : std::string_view(tag_).substr(1, tag_.find_first_of(" \t\r\n/>") - 1);
}

Markup* Markup::find(std::string_view child) {
    const auto found = std::ranges::find_if(
        children_, [&](const Markup& each) { return !each.is_removed_ && each.name() == child; });
    return found == children_.end() ? nullptr : &*found;
}

std::optional<Markup::Span> Markup::span_of(std::string_view attribute_name) const {
    for (std::size_t at = name().size() + 1;;) {
        const std::size_t first = tag_.find_first_not_of(spaces, at), quote = tag_.find_first_of("\"'", at);
        if (quote == std::string::npos) return std::nullopt;
        const Span span{at, quote + 1, tag_.find(tag_[quote], quote + 1)};
        if (std::string_view(tag_).substr(first, tag_.find_first_of(" \t\r\n=", first) - first) ==
            attribute_name)
            return span;
        at = span.end + 1;
    }
}

std::optional<std::string> Markup::attribute(std::string_view attribute_name) const {
    const auto span = span_of(attribute_name);
    if (!span) return std::nullopt;
    const std::string element =
        fmt::format("<e a={}/>", tag_.substr(span->value - 1, span->end - span->value + 2));
    pugi::xml_document parsed;
    parsed.load_buffer(element.data(), element.size(), pugi::parse_default, pugi::encoding_utf8);
    return parsed.first_child().first_attribute().value();
}

Markup& Markup::set(std::string_view attribute_name, std::string_view value) {
    if (const auto span = span_of(attribute_name)) {
        if (attribute(attribute_name) != value)
            tag_.replace(span->value, span->end - span->value, escaped(value, tag_[span->end]));
        return *this;
    }
    const std::size_t last_quote = tag_.find_last_of("\"'");
    tag_.insert(last_quote == std::string::npos ? name().size() + 1 : last_quote + 1,
                fmt::format(" {}=\"{}\"", attribute_name, escaped(value, '"')));
    return *this;
}

void Markup::unset(std::string_view attribute_name) {
    if (const auto span = span_of(attribute_name)) tag_.erase(span->start, span->end + 1 - span->start);
}

Markup& Markup::add(Markup child, std::initializer_list<std::string_view> later) {
    const auto place = std::ranges::find_if(
        children_, [&](const Markup& each) { return std::ranges::count(later, each.name()) > 0; });
    const bool was_empty = children_.empty();
    const std::string step = indentation();
    const auto lined =
        std::ranges::find_if(children_, [](const Markup& each) { return !each.margin().empty(); });
    const std::string own_margin = lined != children_.end() ? lined->margin()
                                   : margin().empty()       ? ""
                                                            : margin() + step;
    Markup& added = insert(place, std::move(child));
    added.lay_out(own_margin, step);
    if (was_empty) inside_ = std::string(without_last_spaces(inside_)) + margin();
    return added;
}

Markup& Markup::put_before(Markup sibling) {
    Markup& added = parent_->insert(place_in_parent(), std::move(sibling));
    added.lay_out(margin(), indentation());
    return added;
}

Markup& Markup::replace(Markup other) {
    Markup& added = put_before(std::move(other));
    added.before_ = std::exchange(before_, "");
    remove();
    return added;
}

Markup& Markup::insert(std::list<Markup>::iterator place, Markup child) {
    if (end_tag_.empty()) {
        end_tag_ = fmt::format("</{}>", name());
        tag_ = std::string(without_last_spaces(std::string_view(tag_).substr(0, tag_.size() - 2))) + ">";
    }
    Markup& added = *children_.insert(place, std::move(child));
    added.before_.clear();
    added.is_removed_ = false;
    added.parent_ = this;
    added.link();
    return added;
}

std::list<Markup>::iterator Markup::place_in_parent() const {
    return std::ranges::find(parent_->children_, this, [](const Markup& each) { return &each; });
}

std::string Markup::margin() const {
    std::size_t line = before_.rfind('\n');
    if (line == std::string::npos) return {};
    const std::size_t end = before_.find_first_not_of(" \t", line + 1);
    if (line > 0 && before_[line - 1] == '\r') --line;
    return before_.substr(line, end - line);
}

std::string Markup::indentation() const {
    const Markup* root = this;
    while (root->parent_ && root->parent_->parent_) root = root->parent_;
    for (const Markup& child : root->children_) {
        const std::string first = child.margin();
        if (!first.empty()) return first.substr(first.find('\n') + 1);
    }
    return {};
}

void Markup::lay_out(const std::string& own_margin, const std::string& step) {
    const auto comments_in = [](const std::string& text, const std::string& line) {
        const std::size_t first = text.find_first_not_of(spaces);
        return first == std::string::npos ? "" : line + std::string(without_last_spaces(text).substr(first));
    };
    const std::string inner = own_margin.empty() ? "" : own_margin + step;
    before_ = comments_in(before_, own_margin) + own_margin;
    for (Markup& child : children_) child.lay_out(inner, step);
    if (!children_.empty()) inside_ = comments_in(inside_, inner) + own_margin;
}

void Markup::set_comment(std::string_view mark, const std::string& comment) {
    const std::string opening = fmt::format("<!--{}", mark), whole = fmt::format("<!--{}-->", comment);
    for (Markup& child : children_) {
        const std::size_t start = child.before_.find(opening);
        if (start == std::string::npos) continue;
        child.before_.replace(start, child.before_.find("-->", start) + 3 - start, whole);
        return;
    }
    children_.front().before_.insert(0, children_.front().margin() + whole);
}

void Markup::link() {
    for (Markup& child : children_) {
        child.parent_ = this;
        child.link();
    }
}

}  // namespace nearmiss::openscenario
