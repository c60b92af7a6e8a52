#pragma once

#include <string>
#include <vector>

#include "runtime/core/error.h"
#include "runtime/scenario/story/expression.h"
#include "runtime/scenario/story/vocabulary.h"

namespace nearmiss::story {

/// The index of each actor in its run, by id.
using ActorIndices = std::map<std::string_view, int>;

/// A clause as the engine reads it: its expressions worked out, and its actors found.
class Term {
public:
    Term() = default;
    /// `clause` is valid, and outlives this. `place` is for messages, if the clause has none of its own.
    Term(const Clause& clause, Category category, const Values& values, const ActorIndices& actors,
         const std::string& place);

    const Clause& clause() const { return *clause_; }
    const KindInfo& kind() const { return *kind_; }
    bool is(std::string_view name) const { return kind_->name == name; }
    const std::string& place() const { return place_; }
    Error fault(std::string_view what) const { return Error("{}: \"{}\" {}", place_, kind_->name, what); }

    /// Whether the clause itself gives the field. The calls below fall back on its usual value.
    bool has(std::string_view name) const { return find_field(name) != nullptr; }
    std::string_view text(std::string_view name) const;
    double number(std::string_view name) const;
    double number(std::string_view name, double otherwise) const {
        return has(name) ? number(name) : otherwise;
    }
    int integer(std::string_view name) const { return static_cast<int>(number(name)); }
    bool flag(std::string_view name) const { return text(name) == "true" || text(name) == "1"; }
    std::span<const int> actors(std::string_view name) const;
    /// The index of the actor in the field `other`, or -1.
    int other() const { return has("other") ? actors("other").front() : -1; }

    /// Null if it has no part of that role.
    const Term* find(std::string_view role) const;
    const Term& at(std::string_view role) const;
    std::vector<const Term*> all(std::string_view role) const;

    /// Appends the actors that it or any of its parts names.
    void list_actors(std::vector<int>& indices) const;

private:
    struct Field {
        std::string_view name;
        std::string text;
        double number = 0;
        std::vector<int> actors;
    };

    const Field* find_field(std::string_view name) const;

    const Clause* clause_ = nullptr;
    const KindInfo* kind_ = nullptr;
    std::string place_;
    std::vector<Field> fields_;
    std::vector<Term> parts_;
};

/// `id` may be a parameter. Throws an `Error` if there is no such actor.
int index_of_actor(const std::string& id, const Values& values, const ActorIndices& actors);

}  // namespace nearmiss::story
