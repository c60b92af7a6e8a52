#pragma once

#include "plugins/OpenScenario/Source/read/element.h"
#include "runtime/story/notes.h"

namespace nearmiss::openscenario {

using story::Listing;

/// What the reader has to tell the user, with the elements that it left out for their faults.
class Notes : public story::Notes {
public:
    void left_out(const Element& element, const Error& cause);

    /// Runs `read`. If that throws, `element` is left out with a note, and the result is false.
    template <class Read>
    bool attempt(const Element& element, Read&& read) {
        try {
            std::forward<Read>(read)();
            return true;
        } catch (const PastLimit&) {
            throw;
        } catch (const Error& cause) {
            left_out(element, cause);
            return false;
        }
    }

    /// Likewise, but a fault costs only the attribute `key`, and the element is still played.
    template <class Read>
    void attempt(const Element& element, std::string_view key, Read&& read) {
        if (element.has(key))
            attempt(Element{fmt::format("{} {}", element.name, key), element.place},
                    std::forward<Read>(read));
    }

    /// Why the first few elements were left out. Empty if none was.
    std::string first_faults() const;
    /// Why one was left out that `other` does not have for the same cause. Empty if there is none.
    std::string fault_beyond(const Notes& other) const;
    void add_all_to(Account& account) const;

private:
    struct Fault {
        std::string element;
        std::string cause;
        Listing other_places;
    };

    std::vector<Fault> faults_;
    std::map<std::string, std::size_t> fault_by_cause_;
};

}  // namespace nearmiss::openscenario
