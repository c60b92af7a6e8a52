#pragma once

#include "plugins/Search/Source/outcome.h"
#include "plugins/Search/Source/sweep/design.h"
#include "plugins/Search/Source/work/pool.h"
#include "runtime/core/phrase.h"

namespace nearmiss::search {

/// `error` is for a variant that could not be made as asked, or driven.
enum class Result { error, fail, pass };
constexpr auto names_of(Result) {
    return std::to_array<std::string_view>({phrase("error"), phrase("fail"), phrase("pass")});
}

struct Row {
    int variant = 0;
    Result result = Result::pass;
    Outcome outcome;
    std::string note;  ///< The error, or what is not as asked.
};

/// Makes and measures the variants of a sweep. Safe to share between threads.
class Sweeper {
public:
    Sweeper(PluginHost& host, Scenario scenario, const Exploration& order);

    const Design& design() const { return design_; }
    /// Each gives what `row_of` takes.
    Units variants() const;
    Row row_of(int variant, const Json& result) const;
    Scenario scenario_of(int variant, const Progress& progress) const;

private:
    /// For as long as was ordered. `scenario_of` goes on while the ego is heading for a crash.
    Scenario made(int variant, const Progress& progress) const;

    PluginHost& host_;
    Scenario base_;
    SimulateOptions options_;
    Design design_;
    std::vector<Scenario> maps_;
    std::vector<std::pair<std::string, double>> thresholds_;
};

/// The most critical first, after the errors.
void sort_by_criticality(std::vector<Row>& rows);

}  // namespace nearmiss::search
