#include "runtime/core/json.h"

#include <vector>

namespace nearmiss {
namespace {

/// A pass before the values are built: copying one recurses, and each new key is compared with its siblings.
class ShapeLimits : public Json::json_sax_t {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(std::string& /*name*/) override {
        if (++keys_.back() > max_keys) throw Error("has an object with more than {} keys", max_keys);
        return true;
    }

private:
    static constexpr std::size_t max_depth = 64, max_keys = 10'000;

    bool enter() {
        if (keys_.size() > max_depth) throw Error("is nested more than {} deep", max_depth);
        keys_.push_back(0);
        return true;
    }

    bool leave() {
        keys_.pop_back();
        return true;
    }

    std::vector<std::size_t> keys_;  ///< Of each value that is open.
};

}  // namespace

Json parse_json(std::string_view text) {
    ShapeLimits limits;
    Json::sax_parse(text, &limits);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size()) throw Error("is empty or cut off: it ends after {} bytes", text.size());
        throw Error("is not valid JSON at byte {}", error.byte);
    }
}

}  // namespace nearmiss
