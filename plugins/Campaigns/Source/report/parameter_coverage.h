#pragma once

#include "plugins/Campaigns/Source/plan/source.h"
#include "plugins/Campaigns/Source/run/case_record.h"
#include "plugins/Search/Source/results/heat_map.h"
#include "runtime/io/html.h"

namespace nearmiss::campaigns {

/// How far the cases of one source cover its parameters. Only a case that passes or fails covers anything.
class ParameterCoverage {
public:
    explicit ParameterCoverage(const Source& source);
    ParameterCoverage(const ParameterCoverage&) = delete;
    ParameterCoverage& operator=(const ParameterCoverage&) = delete;

    void add(std::uint64_t cell, const CaseRecord& record);
    void add_estimate(std::uint64_t cell, TestStatus status);

    /// In words: values with no tested case, and the parts of declared ranges that no case reaches.
    std::vector<std::string> holes() const;
    bool varies_anything() const { return !parameters_.empty(); }
    /// A table for each parameter, and a heat map over two.
    void draw(html::Node parent) const;

private:
    struct Bin {
        std::string label;
        double upper = 0;  ///< The greatest of its values.
        ResultCounts counts;
        int left_out = 0;
    };

    struct Varied {
        search::Axis axis;  ///< Its values rise, and none is there twice.
        std::size_t source_axis = 0;
        std::vector<Bin> bins;

        /// Nothing if the cell leaves it at the scenario's own value.
        std::optional<double> value_in(const story::Values& values) const;
    };

    struct Reached {
        DeclaredRange declared;
        double least = 0;
        double most = 0;
    };

    void add_parameters_of(std::size_t source_axis);
    void add_to_map(const story::Values& values, TestStatus status, bool is_estimate);

    const Source& source_;
    std::vector<Varied> parameters_;
    const Varied* columns_ = nullptr;
    const Varied* lines_ = nullptr;
    std::optional<search::HeatMap> map_;
    std::map<std::string, Reached> reached_;
};

}  // namespace nearmiss::campaigns
